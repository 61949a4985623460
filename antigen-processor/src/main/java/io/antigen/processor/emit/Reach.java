package io.antigen.processor.emit;

import io.antigen.runtime.json.FieldPath.Key;
import io.antigen.runtime.json.FieldPath.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The places below a value that faults may change. An invariant gives its paths. A contract finds
 * its places as it runs, so any path of the names that it mentions may be one.
 *
 * @param depth how many more steps such a path may take
 */
record Reach(List<List<Step>> paths, Set<String> names, int depth) {
  static final int CONTRACT_DEPTH = 5;

  boolean isEmpty() {
    return paths.isEmpty() && depth == 0;
  }

  Reach inElements() {
    return below(step -> !(step instanceof Key), true);
  }

  Reach inProperties(Predicate<String> named) {
    return below(
        step -> step instanceof Key key && named.test(key.name()), names.stream().anyMatch(named));
  }

  private Reach below(Predicate<Step> taken, boolean isMentioned) {
    return new Reach(
        paths.stream()
            .filter(path -> !path.isEmpty() && taken.test(path.get(0)))
            .map(path -> path.subList(1, path.size()))
            .toList(),
        names,
        isMentioned ? Math.max(0, depth - 1) : 0);
  }
}
