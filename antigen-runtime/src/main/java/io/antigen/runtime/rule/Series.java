package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The values that {@code unique} and {@code sorted} compare: one from each element of an array.
 *
 * @param at the array's place
 * @param key the way from an element to its value. An element that has none is passed over.
 */
record Series(FieldPath at, Json array, FieldPath key) {
  /** A server may sort numbers in strings, and letters of either case, in any of these ways. */
  private static final List<Comparator<Json>> ORDERS =
      List.of(
          (left, right) ->
              Scale.compare(left, right).orElseGet(() -> left.text().compareTo(right.text())),
          Comparator.comparing(Json::text),
          Comparator.comparing(Json::text, String.CASE_INSENSITIVE_ORDER));

  /** The array's series; or one for each element, where the key is a field that holds an array. */
  static List<Series> in(FieldPath at, Json array, Json key) {
    Series whole = new Series(at, array, FieldPath.parse(key.text()));
    if (whole.key.steps().isEmpty()
        || whole.values().stream().anyMatch(value -> value.kind() != Json.Kind.ARRAY)) {
      return List.of(whole);
    }
    return whole.positions().stream()
        .map(i -> new Series(at.index(i).plus(whole.key), whole.value(i), FieldPath.ROOT))
        .toList();
  }

  private Json value(int position) {
    return key.valueIn(array.items().get(position));
  }

  private List<Integer> positions() {
    return IntStream.range(0, array.items().size())
        .filter(i -> !value(i).isNull())
        .boxed()
        .toList();
  }

  private List<Json> values() {
    return positions().stream().map(this::value).toList();
  }

  boolean isUnique() {
    Set<Object> seen = new HashSet<>();
    return values().stream().map(Series::identity).allMatch(seen::add);
  }

  /** Equal for equal JSON values: 1.0 is 1, and "1" is not. */
  private static Object identity(Json value) {
    return switch (value.kind()) {
      case OBJECT ->
          value.members().entrySet().stream()
              .collect(Collectors.toMap(Map.Entry::getKey, member -> identity(member.getValue())));
      case ARRAY -> value.items().stream().map(Series::identity).toList();
      case NUMBER ->
          Scale.of(value)
              .<Object>map(scale -> scale.position().stripTrailingZeros())
              .orElse(value.text());
      case STRING, BOOLEAN, NULL -> value.kind() + value.text();
    };
  }

  boolean isSorted(boolean descending) {
    List<Json> values = values();
    boolean areNumbers = values.stream().allMatch(value -> value.kind() == Json.Kind.NUMBER);
    return ORDERS.stream()
        .limit(areNumbers ? 1 : ORDERS.size())
        .map(order -> descending ? order.reversed() : order)
        .anyMatch(
            order ->
                IntStream.range(1, values.size())
                    .allMatch(i -> order.compare(values.get(i - 1), values.get(i)) <= 0));
  }

  /** The last value made the same as the first; a lone element is there twice. */
  List<Edit> duplicated() {
    List<Integer> positions = positions();
    if (positions.isEmpty()) {
      return List.of();
    }
    int first = positions.get(0);
    int last = positions.get(positions.size() - 1);
    return List.of(
        first == last
            ? new Edit(
                at, array.resized(array.items().size() + 1, List.of(array.items().get(first))))
            : new Edit(at.index(last).plus(key), value(first)));
  }

  /** The last two neighbours that differ, each in the other's place. */
  List<Edit> swapped() {
    List<Integer> positions = positions();
    for (int i = positions.size() - 1; i > 0; i--) {
      int earlier = positions.get(i - 1);
      int later = positions.get(i);
      if (!Values.same(value(earlier), value(later))
          && !value(earlier).text().equalsIgnoreCase(value(later).text())) {
        return List.of(
            new Edit(at.index(earlier), array.items().get(later)),
            new Edit(at.index(later), array.items().get(earlier)));
      }
    }
    return List.of();
  }
}
