package io.antigen.runtime.fix;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Groovy for the operators that are about a value's make-up, not its size against another. */
record Structure(Value subject, List<Json> arguments) {
  private static final Map<String, String> CLASSES =
      Map.of(
          "string",
          "String",
          "integer",
          "Number",
          "number",
          "Number",
          "boolean",
          "Boolean",
          "array",
          "java.util.List",
          "object",
          "java.util.Map");

  /** What RestAssured makes of a JSON type other than null. */
  static String classOf(String type) {
    return requireNonNull(CLASSES.get(type));
  }

  private String argument() {
    return arguments.get(0).text();
  }

  String hasKey() {
    return subject
        .onlyIf(Json.Kind.OBJECT)
        .call("containsKey(" + Literals.groovy(argument()) + ")");
  }

  String matches() {
    return "(" + subject.code() + " =~ " + Literals.groovy(argument()) + ").find()";
  }

  String isMultiple() {
    return subject.code()
        + ".toBigDecimal().remainder("
        + Form.DECIMAL.write(arguments.get(0))
        + ") == 0";
  }

  String hasType() {
    return arguments.stream()
        .map(Json::text)
        .map(this::hasType)
        .collect(Collectors.joining(" || "));
  }

  private String hasType(String type) {
    if (type.equals("null")) {
      return subject.code() + " == null";
    }
    return subject.code()
        + " instanceof "
        + classOf(type).replace("java.util.", "")
        + (type.equals("integer")
            ? " && " + new Structure(subject, List.of(Json.number(1))).isMultiple()
            : "");
  }

  /** A rule counts characters, and Java the halves of some. */
  boolean hasWideCharacters() {
    return subject
        .present()
        .anyMatch(
            text ->
                text.kind() == Json.Kind.STRING
                    && text.text().chars().anyMatch(half -> Character.isSurrogate((char) half)));
  }

  String length(String sign) {
    return subject.code()
        + (hasWideCharacters() ? ".codePointCount(0, " + subject.code() + ".size()) " : ".size() ")
        + sign
        + " "
        + argument();
  }

  String isUnique() {
    return ofEachSeries(item -> "s.toSet().size() == s.size()");
  }

  /** A rule allows each order in which a server may sort text, and so must a test. */
  String isSorted(boolean descending) {
    String series = descending ? "s.reverse()" : "s";
    return ofEachSeries(
        item -> {
          Form form = Form.of(item.present().toList());
          if (item.isAlways(Json.Kind.NUMBER) || form == Form.DATE) {
            return series + " == s.toSorted()";
          }
          String other =
              form == Form.AS_IS
                  ? "(String.CASE_INSENSITIVE_ORDER)"
                  : " { v -> " + form.read(item) + " }";
          return series + " in [s.toSorted(), " + series + ".toSorted" + other + "]";
        });
  }

  private String ofEachSeries(Function<Value, String> condition) {
    FieldPath key = FieldPath.parse(argument());
    Value keys = subject.elements("v").at(key.steps());
    String series = subject.code() + ".findResults { v -> " + keys.code() + " }";
    boolean isNested = !key.steps().isEmpty() && keys.isAlways(Json.Kind.ARRAY);
    Value item = new Value("v", (isNested ? keys.elements("v") : keys).present().toList());
    return series + (isNested ? ".every" : ".with") + " { s -> " + condition.apply(item) + " }";
  }
}
