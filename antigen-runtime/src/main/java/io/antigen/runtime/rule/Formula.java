package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a rule says of a response body.
 *
 * @param when clauses that select the bodies, or the elements, to which {@code then} applies
 * @param then clauses that must all hold
 * @param quantifier null where the rule leaves it to the {@code default_quantifier} setting
 */
public record Formula(List<Clause> when, List<Clause> then, @Nullable Quantifier quantifier) {
  /** What a body makes of a formula. */
  public enum Truth {
    HOLDS,
    BROKEN,
    NOT_TRIGGERED
  }

  /** The formula that says that all of these hold. */
  public static Formula that(Clause... then) {
    return new Formula(List.of(), List.of(then), null);
  }

  /** This formula, only where all of these hold. */
  public Formula onlyIf(Clause... conditions) {
    return new Formula(List.of(conditions), then, quantifier);
  }

  /** This formula, with its own quantifier. */
  public Formula quantified(Quantifier own) {
    return new Formula(when, then, own);
  }

  /** Checks a body. {@code fallback} is the {@code default_quantifier} setting. */
  public Truth check(Json body, Quantifier fallback) {
    List<Binding> selected = selected(body, fallback);
    if (selected.isEmpty()) {
      return Truth.NOT_TRIGGERED;
    }
    return overThen(fallback).holds(selected, binding -> binding.satisfies(then))
        ? Truth.HOLDS
        : Truth.BROKEN;
  }

  /** The first value that makes a body break the formula, in words. */
  public String counterexample(
      Json body, Quantifier fallback, BiFunction<FieldPath, Json, String> show) {
    boolean forbidden = overThen(fallback) == Quantifier.NONE;
    Binding culprit =
        selected(body, fallback).stream()
            .filter(binding -> binding.satisfies(then) == forbidden)
            .findFirst()
            .orElseThrow();
    return then.stream()
        .filter(clause -> clause.holds(culprit) == forbidden)
        .flatMap(clause -> clause.paths().stream())
        .map(culprit::resolve)
        .distinct()
        .map(
            path ->
                path
                    + " is "
                    + path.find(body).map(value -> show.apply(path, value)).orElse("absent"))
        .collect(Collectors.joining(", "));
  }

  /** Every fault of this formula, for the given values of {@code default_quantifier}. */
  public List<Fault> faults(Set<Quantifier> fallbacks) {
    List<Fault> faults = new ArrayList<>();
    for (Target target : Target.values()) {
      if (fallbacks.stream().anyMatch(fallback -> aimsAt(target, fallback))) {
        for (Clause clause : then) {
          for (Variant variant :
              target.operatorToBreak(clause).variants(clause.operands().size())) {
            // Only a member can go missing: without one of its elements, an array has no hole.
            if (variant.lie() != Variant.Lie.REMOVED || clause.field().path().endsInKey()) {
              faults.add(new Fault(this, clause, variant, target));
            }
          }
        }
      }
    }
    return List.copyOf(faults);
  }

  /** Whether faults with this target belong to the formula, under that default quantifier. */
  boolean aimsAt(Target target, Quantifier fallback) {
    return target == Target.FIELD
        ? !isOverElements()
        : isOverElements() && target.quantifier() == overThen(fallback);
  }

  /** The elements for which {@code when} holds; without a wildcard, the body or nothing. */
  List<Binding> selected(Json body, Quantifier fallback) {
    return new Binding(body)
        .expand(then).stream().filter(binding -> selects(binding, fallback)).toList();
  }

  private boolean selects(Binding binding, Quantifier fallback) {
    List<Binding> elements = binding.expand(when);
    if (elements.isEmpty()) {
      return false;
    }
    boolean hasOwnWildcard = elements.get(0).chosen().size() > binding.chosen().size();
    Quantifier overWhen =
        hasOwnWildcard ? Objects.requireNonNullElse(quantifier, fallback) : Quantifier.ALL;
    return overWhen.holds(elements, element -> element.satisfies(when));
  }

  private Quantifier overThen(Quantifier fallback) {
    return isOverElements() ? Objects.requireNonNullElse(quantifier, fallback) : Quantifier.ALL;
  }

  private boolean isOverElements() {
    return then.stream()
        .flatMap(clause -> clause.paths().stream())
        .anyMatch(FieldPath::hasWildcard);
  }

  @Override
  public String toString() {
    String claim =
        join(then)
            + (quantifier == null ? "" : " (" + quantifier.name().toLowerCase(Locale.ROOT) + ")");
    return when.isEmpty() ? claim : "if " + join(when) + " then " + claim;
  }

  private static String join(List<Clause> clauses) {
    return clauses.stream().map(Clause::toString).collect(Collectors.joining(" and "));
  }
}
