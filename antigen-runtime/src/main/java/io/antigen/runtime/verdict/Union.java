package io.antigen.runtime.verdict;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins two JVMs' lists, with nothing in them twice. */
final class Union {
  private Union() {}

  static List<String> sorted(List<String> one, List<String> other) {
    return Stream.concat(one.stream(), other.stream()).distinct().sorted().toList();
  }

  /** In the order in which they first come, with those that share a key merged. */
  static <T> List<T> byKey(
      List<T> one, List<T> other, Function<T, String> key, BiFunction<T, T, T> merge) {
    Map<String, T> all = new LinkedHashMap<>();
    Stream.concat(one.stream(), other.stream())
        .forEach(each -> all.merge(key.apply(each), each, merge));
    return List.copyOf(all.values());
  }
}
