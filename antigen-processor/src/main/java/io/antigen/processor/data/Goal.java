package io.antigen.processor.data;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Quantifier;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** That a clause holds, or that it does not, in every element that it is about. */
record Goal(Clause clause, boolean holds) {
  /** What makes a formula's {@code if} select the whole body. */
  static Stream<Goal> triggering(Formula formula, Quantifier fallback) {
    Set<FieldPath> shared =
        formula.then().stream().flatMap(Goal::wildcards).collect(Collectors.toSet());
    return formula.when().stream()
        .map(
            clause ->
                new Goal(
                    clause,
                    !isNone(formula, fallback) || wildcards(clause).allMatch(shared::contains)));
  }

  /**
   * What makes a formula's {@code then} hold. Under {@code none}, one clause has to fail for that.
   */
  static Stream<Goal> keeping(Formula formula, Quantifier fallback, Clause toFail) {
    boolean forbidden =
        isNone(formula, fallback)
            && formula.then().stream().flatMap(Goal::wildcards).findAny().isPresent();
    return formula.then().stream()
        .map(clause -> new Goal(clause, !(forbidden && clause.equals(toFail))));
  }

  private static boolean isNone(Formula formula, Quantifier fallback) {
    return Objects.requireNonNullElse(formula.quantifier(), fallback) == Quantifier.NONE;
  }

  private static Stream<FieldPath> wildcards(Clause clause) {
    return clause.paths().stream().flatMap(path -> path.wildcards().stream());
  }

  Goal opposite() {
    return new Goal(clause, !holds);
  }

  boolean isMetBy(Json body) {
    Formula.Truth truth = Formula.that(clause).check(body, holds ? Quantifier.ALL : Quantifier.ANY);
    return truth == (holds ? Formula.Truth.HOLDS : Formula.Truth.BROKEN);
  }
}
