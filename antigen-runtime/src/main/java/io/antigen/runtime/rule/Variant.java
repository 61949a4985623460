package io.antigen.runtime.rule;

/**
 * One of the ways in which an operator can be broken.
 *
 * @param operand which of the operands it concerns, from 0
 */
public record Variant(Lie lie, int operand) {
  /** What is put in the value's place. */
  public enum Lie {
    AT_BOUND,
    PAST_BOUND,
    OTHER_VALUE,
    FORBIDDEN_VALUE,
    SET_TO_NULL,
    REMOVED,
    FILLED_IN,
    EMPTIED,
    MALFORMED,
    OTHER_TYPE,
    TOO_SHORT,
    TOO_LONG,
    DUPLICATED,
    SWAPPED
  }

  public static Variant of(Lie lie) {
    return new Variant(lie, 0);
  }
}
