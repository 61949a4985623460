package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Scale;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the values of a clause are to be compared, and so how GPath must read them. */
enum Form {
  /** As RestAssured parsed them. */
  AS_IS,
  INTEGER,
  /** RestAssured makes a float of a decimal, and leaves a numeric string a string. */
  DECIMAL,
  /** Dates alone are in order as text. */
  DATE,
  INSTANT;

  private static final Pattern WHOLE = Pattern.compile("-?\\d+");
  private static final int DATE_LENGTH = "2000-01-01".length();

  /** The form that all of these have, if they are numbers or times. */
  static Form of(List<Json> values) {
    if (values.isEmpty() || !values.stream().allMatch(value -> Scale.of(value).isPresent())) {
      return AS_IS;
    }
    if (values.stream()
        .allMatch(
            value -> value.kind() == Json.Kind.NUMBER && WHOLE.matcher(value.text()).matches())) {
      return INTEGER;
    }
    if (values.stream().noneMatch(Form::isTime)) {
      return DECIMAL;
    }
    if (!values.stream().allMatch(Form::isTime)) {
      return AS_IS;
    }
    return values.stream().allMatch(value -> value.text().length() == DATE_LENGTH) ? DATE : INSTANT;
  }

  private static boolean isTime(Json value) {
    return Scale.of(value).orElseThrow().dimension() == Scale.Dimension.TIME;
  }

  static BigDecimal position(Json value) {
    return Scale.of(value).orElseThrow().position();
  }

  /** Groovy for a value of the response. */
  String read(Value value) {
    return switch (this) {
      case AS_IS, INTEGER, DATE -> value.code();
      case DECIMAL -> value.call("toBigDecimal()");
      case INSTANT -> instant(value);
    };
  }

  /** Groovy for a value of the rule. */
  String write(Json literal) {
    return switch (this) {
      case AS_IS, DATE -> groovy(literal);
      case INTEGER, DECIMAL -> number(position(literal));
      case INSTANT -> {
        BigDecimal seconds = position(literal);
        yield parsed(
            "'"
                + Instant.ofEpochSecond(
                    seconds.longValue(),
                    seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue())
                + "'");
      }
    };
  }

  private static String groovy(Json literal) {
    return switch (literal.kind()) {
      case STRING -> Literals.groovy(literal.text());
      case NUMBER -> number(new BigDecimal(literal.text()));
      case BOOLEAN, NULL -> literal.text();
      case ARRAY ->
          literal.items().stream().map(Form::groovy).collect(Collectors.joining(", ", "[", "]"));
      case OBJECT ->
          literal.members().isEmpty()
              ? "[:]"
              : literal.members().entrySet().stream()
                  .map(
                      member -> Literals.groovy(member.getKey()) + ": " + groovy(member.getValue()))
                  .collect(Collectors.joining(", ", "[", "]"));
    };
  }

  /** Outside brackets, RestAssured can take a minus sign for a hyphen in a key. */
  private static String number(BigDecimal number) {
    return number.signum() < 0 ? "(" + number.toPlainString() + ")" : number.toPlainString();
  }

  private static String instant(Value value) {
    Predicate<String> some = regex -> value.present().anyMatch(time -> time.text().matches(regex));
    String text = value.code() + (some.test(".* .*") ? ".replace(' ', 'T')" : "");
    if (some.test(".{" + DATE_LENGTH + "}")) {
      return parsed(text + " + 'T00:00Z'");
    }
    if (some.test(".*:.*[-+]\\d{4}")) {
      text += ".replaceFirst('(..)$', ':$1')";
    }
    return parsed(some.test(".*:.*[-+Zz].*") ? text : text + " + 'Z'");
  }

  /** RestAssured 5's Groovy cannot compile the name of a class of JDK 25. */
  private static String parsed(String text) {
    return "Class.forName('java.time.OffsetDateTime').parse(" + text + ").toInstant()";
  }
}
