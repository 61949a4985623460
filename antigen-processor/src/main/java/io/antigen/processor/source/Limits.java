package io.antigen.processor.source;

import io.antigen.runtime.api.Regex;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operator;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a schema asks of a value besides its type.
 *
 * @param shortest the least length of a string or an array, or the fewest members of an object
 */
public record Limits(
    List<Bound> bounds,
    @Nullable BigDecimal multipleOf,
    int shortest,
    int longest,
    List<Pattern> patterns) {
  static final Limits NONE = new Limits(List.of(), null, 0, Integer.MAX_VALUE, List.of());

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

  private boolean allowLength(int length) {
    return length >= shortest && length <= longest;
  }

  /** The allowed length that is nearest to this one. */
  public int lengthNear(int length) {
    return Math.max(0, Math.max(shortest, Math.min(longest, length)));
  }

  Limits and(Limits other) {
    return new Limits(
        Stream.concat(bounds.stream(), other.bounds.stream()).toList(),
        multipleOf == null ? other.multipleOf : multipleOf,
        Math.max(shortest, other.shortest),
        Math.min(longest, other.longest),
        Stream.concat(patterns.stream(), other.patterns.stream()).toList());
  }
}
