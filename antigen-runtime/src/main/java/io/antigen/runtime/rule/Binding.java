package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A body, with one element chosen for some of a rule's wildcards. Paths that are equal up to a
 * wildcard share its element.
 *
 * @param chosen the element's position, by the path up to and including its wildcard
 */
record Binding(Json body, Map<FieldPath, Integer> chosen) {
  Binding(Json body) {
    this(body, Map.of());
  }

  /** Every way to choose elements for those wildcards of the clauses that have none yet. */
  List<Binding> expand(List<Clause> clauses) {
    List<Binding> bindings = List.of(this);
    for (Clause clause : clauses) {
      for (FieldPath path : clause.paths()) {
        for (int depth = 0; depth < path.steps().size(); depth++) {
          if (path.steps().get(depth) instanceof FieldPath.Each) {
            FieldPath wildcard = path.prefix(depth + 1);
            bindings = bindings.stream().flatMap(binding -> binding.choose(wildcard)).toList();
          }
        }
      }
    }
    return bindings;
  }

  private Stream<Binding> choose(FieldPath wildcard) {
    if (chosen.containsKey(wildcard)) {
      return Stream.of(this);
    }
    Json array = value(wildcard.prefix(wildcard.steps().size() - 1));
    return IntStream.range(0, array.items().size())
        .mapToObj(
            position -> {
              Map<FieldPath, Integer> more = new HashMap<>(chosen);
              more.put(wildcard, position);
              return new Binding(body, more);
            });
  }

  /** The path with its wildcards replaced by the chosen positions. */
  FieldPath resolve(FieldPath path) {
    if (chosen.isEmpty()) {
      return path;
    }
    FieldPath resolved = FieldPath.ROOT;
    for (int depth = 0; depth < path.steps().size(); depth++) {
      Integer position = chosen.get(path.prefix(depth + 1));
      resolved =
          position == null ? resolved.plus(path.steps().get(depth)) : resolved.index(position);
    }
    return resolved;
  }

  Json value(FieldPath path) {
    return resolve(path).valueIn(body);
  }

  boolean satisfies(List<Clause> clauses) {
    return clauses.stream().allMatch(clause -> clause.holds(this));
  }
}
