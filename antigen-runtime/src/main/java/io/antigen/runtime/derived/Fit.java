package io.antigen.runtime.derived;

import io.antigen.runtime.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the alternative of a {@code oneOf} or an {@code anyOf} that a value was meant to have. */
final class Fit {
  /** A field with a listed value is how alternatives are told apart, so it outweighs the rest. */
  private static final int LISTED = 1_000;

  /** Both parts compare by identity. Without it, nested alternatives would multiply. */
  private record Pair(Form form, Json value) {}

  private final Map<Pair, Long> known = new HashMap<>();

  /**
   * Of the alternatives that have the value's type, the one that it keeps and that describes most
   * of its members. If it keeps none, those that it breaks least.
   */
  List<Form> best(List<Form> alternatives, Json value) {
    List<Form> typed = alternatives.stream().filter(form -> form.admitsTypeOf(value)).toList();
    if (typed.size() < 2) {
      return typed;
    }
    long fewest = typed.stream().mapToLong(form -> misses(form, value)).min().orElseThrow();
    List<Form> nearest = typed.stream().filter(form -> misses(form, value) == fewest).toList();
    long most = nearest.stream().mapToLong(form -> described(form, value)).max().orElseThrow();
    return nearest.stream()
        .filter(form -> described(form, value) == most)
        .limit(fewest == 0 ? 1 : Long.MAX_VALUE)
        .toList();
  }

  private static long described(Form form, Json value) {
    return value.members().keySet().stream().filter(form.properties()::containsKey).count();
  }

  private long misses(Schema schema, Json value) {
    if (value.isNull()) {
      return schema.isNullable() ? 0 : 1;
    }
    return schema.forms().stream()
        .filter(form -> form.admitsTypeOf(value))
        .mapToLong(form -> misses(form, value))
        .min()
        .orElse(1);
  }

  private long misses(Form form, Json value) {
    Pair pair = new Pair(form, value);
    Long misses = known.get(pair);
    if (misses == null) {
      misses =
          form.constraints().stream()
                  .filter(each -> form.isBrokenBy(value, each))
                  .mapToLong(each -> each.isListing() ? LISTED : 1)
                  .sum()
              + missesWithin(form, value);
      known.put(pair, misses);
    }
    return misses;
  }

  private long missesWithin(Form form, Json value) {
    long misses = 0;
    for (Property property : form.properties().values()) {
      Json member = value.members().get(property.name());
      if (member != null) {
        // Only a value's own fields name its alternative.
        misses += Math.min(misses(property.schema(), member), member.isContainer() ? 1 : LISTED);
      } else if (property.isRequired() && value.kind() == Json.Kind.OBJECT) {
        misses++;
      }
    }
    boolean restBreaks =
        form.inner()
            .filter(
                each ->
                    Site.within(List.of(value), form.rest()).stream()
                        .anyMatch(entry -> misses(each, entry) > 0))
            .isPresent();
    return misses + (restBreaks ? 1 : 0);
  }
}
