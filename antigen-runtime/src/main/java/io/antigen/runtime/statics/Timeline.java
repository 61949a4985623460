package io.antigen.runtime.statics;

import io.antigen.runtime.suite.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Numbers the moments at which nodes start and end, and knows whose code ran up to each. */
final class Timeline {
  /**
   * When a test ran.
   *
   * @param setUp the moment after which only its constructor and its classes' set-up came before it
   * @param own the moments that its own code or its classes' led up to
   * @param isAlone whether no other test ran meanwhile
   */
  record Span(int setUp, int start, int end, List<Integer> own, boolean isAlone) {}

  private final Set<Node> open = new HashSet<>();
  private final Map<Node, Integer> starts = new HashMap<>();
  private final Map<Node, List<Integer>> worked = new HashMap<>();
  private final Set<Node> overlapping = new HashSet<>();
  private final NavigableSet<Integer> ends = new TreeSet<>(Set.of(0));
  private int now;

  /** Notes that a node starts or has ended, and gives that moment. */
  int tick(Node node) {
    now++;
    Set<Node> working = new HashSet<>(open);
    open.forEach(each -> each.lineage().stream().skip(1).forEach(working::remove));
    working.forEach(each -> worked.computeIfAbsent(each, key -> new ArrayList<>()).add(now));
    if (working.size() > 1) {
      overlapping.addAll(working);
    }
    if (open.remove(node)) {
      ends.add(now);
    } else {
      open.add(node);
      starts.put(node, now);
    }
    return now;
  }

  Span spanOf(Node test) {
    List<Integer> moments = worked.getOrDefault(test, List.of(now));
    int start = starts.getOrDefault(test, now);
    return new Span(
        test.lineage().stream().anyMatch(overlapping::contains)
            ? start
            : Math.max(
                ends.headSet(start, true).last(), starts.getOrDefault(test.topClass(), start)),
        start,
        moments.get(moments.size() - 1),
        test.lineage().stream()
            .flatMap(node -> worked.getOrDefault(node, List.of()).stream())
            .toList(),
        !overlapping.contains(test));
  }
}
