package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the smallest change to one value that breaks one operator. */
record Lies(Field field, Operator operator, Json value, List<Json> operands) {
  /** The edit at {@code path}, or nothing if this value cannot tell that lie. */
  Optional<Edit> edit(FieldPath path, Variant variant) {
    Function<Json, Edit> setTo = lie -> new Edit(path, lie);
    return switch (variant.lie()) {
      case AT_BOUND -> beyondBound(0).map(setTo);
      case PAST_BOUND -> beyondBound(1).map(setTo);
      case OTHER_VALUE -> otherValue().map(setTo);
      case FORBIDDEN_VALUE -> Values.inFormOf(value, operands.get(variant.operand())).map(setTo);
      case SET_TO_NULL -> Optional.of(Json.NULL).map(setTo);
      case REMOVED -> Optional.of(new Edit(path, null));
      case FILLED_IN ->
          firstBreaking(Stream.concat(field.candidates().stream(), Stream.of(type().sample())))
              .map(setTo);
      case EMPTIED -> emptied().map(setTo);
    };
  }

  /**
   * The bound, moved some steps to its wrong side. A bound that the value's form cannot hold first
   * moves to the nearest value on that side, which for an inclusive bound is already past it.
   */
  private Optional<Json> beyondBound(int steps) {
    Json model = value.isNull() ? operands.get(0) : value;
    if (Scale.compare(model, operands.get(0)).isEmpty()) {
      return Optional.empty();
    }
    Scale scale = Scale.of(model).orElseThrow();
    BigDecimal bound = Scale.of(operands.get(0)).orElseThrow().position();
    boolean down = operator == Operator.GREATER_THAN || operator == Operator.GREATER_THAN_OR_EQUAL;
    boolean inclusive =
        operator == Operator.GREATER_THAN_OR_EQUAL || operator == Operator.LESS_THAN_OR_EQUAL;
    BigDecimal nearest = scale.snap(bound, down ? RoundingMode.FLOOR : RoundingMode.CEILING);
    int further = inclusive && nearest.compareTo(bound) != 0 ? 0 : steps;
    return Values.at(
        model, nearest.add(scale.step().multiply(BigDecimal.valueOf(down ? -further : further))));
  }

  private Optional<Json> otherValue() {
    Json model = value.isNull() ? operands.get(0) : value;
    Stream<Json> allowed =
        field.candidates().stream()
            .flatMap(candidate -> Values.inFormOf(model, candidate).stream());
    return firstBreaking(allowed).or(() -> firstBreaking(Values.neighbours(model)));
  }

  private Optional<Json> firstBreaking(Stream<Json> lies) {
    return lies.filter(lie -> !lie.isNull() && !operator.holds(lie, operands)).findFirst();
  }

  private Optional<Json> emptied() {
    return switch (type()) {
      case ARRAY -> Optional.of(Json.parse("[]"));
      case OBJECT -> Optional.of(Json.parse("{}"));
      case STRING, DATE, DATE_TIME -> Optional.of(Json.string(""));
      case INTEGER, NUMBER, BOOLEAN, UNKNOWN -> Optional.empty();
    };
  }

  /** The value's own type, or the spec's where there is no value. */
  private Type type() {
    return switch (value.kind()) {
      case OBJECT -> Type.OBJECT;
      case ARRAY -> Type.ARRAY;
      case STRING -> Type.STRING;
      case NUMBER -> Type.NUMBER;
      case BOOLEAN -> Type.BOOLEAN;
      case NULL -> field.type();
    };
  }
}
