package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Variant.Lie;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Each operator says whether it holds, and which lies break it. {@link Lies} makes those. */
public enum Operator {
  GREATER_THAN(Takes.BOUND),
  GREATER_THAN_OR_EQUAL(Takes.BOUND),
  LESS_THAN(Takes.BOUND),
  LESS_THAN_OR_EQUAL(Takes.BOUND),
  EQUALS(Takes.VALUE),
  NOT_EQUALS(Takes.VALUE),
  IN(Takes.LIST),
  NOT_IN(Takes.LIST),
  IS_NULL(Takes.NOTHING),
  IS_NOT_NULL(Takes.NOTHING),
  IS_EMPTY(Takes.NOTHING),
  IS_NOT_EMPTY(Takes.NOTHING);

  /** The operands that an operator takes. */
  public enum Takes {
    BOUND,
    VALUE,
    LIST,
    NOTHING
  }

  private final Takes takes;

  Operator(Takes takes) {
    this.takes = takes;
  }

  public Takes takes() {
    return takes;
  }

  /** The operator's name in YAML. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it holds. Null on either side breaks every comparison, {@code not_equals} included. */
  public boolean holds(Json value, List<Json> operands) {
    if (takes != Takes.NOTHING && (value.isNull() || operands.stream().anyMatch(Json::isNull))) {
      return false;
    }
    return switch (this) {
      case GREATER_THAN -> ordered(value, operands, sign -> sign > 0);
      case GREATER_THAN_OR_EQUAL -> ordered(value, operands, sign -> sign >= 0);
      case LESS_THAN -> ordered(value, operands, sign -> sign < 0);
      case LESS_THAN_OR_EQUAL -> ordered(value, operands, sign -> sign <= 0);
      case EQUALS, IN -> operands.stream().anyMatch(operand -> Values.same(value, operand));
      case IS_NULL -> value.isNull();
      case IS_EMPTY ->
          value.isNull()
              || (value.isContainer()
                  ? value.members().isEmpty() && value.items().isEmpty()
                  : value.text().isEmpty());
      case NOT_EQUALS, NOT_IN, IS_NOT_NULL, IS_NOT_EMPTY -> !opposite().holds(value, operands);
    };
  }

  private static boolean ordered(Json value, List<Json> operands, IntPredicate wanted) {
    return Scale.compare(value, operands.get(0)).stream().anyMatch(wanted);
  }

  /** The operator that holds for the comparable values for which this one does not. */
  public Operator opposite() {
    return switch (this) {
      case GREATER_THAN -> LESS_THAN_OR_EQUAL;
      case GREATER_THAN_OR_EQUAL -> LESS_THAN;
      case LESS_THAN -> GREATER_THAN_OR_EQUAL;
      case LESS_THAN_OR_EQUAL -> GREATER_THAN;
      case EQUALS -> NOT_EQUALS;
      case NOT_EQUALS -> EQUALS;
      case IN -> NOT_IN;
      case NOT_IN -> IN;
      case IS_NULL -> IS_NOT_NULL;
      case IS_NOT_NULL -> IS_NULL;
      case IS_EMPTY -> IS_NOT_EMPTY;
      case IS_NOT_EMPTY -> IS_EMPTY;
    };
  }

  /** The operator that says the same of two values when they change places. */
  public Operator mirrored() {
    return switch (this) {
      case GREATER_THAN -> LESS_THAN;
      case GREATER_THAN_OR_EQUAL -> LESS_THAN_OR_EQUAL;
      case LESS_THAN -> GREATER_THAN;
      case LESS_THAN_OR_EQUAL -> GREATER_THAN_OR_EQUAL;
      default -> this;
    };
  }

  /** The operator's sign in APOSTL, where the null checks are comparisons with null. */
  public String sign() {
    return switch (this) {
      case GREATER_THAN -> ">";
      case GREATER_THAN_OR_EQUAL -> ">=";
      case LESS_THAN -> "<";
      case LESS_THAN_OR_EQUAL -> "<=";
      case EQUALS, IS_NULL -> "==";
      case NOT_EQUALS, IS_NOT_NULL -> "!=";
      case IN, NOT_IN, IS_EMPTY, IS_NOT_EMPTY -> key();
    };
  }

  /** The ways to break it, given how many operands it has. */
  List<Variant> variants(int operands) {
    return switch (this) {
      case GREATER_THAN, LESS_THAN -> List.of(Variant.of(Lie.AT_BOUND), Variant.of(Lie.PAST_BOUND));
      case GREATER_THAN_OR_EQUAL, LESS_THAN_OR_EQUAL -> List.of(Variant.of(Lie.PAST_BOUND));
      case EQUALS, IN -> List.of(Variant.of(Lie.OTHER_VALUE));
      case NOT_EQUALS, NOT_IN ->
          IntStream.range(0, operands).mapToObj(i -> new Variant(Lie.FORBIDDEN_VALUE, i)).toList();
      case IS_NOT_NULL -> List.of(Variant.of(Lie.SET_TO_NULL), Variant.of(Lie.REMOVED));
      case IS_NULL, IS_EMPTY -> List.of(Variant.of(Lie.FILLED_IN));
      case IS_NOT_EMPTY -> List.of(Variant.of(Lie.EMPTIED));
    };
  }
}
