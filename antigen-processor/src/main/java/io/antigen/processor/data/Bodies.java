package io.antigen.processor.data;

import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Quantifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes response bodies that break one rule of an operation and, where they can, keep the others.
 */
public final class Bodies {
  private final Schema schema;
  private final Quantifier fallback;
  private final List<Formula> formulas;
  private final Map<Formula, Set<String>> names = new HashMap<>();
  private final Json sound;

  /** Prepares for an operation's formulas, under one value of {@code default_quantifier}. */
  public Bodies(Schema schema, List<Formula> formulas, Quantifier fallback) {
    this.schema = schema;
    this.formulas = formulas;
    this.fallback = fallback;
    formulas.forEach(
        formula ->
            names.put(formula, paths(formula).map(Bodies::firstKey).collect(Collectors.toSet())));
    sound = sample(List.of());
  }

  /** A body with this fault in it, if the schema leaves a place for one. */
  public Optional<Json> with(Fault fault) {
    // A field may be in another alternative of the schema than the other rules' fields are.
    return inject(fault, sound).or(() -> inject(fault, sample(List.of(fault.formula()))));
  }

  private Json sample(List<Formula> first) {
    List<FieldPath> wanted =
        Stream.concat(first.stream(), formulas.stream()).flatMap(Bodies::paths).toList();
    return mend(Sample.of(schema, wanted), formulas, body -> true);
  }

  private Optional<Json> inject(Fault fault, Json body) {
    Formula own = fault.formula();
    List<Formula> others = near(own).stream().filter(other -> !other.equals(own)).toList();
    List<Goal> goals =
        Stream.concat(Goal.triggering(own, fallback), Goal.keeping(own, fallback, fault.clause()))
            .toList();
    return fault
        .applyTo(reach(body, goals, others, changed -> true), fallback)
        .map(
            applied ->
                mend(
                    applied.after(),
                    others,
                    mended -> isBroken(own, mended) && keepsEdits(applied, mended)));
  }

  private static boolean keepsEdits(Fault.Applied applied, Json body) {
    return applied.edits().stream()
        .allMatch(
            edit ->
                edit.path()
                    .find(body)
                    .map(Json::toString)
                    .equals(edit.path().find(applied.after()).map(Json::toString)));
  }

  /** Makes each broken formula hold, or else not apply, where that does more good than harm. */
  private Json mend(Json start, List<Formula> toKeep, Predicate<Json> acceptable) {
    Json body = start;
    for (Formula formula : toKeep) {
      if (isBroken(formula, body)) {
        Json before = body;
        List<Formula> near = near(formula).stream().filter(toKeep::contains).toList();
        long broken = countBroken(near, before);
        body =
            Stream.concat(
                    formula.then().stream()
                        .map(toFail -> Goal.keeping(formula, fallback, toFail).toList())
                        .distinct(),
                    Goal.triggering(formula, fallback).map(goal -> List.of(goal.opposite())))
                .map(goals -> reach(before, goals, near, acceptable))
                .filter(after -> countBroken(near, after) < broken)
                .findFirst()
                .orElse(before);
      }
    }
    return body;
  }

  /** Meets the goals in turn, each by the change that undoes the fewest goals, then formulas. */
  private Json reach(
      Json start, List<Goal> goals, List<Formula> toKeep, Predicate<Json> acceptable) {
    Json body = start;
    for (Goal goal : goals) {
      if (goal.isMetBy(body)) {
        continue;
      }
      List<Clause> neighbours =
          Stream.concat(goals.stream().map(Goal::clause), toKeep.stream().flatMap(Bodies::clauses))
              .toList();
      long leastCost = Long.MAX_VALUE;
      for (Supplier<Optional<Json>> change :
          new Changes(schema, body).around(goal.clause(), neighbours)) {
        Json changed = change.get().filter(goal::isMetBy).filter(acceptable).orElse(null);
        if (changed == null) {
          continue;
        }
        long cost =
            goals.stream().filter(other -> !other.isMetBy(changed)).count() * (toKeep.size() + 1)
                + countBroken(toKeep, changed);
        if (cost < leastCost) {
          leastCost = cost;
          body = changed;
        }
        if (cost == 0) {
          break;
        }
      }
    }
    return body;
  }

  /** The formulas that a change to one of this formula's fields can affect. */
  private List<Formula> near(Formula formula) {
    Set<String> own = names.getOrDefault(formula, Set.of());
    return formulas.stream()
        .filter(other -> !Collections.disjoint(own, names.getOrDefault(other, Set.of())))
        .toList();
  }

  private static String firstKey(FieldPath path) {
    return path.steps().stream()
        .filter(FieldPath.Key.class::isInstance)
        .findFirst()
        .map(key -> ((FieldPath.Key) key).name())
        .orElse("");
  }

  private long countBroken(List<Formula> some, Json body) {
    return some.stream().filter(formula -> isBroken(formula, body)).count();
  }

  private boolean isBroken(Formula formula, Json body) {
    return formula.check(body, fallback) == Formula.Truth.BROKEN;
  }

  private static Stream<Clause> clauses(Formula formula) {
    return Stream.concat(formula.then().stream(), formula.when().stream());
  }

  private static Stream<FieldPath> paths(Formula formula) {
    return clauses(formula).flatMap(clause -> clause.paths().stream());
  }
}
