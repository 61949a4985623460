package io.antigen.runtime.fix;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Quantifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The body, with a closure's variable for some of a rule's wildcards.
 *
 * @param chosen by the path up to and including the wildcard
 */
record Elements(Value body, Map<FieldPath, Value> chosen) {
  /** Writes a condition once each wildcard has its variable. */
  interface Inner {
    String write(Elements elements) throws Check.Unsayable;
  }

  /** The wildcards of these clauses that have no variable yet, outermost first. */
  List<FieldPath> open(List<Clause> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.paths().stream())
        .flatMap(path -> path.wildcards().stream())
        .distinct()
        .filter(wildcard -> !chosen.containsKey(wildcard))
        .toList();
  }

  /** The condition that so many of the ways to choose these wildcards' elements satisfy another. */
  String over(List<FieldPath> wildcards, Quantifier quantifier, Inner inner)
      throws Check.Unsayable {
    if (wildcards.isEmpty()) {
      return inner.write(this);
    }
    FieldPath wildcard = wildcards.get(0);
    Value array = arrayOf(wildcard);
    Value element = array.elements(chosen.isEmpty() ? "e" : "e" + (chosen.size() + 1));
    Map<FieldPath, Value> more = new HashMap<>(chosen);
    more.put(wildcard, element);
    List<FieldPath> rest = wildcards.subList(1, wildcards.size());
    boolean isOuterOfNone = quantifier == Quantifier.NONE && !rest.isEmpty();
    return Groovy.over(
        array,
        isOuterOfNone ? Quantifier.ALL : quantifier,
        element,
        new Elements(body, more).over(rest, quantifier, inner));
  }

  /** The list that a wildcard runs over. */
  Value arrayOf(FieldPath wildcard) {
    int last = wildcard.steps().size() - 1;
    Value parent = at(wildcard.prefix(last));
    return wildcard.steps().get(last) instanceof FieldPath.Others others
        ? parent.onlyIf(Json.Kind.OBJECT).entries(others.named())
        : parent.onlyIf(Json.Kind.ARRAY);
  }

  /** The value of a path whose wildcards all have their variables. */
  Value at(FieldPath path) {
    int depth =
        path.wildcards().stream().mapToInt(wildcard -> wildcard.steps().size()).max().orElse(0);
    return chosen
        .getOrDefault(path.prefix(depth), body)
        .at(path.steps().subList(depth, path.steps().size()));
  }
}
