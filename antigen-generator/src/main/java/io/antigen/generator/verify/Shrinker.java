package io.antigen.generator.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Shortens a failing sequence until no step can be left out. */
final class Shrinker {
  private final Function<List<Step>, Optional<List<Outcome>>> fails;
  private final Set<List<Integer>> tried = new HashSet<>();
  private List<Outcome> best;
  private boolean hasRecurred;

  /** {@code fails} sends steps afresh, and gives their outcomes if the last fails as it did. */
  Shrinker(List<Outcome> failing, Function<List<Step>, Optional<List<Outcome>>> fails) {
    this.best = failing;
    this.fails = fails;
  }

  /** The shortest failing sequence so far. */
  List<Outcome> best() {
    return best;
  }

  boolean hasRecurred() {
    return hasRecurred;
  }

  /** Tries the last step with only what it names, then leaves out ever smaller runs of steps. */
  void shrink() {
    if (!accepts(named(steps())) && !accepts(steps().stream().filter(this::matters).toList())) {
      tried.clear();
      if (!accepts(steps())) {
        return;
      }
    }
    for (int size = Math.max(1, best.size() / 2); size > 0; size /= 2) {
      boolean isShorter = true;
      while (isShorter) {
        int before = best.size();
        for (int end = best.size() - 1; end > 0; end = Math.min(end - size, best.size() - 1)) {
          List<Step> rest = new ArrayList<>(steps());
          rest.subList(Math.max(0, end - size), end).clear();
          accepts(rest);
        }
        isShorter = size == 1 && best.size() < before;
      }
    }
  }

  private List<Step> steps() {
    return best.stream().map(Outcome::step).toList();
  }

  private boolean matters(Step step) {
    return step.number() == best.get(best.size() - 1).step().number()
        || best.stream()
            .anyMatch(
                each ->
                    each.step().number() == step.number()
                        && Wiring.writes(step.endpoint())
                        && !each.answer().isRefusal());
  }

  /** The last step, and those that made what it names. */
  private static List<Step> named(List<Step> steps) {
    Set<Integer> wanted = new HashSet<>(Set.of(steps.get(steps.size() - 1).number()));
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (wanted.contains(steps.get(i).number())) {
        steps.get(i).references().values().forEach(reference -> wanted.add(reference.step()));
      }
    }
    return steps.stream().filter(step -> wanted.contains(step.number())).toList();
  }

  private boolean accepts(List<Step> steps) {
    List<Integer> numbers = new ArrayList<>();
    List<Step> whole = new ArrayList<>();
    for (Step step : steps) {
      if (step.references().values().stream().allMatch(each -> numbers.contains(each.step()))) {
        numbers.add(step.number());
        whole.add(step);
      }
    }
    if (!numbers.contains(steps.get(steps.size() - 1).number()) || !tried.add(numbers)) {
      return false;
    }
    Optional<List<Outcome>> outcomes = fails.apply(whole);
    outcomes.ifPresent(shorter -> best = shorter);
    hasRecurred |= outcomes.isPresent();
    return outcomes.isPresent();
  }
}
