package io.antigen.runtime.fix;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Values;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A clause, with its sides found in the response. Presence is asked of the parent, with the key as
 * operand.
 */
record Check(Value subject, Field.Type type, Operator operator, List<Side> operands) {
  /** Groovy cannot say it. */
  static final class Unsayable extends Exception {
    Unsayable() {
      super(null, null, false, false);
    }
  }

  private Stream<Side> sides() {
    return Stream.concat(Stream.of(subject), operands.stream());
  }

  Form form() {
    if (!operator.takes().isOfField()) {
      return Form.AS_IS;
    }
    boolean isEquality = operator == Operator.EQUALS || operator == Operator.IN;
    // Text that looks like a number in this run, such as a random code, may not in the next.
    Set<String> spellings =
        operands.stream().flatMap(Side::present).map(Json::toString).collect(Collectors.toSet());
    if (isEquality
        && subject.isAlways(Json.Kind.STRING)
        && subject.present().map(Json::toString).allMatch(spellings::contains)) {
      return Form.AS_IS;
    }
    Form form = Form.of(sides().flatMap(Side::present).toList());
    return form == Form.INTEGER && type == Field.Type.NUMBER ? Form.DECIMAL : form;
  }

  /** The values of those operands that are not fields. */
  List<Json> constants() {
    return operands(form()).stream()
        .flatMap(
            side ->
                side instanceof Side.Constant constant
                    ? Stream.of(constant.value())
                    : Stream.empty())
        .toList();
  }

  /** The operands, with each constant in the subject's own type where no form converts them. */
  private List<Side> operands(Form form) {
    Json model = subject.present().findFirst().orElse(Json.NULL);
    return operands.stream()
        .map(
            operand ->
                form == Form.AS_IS
                        && operator.takes().isOfField()
                        && operand instanceof Side.Constant constant
                    ? new Side.Constant(
                        Values.inFormOf(model, constant.value()).orElse(constant.value()))
                    : operand)
        .toList();
  }

  /** Groovy for it. A check that {@code selects} meets nulls, which break every comparison. */
  String groovy(boolean selects) throws Unsayable {
    Form form = form();
    Structure structure = new Structure(subject, constants());
    if (operator.takes() == Operator.Takes.BOUND && form == Form.AS_IS) {
      throw new Unsayable();
    }
    String value = subject.as(form);
    List<String> others = operands(form).stream().map(operand -> operand.as(form)).toList();
    String claim =
        switch (operator) {
          case GREATER_THAN,
              GREATER_THAN_OR_EQUAL,
              LESS_THAN,
              LESS_THAN_OR_EQUAL,
              EQUALS,
              NOT_EQUALS ->
              value + " " + operator.sign() + " " + others.get(0);
          case IN -> among(value, others, form);
          case NOT_IN -> Groovy.not(among(value, others, form));
          case IS_NULL, IS_NOT_NULL -> subject.code() + " " + operator.sign() + " null";
          case IS_EMPTY -> subject.code() + " in [null, '', [], [:]]";
          case IS_NOT_EMPTY -> "!(" + subject.code() + " in [null, '', [], [:]])";
          case IS_PRESENT -> structure.hasKey();
          case MATCHES -> structure.matches();
          case TYPE -> structure.hasType();
          case MIN_LENGTH -> structure.length(">=");
          case MAX_LENGTH -> structure.length("<=");
          case UNIQUE -> structure.isUnique();
          case SORTED, SORTED_DESCENDING ->
              structure.isSorted(operator == Operator.SORTED_DESCENDING);
          case MULTIPLE_OF -> structure.isMultiple();
          default -> throw new Unsayable();
        };
    boolean nullIsUnequal =
        (operator == Operator.EQUALS || operator == Operator.IN)
            && (form == Form.AS_IS || form == Form.INTEGER || form == Form.DATE)
            && operands.stream().allMatch(Side.Constant.class::isInstance);
    if (!selects
        || operator.takes() == Operator.Takes.NOTHING
        || operator == Operator.TYPE
        || nullIsUnequal) {
      return claim;
    }
    return sides()
            .flatMap(
                side ->
                    side instanceof Value field
                        ? Stream.of(field.code() + " != null && ")
                        : Stream.empty())
            .collect(Collectors.joining())
        + claim;
  }

  /** Groovy's {@code in} tells 1.0 from 1, and its {@code ==} does not. */
  private static String among(String value, List<String> others, Form form) {
    return form == Form.DECIMAL
        ? others + ".any { n -> n == " + value + " }"
        : value + " in " + others;
  }
}
