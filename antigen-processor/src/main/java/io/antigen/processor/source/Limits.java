package io.antigen.processor.source;

import io.antigen.runtime.api.Regex;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Operator;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a schema asks of a value besides its type.
 *
 * @param type the one whose length counts
 * @param lengths of a string, an array and an object, as the type may be given elsewhere in an
 *     allOf
 */
public record Limits(
    List<Bound> bounds,
    @Nullable BigDecimal multipleOf,
    Type type,
    Map<Type, Length> lengths,
    List<Pattern> patterns) {
  static final Limits NONE = new Limits(List.of(), null, Type.UNKNOWN, Map.of(), List.of());

  record Length(int shortest, int longest) {
    static final Length ANY = of(null, null);

    static Length of(@Nullable Integer shortest, @Nullable Integer longest) {
      return new Length(
          shortest == null ? 0 : shortest, longest == null ? Integer.MAX_VALUE : longest);
    }

    Length and(Length other) {
      return new Length(Math.max(shortest, other.shortest), Math.min(longest, other.longest));
    }
  }

  /** A minimum or a maximum. */
  public record Bound(Operator operator, Json value) {
    /** As JSON Schema 2020-12 spells it. */
    public String keyword() {
      return switch (operator) {
        case GREATER_THAN -> "exclusiveMinimum";
        case GREATER_THAN_OR_EQUAL -> "minimum";
        case LESS_THAN -> "exclusiveMaximum";
        default -> "maximum";
      };
    }
  }

  /** Whether a value keeps them all. */
  public boolean allow(Json value) {
    String text = value.text();
    return switch (value.kind()) {
      case NUMBER ->
          bounds.stream().allMatch(bound -> bound.operator().holds(value, List.of(bound.value())))
              && (multipleOf == null || new BigDecimal(text).remainder(multipleOf).signum() == 0);
      case STRING ->
          allowLength(text.codePointCount(0, text.length()))
              && patterns.stream().allMatch(pattern -> Regex.finds(pattern, text).orElse(false));
      case ARRAY -> allowLength(value.items().size());
      case OBJECT, BOOLEAN, NULL -> true;
    };
  }

  /** The least length of a string or an array, or the fewest members of an object. */
  public int shortest() {
    return length().shortest;
  }

  public int longest() {
    return length().longest;
  }

  private Length length() {
    return lengths.getOrDefault(type == Type.UNKNOWN ? Type.STRING : type, Length.ANY);
  }

  private boolean allowLength(int length) {
    return length >= shortest() && length <= longest();
  }

  /** The allowed length that is nearest to this one. */
  public int lengthNear(int length) {
    return Math.max(0, Math.max(shortest(), Math.min(longest(), length)));
  }

  Limits and(Limits other, Type common) {
    Map<Type, Length> both = new HashMap<>(lengths);
    other.lengths.forEach((measured, length) -> both.merge(measured, length, Length::and));
    return new Limits(
        Stream.concat(bounds.stream(), other.bounds.stream()).toList(),
        leastCommonMultiple(multipleOf, other.multipleOf),
        common,
        both,
        Stream.concat(patterns.stream(), other.patterns.stream()).toList());
  }

  private static @Nullable BigDecimal leastCommonMultiple(
      @Nullable BigDecimal one, @Nullable BigDecimal other) {
    if (one == null || other == null) {
      return one == null ? other : one;
    }
    int scale = Math.max(one.scale(), other.scale());
    BigInteger first = one.setScale(scale).unscaledValue();
    BigInteger second = other.setScale(scale).unscaledValue();
    return one.multiply(new BigDecimal(second.divide(first.gcd(second))));
  }
}
