package io.antigen.runtime.fix;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A value in GPath.
 *
 * @param samples what it was in the recorded responses
 */
record Value(String code, List<Json> samples) implements Side {
  /** What a closure calls the body. */
  static final String BODY = "it";

  /** Names that a map answers for itself, or that RestAssured would rewrite. */
  private static final Pattern RESERVED = Pattern.compile(".*([cC]lass|properties).*|empty|size");

  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  static boolean isPlain(String key) {
    return IDENTIFIER.matcher(key).matches() && !RESERVED.matcher(key).matches();
  }

  /** The values of a path without wildcards, below this one. */
  Value at(List<FieldPath.Step> steps) {
    Value value = this;
    for (FieldPath.Step step : steps) {
      FieldPath down = FieldPath.ROOT.plus(step);
      value = value.onlyIf(step instanceof FieldPath.Key ? Json.Kind.OBJECT : Json.Kind.ARRAY);
      value = new Value(value.access(step), value.samples.stream().map(down::valueIn).toList());
    }
    return value;
  }

  /** This object or array, or null where it is something else, which Groovy would step into too. */
  Value onlyIf(Json.Kind kind) {
    String type = kind == Json.Kind.OBJECT ? "Map" : "List";
    return isAlways(kind)
        ? this
        : new Value(
            call("with { o -> o instanceof " + type + " ? o : null }"),
            samples.stream().map(sample -> sample.kind() == kind ? sample : Json.NULL).toList());
  }

  private String access(FieldPath.Step step) {
    if (step instanceof FieldPath.Key key) {
      return call(isPlain(key.name()) ? key.name() : "get(" + Literals.groovy(key.name()) + ")");
    }
    int position = ((FieldPath.Index) step).position();
    return mayBeNull() ? call("getAt(" + position + ")") : code + "[" + position + "]";
  }

  /** A method or a property of it. */
  String call(String member) {
    return code + (mayBeNull() ? "?." : ".") + member;
  }

  /** The elements of this array, under a closure's name for them. */
  Value elements(String name) {
    return new Value(name, samples.stream().flatMap(array -> array.items().stream()).toList());
  }

  /** The values of this map, but for those of the named keys. */
  Value entries(Set<String> named) {
    String others =
        named.isEmpty()
            ? code
            : call(
                "findAll { m -> !(m.key in "
                    + named.stream().sorted().map(Literals::groovy).toList()
                    + ") }");
    return new Value(
        others + (mayBeNull() ? "?." : ".") + "values()",
        samples.stream()
            .map(
                map ->
                    map.isNull()
                        ? map
                        : Json.parse(
                            new FieldPath.Others(named)
                                .stepsInto(map)
                                .map(key -> FieldPath.ROOT.plus(key).valueIn(map))
                                .toList()
                                .toString()))
            .toList());
  }

  /** The length of this array. */
  Value length() {
    return new Value(
        call("size()"), present().map(array -> Json.number(array.items().size())).toList());
  }

  boolean mayBeNull() {
    return samples.stream().anyMatch(Json::isNull);
  }

  @Override
  public String as(Form form) {
    return form.read(this);
  }

  @Override
  public Stream<Json> present() {
    return samples.stream().filter(sample -> !sample.isNull());
  }

  /** Whether it is of this kind wherever it is not null. */
  boolean isAlways(Json.Kind kind) {
    return present().allMatch(sample -> sample.kind() == kind);
  }

  /** As RestAssured takes it: from the body, which it does not name. */
  String path() {
    return code.equals(BODY) ? "$" : code.substring(BODY.length()).replaceFirst("^\\.", "");
  }
}
