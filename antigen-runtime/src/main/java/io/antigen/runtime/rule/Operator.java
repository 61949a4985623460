package io.antigen.runtime.rule;

import io.antigen.runtime.api.Regex;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Judgement.Answer;
import io.antigen.runtime.rule.Variant.Lie;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
  IS_NOT_EMPTY(Takes.NOTHING),
  MATCHES(Takes.PATTERN),
  TYPE(Takes.TYPES),
  MIN_LENGTH(Takes.LENGTH),
  MAX_LENGTH(Takes.LENGTH),
  UNIQUE(Takes.KEY),
  SORTED(Takes.KEY),
  // YAML has no key for the rest. It writes this one as a value of "sorted".
  SORTED_DESCENDING(Takes.KEY),
  // The spec and the traffic give these.
  IS_PRESENT(Takes.NOTHING),
  FORMAT(Takes.FORMAT),
  MULTIPLE_OF(Takes.STEP),
  // These are opposites, which the quantifier "none" breaks.
  NOT_MATCHES(Takes.PATTERN),
  NOT_TYPE(Takes.TYPES),
  SHORTER_THAN(Takes.LENGTH),
  LONGER_THAN(Takes.LENGTH),
  NOT_UNIQUE(Takes.KEY),
  NOT_SORTED(Takes.KEY),
  NOT_SORTED_DESCENDING(Takes.KEY),
  IS_ABSENT(Takes.NOTHING),
  NOT_FORMAT(Takes.FORMAT),
  NOT_MULTIPLE_OF(Takes.STEP);

  /** Those whose {@link #key} can be written in YAML. */
  public static final List<Operator> WRITTEN = List.copyOf(EnumSet.range(GREATER_THAN, SORTED));

  /** The operands that an operator takes. */
  public enum Takes {
    BOUND,
    VALUE,
    LIST,
    NOTHING,
    /** A regular expression, to be found anywhere in the value. */
    PATTERN,
    /** Names of JSON Schema's types. */
    TYPES,
    /** A count of characters, elements or members. */
    LENGTH,
    /** The field is an array, and this is the path from each element to what is compared. */
    KEY,
    FORMAT,
    STEP;

    /** Whether the operands are values that the field could have. */
    public boolean isOfField() {
      return this == BOUND || this == VALUE || this == LIST;
    }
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

  /** Whether it is known to hold. */
  public boolean holds(Json value, List<Json> operands) {
    return judge(value, operands) == Answer.TRUE;
  }

  /** Whether it is known not to. Neither is known if a search was given up. */
  public boolean isBrokenBy(Json value, List<Json> operands) {
    return judge(value, operands) == Answer.FALSE;
  }

  /** Null on either side breaks every comparison, {@code not_equals} included. */
  Answer judge(Json value, List<Json> operands) {
    if (takes != Takes.NOTHING
        && takes != Takes.TYPES
        && (value.isNull() || operands.stream().anyMatch(Json::isNull))) {
      return Answer.FALSE;
    }
    return switch (this) {
      case GREATER_THAN -> ordered(value, operands, sign -> sign > 0);
      case GREATER_THAN_OR_EQUAL -> ordered(value, operands, sign -> sign >= 0);
      case LESS_THAN -> ordered(value, operands, sign -> sign < 0);
      case LESS_THAN_OR_EQUAL -> ordered(value, operands, sign -> sign <= 0);
      case EQUALS, IN ->
          Answer.of(operands.stream().anyMatch(operand -> Values.same(value, operand)));
      case IS_NULL -> Answer.of(value.isNull());
      case IS_ABSENT -> Answer.of(value.isAbsent());
      case IS_EMPTY -> Answer.of(value.isNull() || Forms.length(value).orElse(1) == 0);
      case MATCHES ->
          value.isContainer()
              ? Answer.FALSE
              : Answer.of(Regex.finds(operands.get(0).text(), value.text()));
      case TYPE -> Answer.of(Forms.hasType(value, operands));
      case MIN_LENGTH -> sized(value, length -> length >= count(operands));
      case MAX_LENGTH -> sized(value, length -> length <= count(operands));
      case UNIQUE -> everySeries(value, operands, Series::isUnique);
      case SORTED -> everySeries(value, operands, series -> series.isSorted(false));
      case SORTED_DESCENDING -> everySeries(value, operands, series -> series.isSorted(true));
      case FORMAT -> Answer.of(Forms.hasFormat(value, operands.get(0).text()));
      case MULTIPLE_OF -> Answer.of(Forms.isMultiple(value, operands.get(0)));
      case NOT_EQUALS,
          NOT_IN,
          IS_NOT_NULL,
          IS_NOT_EMPTY,
          IS_PRESENT,
          NOT_MATCHES,
          NOT_TYPE,
          SHORTER_THAN,
          LONGER_THAN,
          NOT_UNIQUE,
          NOT_SORTED,
          NOT_SORTED_DESCENDING,
          NOT_FORMAT,
          NOT_MULTIPLE_OF ->
          opposite().judge(value, operands).not();
    };
  }

  private static Answer ordered(Json value, List<Json> operands, IntPredicate wanted) {
    return Answer.of(Scale.compare(value, operands.get(0)).stream().anyMatch(wanted));
  }

  private static Answer sized(Json value, IntPredicate wanted) {
    return Answer.of(Forms.length(value).stream().anyMatch(wanted));
  }

  static long count(List<Json> operands) {
    return Long.parseLong(operands.get(0).text());
  }

  private static Answer everySeries(Json value, List<Json> operands, Predicate<Series> wanted) {
    return Answer.of(
        value.kind() == Json.Kind.ARRAY
            && Series.in(FieldPath.ROOT, value, operands.get(0)).stream().allMatch(wanted));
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
      case MATCHES -> NOT_MATCHES;
      case NOT_MATCHES -> MATCHES;
      case TYPE -> NOT_TYPE;
      case NOT_TYPE -> TYPE;
      case MIN_LENGTH -> SHORTER_THAN;
      case SHORTER_THAN -> MIN_LENGTH;
      case MAX_LENGTH -> LONGER_THAN;
      case LONGER_THAN -> MAX_LENGTH;
      case UNIQUE -> NOT_UNIQUE;
      case NOT_UNIQUE -> UNIQUE;
      case SORTED -> NOT_SORTED;
      case NOT_SORTED -> SORTED;
      case SORTED_DESCENDING -> NOT_SORTED_DESCENDING;
      case NOT_SORTED_DESCENDING -> SORTED_DESCENDING;
      case IS_PRESENT -> IS_ABSENT;
      case IS_ABSENT -> IS_PRESENT;
      case FORMAT -> NOT_FORMAT;
      case NOT_FORMAT -> FORMAT;
      case MULTIPLE_OF -> NOT_MULTIPLE_OF;
      case NOT_MULTIPLE_OF -> MULTIPLE_OF;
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
      default -> key();
    };
  }

  /** The ways to break it, given how many operands it has. */
  List<Variant> variants(int operands) {
    return switch (this) {
      case GREATER_THAN, LESS_THAN -> lies(Lie.AT_BOUND, Lie.PAST_BOUND);
      case GREATER_THAN_OR_EQUAL, LESS_THAN_OR_EQUAL -> lies(Lie.PAST_BOUND);
      case EQUALS, IN, MULTIPLE_OF, NOT_MATCHES, NOT_FORMAT, NOT_MULTIPLE_OF ->
          lies(Lie.OTHER_VALUE);
      case NOT_EQUALS, NOT_IN ->
          IntStream.range(0, operands).mapToObj(i -> new Variant(Lie.FORBIDDEN_VALUE, i)).toList();
      case IS_NOT_NULL -> lies(Lie.SET_TO_NULL, Lie.REMOVED);
      case IS_PRESENT -> lies(Lie.REMOVED);
      case IS_NULL, IS_EMPTY, IS_ABSENT -> lies(Lie.FILLED_IN);
      case IS_NOT_EMPTY -> lies(Lie.EMPTIED);
      case MATCHES, FORMAT -> lies(Lie.MALFORMED);
      case TYPE, NOT_TYPE -> lies(Lie.OTHER_TYPE);
      case MIN_LENGTH, LONGER_THAN, NOT_UNIQUE, NOT_SORTED, NOT_SORTED_DESCENDING ->
          lies(Lie.TOO_SHORT);
      case MAX_LENGTH, SHORTER_THAN -> lies(Lie.TOO_LONG);
      case UNIQUE -> lies(Lie.DUPLICATED);
      case SORTED, SORTED_DESCENDING -> lies(Lie.SWAPPED);
    };
  }

  private static List<Variant> lies(Lie... lies) {
    return Stream.of(lies).map(Variant::of).toList();
  }
}
