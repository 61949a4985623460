package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a check on one path against constants, as a person would. */
final class Hamcrest {
  /** A double holds this many digits exactly. */
  private static final int DOUBLE_DIGITS = 15;

  private static final int INT_DIGITS = 10;

  /** How RestAssured is to read a path, and how Java writes a constant of the same type. */
  private record Typing(String conversion, Function<Json, String> constant) {}

  private Hamcrest() {}

  /**
   * The assertion, if Hamcrest can say it plainly.
   *
   * @param over how many of the subject's elements must pass, if it stands for several
   */
  static Optional<String> assertion(Check check, Optional<Quantifier> over) {
    Form form = check.form();
    List<Json> constants = check.constants();
    // A null breaks every comparison of a rule, but passes Hamcrest's not().
    if (constants.size() < check.operands().size()
        || constants.stream()
            .anyMatch(
                constant ->
                    constant.isContainer()
                        || (check.subject().mayBeNull() && check.operator() != Operator.TYPE))) {
      return Optional.empty();
    }
    String path = check.subject().path();
    return typing(check, form, constants)
        .filter(typing -> typing.conversion.isEmpty() || !path.equals("$"))
        .flatMap(
            typing ->
                matcher(
                        check,
                        constants.stream().map(typing.constant).collect(Collectors.joining(", ")))
                    .map(
                        matcher ->
                            over.map(quantifier -> quantified(matcher, quantifier)).orElse(matcher))
                    .map(
                        matcher ->
                            body(
                                path
                                    + (typing.conversion.isEmpty() || over.isEmpty() ? "" : "*")
                                    + typing.conversion,
                                matcher)));
  }

  static String body(String path, String matcher) {
    return ".body(" + Literals.java(path) + ", " + matcher + ")";
  }

  private static String quantified(String matcher, Quantifier quantifier) {
    return switch (quantifier) {
      case ALL -> "everyItem(" + matcher + ")";
      case ANY -> "hasItem(" + matcher + ")";
      case NONE -> "not(hasItem(" + matcher + "))";
    };
  }

  private static Optional<Typing> typing(Check check, Form form, List<Json> constants) {
    if (check.operator().takes() == Operator.Takes.LENGTH) {
      return Optional.of(new Typing(".size()", Json::text))
          .filter(
              unused ->
                  !new Structure(check.subject(), constants).hasWideCharacters()
                      && constants.get(0).text().length() < INT_DIGITS);
    }
    Stream<BigDecimal> numbers =
        Stream.concat(check.subject().present(), constants.stream()).map(Form::position);
    Function<Json, String> digits = constant -> Form.position(constant).toPlainString();
    return switch (form) {
      case AS_IS, DATE ->
          Optional.of(
                  new Typing(
                      "",
                      constant ->
                          constant.kind() == Json.Kind.STRING
                              ? Literals.java(constant.text())
                              : constant.text()))
              .filter(
                  unused -> form == Form.DATE || check.operator().takes() != Operator.Takes.BOUND);
      case INTEGER -> {
        // A fault may go one past the largest, and must not wrap around.
        int bits =
            numbers
                .mapToInt(number -> number.abs().add(BigDecimal.ONE).toBigInteger().bitLength())
                .max()
                .orElseThrow();
        yield Optional.of(
                bits < Integer.SIZE
                    ? new Typing("", digits)
                    : new Typing(".toLong()", digits.andThen(text -> text + "L")))
            .filter(unused -> bits < Long.SIZE);
      }
      case DECIMAL -> {
        BigDecimal widest = numbers.map(BigDecimal::abs).reduce(BigDecimal.ONE, BigDecimal::add);
        yield Optional.of(
                new Typing(
                    ".toDouble()", digits.andThen(text -> text.contains(".") ? text : text + ".0")))
            .filter(unused -> widest.precision() <= DOUBLE_DIGITS);
      }
      case INSTANT -> Optional.empty();
    };
  }

  private static Optional<String> matcher(Check check, String constants) {
    return switch (check.operator()) {
      case GREATER_THAN -> call("greaterThan", constants);
      case GREATER_THAN_OR_EQUAL, MIN_LENGTH -> call("greaterThanOrEqualTo", constants);
      case LESS_THAN -> call("lessThan", constants);
      case LESS_THAN_OR_EQUAL, MAX_LENGTH -> call("lessThanOrEqualTo", constants);
      case EQUALS -> call("equalTo", constants);
      case NOT_EQUALS -> call("equalTo", constants).map(Hamcrest::not);
      case IN -> call("oneOf", constants);
      case NOT_IN -> call("oneOf", constants).map(Hamcrest::not);
      case IS_NULL -> call("nullValue", "");
      case IS_NOT_NULL -> call("notNullValue", "");
      case IS_EMPTY -> emptiness(check.subject());
      case IS_NOT_EMPTY -> emptiness(check.subject()).map(Hamcrest::not);
      case IS_PRESENT -> call("hasKey", constants);
      case MATCHES -> call("matchesPattern", constants).filter(unused -> isWholeMatch(check));
      case TYPE -> types(check.constants().stream().map(Json::text).toList());
      default -> Optional.empty();
    };
  }

  /** Hamcrest wants all of a text to match, and a rule only some of it. */
  private static boolean isWholeMatch(Check check) {
    String pattern = check.constants().get(0).text();
    return check.subject().isAlways(Json.Kind.STRING)
        && pattern.startsWith("^")
        && pattern.endsWith("$")
        && !pattern.endsWith("\\$")
        && !Groovy.outline(pattern).contains("|");
  }

  /** Only where an integer may be text is its fault a fraction, which is a Number too. */
  private static Optional<String> types(List<String> types) {
    List<String> each =
        types.stream()
            .map(
                type ->
                    type.equals("null")
                        ? "nullValue()"
                        : "instanceOf(" + Structure.classOf(type) + ".class)")
            .distinct()
            .toList();
    return (each.size() == 1 ? Optional.of(each.get(0)) : call("anyOf", String.join(", ", each)))
        .filter(unused -> !types.containsAll(List.of("integer", "string")));
  }

  private static Optional<String> emptiness(Value value) {
    if (value.present().findAny().isPresent() && value.isAlways(Json.Kind.STRING)) {
      return call("emptyOrNullString", "");
    }
    if (!value.mayBeNull() && value.isAlways(Json.Kind.ARRAY)) {
      return call("empty", "");
    }
    return call("anEmptyMap", "")
        .filter(unused -> !value.mayBeNull() && value.isAlways(Json.Kind.OBJECT));
  }

  private static Optional<String> call(String matcher, String arguments) {
    return Optional.of(matcher + "(" + arguments + ")");
  }

  private static String not(String matcher) {
    return "not(" + matcher + ")";
  }
}
