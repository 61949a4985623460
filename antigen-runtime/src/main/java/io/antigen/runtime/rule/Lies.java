package io.antigen.runtime.rule;

import io.antigen.runtime.api.Formats;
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
  /** The edits at or under {@code path}; none if this value cannot tell that lie. */
  List<Edit> edits(FieldPath path, Variant variant) {
    Function<Optional<Json>, List<Edit>> setTo =
        lie -> lie.stream().map(each -> new Edit(path, each)).toList();
    return switch (variant.lie()) {
      case AT_BOUND -> setTo.apply(beyondBound(0));
      case PAST_BOUND -> setTo.apply(beyondBound(1));
      case OTHER_VALUE -> setTo.apply(otherValue());
      case FORBIDDEN_VALUE -> setTo.apply(Values.inFormOf(value, operands.get(variant.operand())));
      case SET_TO_NULL -> List.of(new Edit(path, Json.NULL));
      case REMOVED -> List.of(new Edit(path, null));
      case FILLED_IN ->
          setTo.apply(
              firstBreaking(
                  Stream.concat(field.candidates().stream(), Stream.of(type().sample()))));
      case EMPTIED -> setTo.apply(emptied());
      case MALFORMED -> setTo.apply(malformed());
      case OTHER_TYPE -> setTo.apply(firstBreaking(Forms.retyped(value)).or(this::forbiddenNull));
      case TOO_SHORT, TOO_LONG -> setTo.apply(Forms.resized(value, wrongLength()));
      case DUPLICATED -> inFirstSeries(path, Series::duplicated);
      case SWAPPED -> inFirstSeries(path, Series::swapped);
    };
  }

  private Optional<Json> forbiddenNull() {
    return Optional.of(Json.NULL).filter(lie -> operator.isBrokenBy(lie, operands));
  }

  private Optional<Json> malformed() {
    Optional<Json> overflow =
        Formats.overflow(operands.get(0).text())
            .filter(unused -> operator == Operator.FORMAT)
            .flatMap(limit -> Values.at(value, limit));
    return overflow.or(() -> firstBreaking(Forms.misspelt(value)));
  }

  /** The nearest length that breaks the operator. One element alone is both unique and sorted. */
  private long wrongLength() {
    return switch (operator) {
      case MIN_LENGTH -> Operator.count(operands) - 1;
      case MAX_LENGTH -> Operator.count(operands) + 1;
      case SHORTER_THAN, LONGER_THAN -> Operator.count(operands);
      default -> 1;
    };
  }

  private List<Edit> inFirstSeries(FieldPath path, Function<Series, List<Edit>> lie) {
    return Series.in(path, value, operands.get(0)).stream()
        .map(lie)
        .filter(edits -> !edits.isEmpty())
        .findFirst()
        .orElse(List.of());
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
    Json model = value.isNull() && operator.takes().isOfField() ? operands.get(0) : value;
    Stream<Json> allowed =
        field.candidates().stream()
            .flatMap(candidate -> Values.inFormOf(model, candidate).stream());
    // A neighbour of a status code or a media type may be one that no client takes.
    return firstBreaking(allowed)
        .or(
            () ->
                field.subject() instanceof Operand.Head
                    ? Optional.empty()
                    : firstBreaking(Values.neighbours(model)));
  }

  private Optional<Json> firstBreaking(Stream<Json> lies) {
    return lies.filter(lie -> !lie.isNull() && operator.isBrokenBy(lie, operands)).findFirst();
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
