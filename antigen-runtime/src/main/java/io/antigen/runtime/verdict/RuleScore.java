package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How the suite did on one rule.
 *
 * @param violations the real responses that broke it
 */
public record RuleScore(
    Negation negation, Status status, List<String> violations, List<FaultScore> faults) {
  /** A rule has the first of these that applies. */
  public enum Status {
    VIOLATED,
    NOT_REACHED,
    NOT_TRIGGERED,
    GAP,
    INCONCLUSIVE,
    GUARDED
  }

  /**
   * How the suite did on one fault.
   *
   * @param trials for each test that was tried, the trial that counts
   * @param basis unknown without a spec, and for a fault that a user's own suite did not reach
   */
  public record FaultScore(Fault fault, List<Trial> trials, Optional<Basis> basis) {
    public Kind verdict() {
      return trials.stream()
          .map(trial -> trial.verdict().kind())
          .min(Comparator.naturalOrder())
          .orElse(Kind.UNREACHED);
    }

    /** The trials that ended in this way. */
    public List<Trial> trials(Kind kind) {
      return trials.stream().filter(trial -> trial.verdict().kind() == kind).toList();
    }
  }

  static RuleScore of(
      Negation negation,
      Quantifier usual,
      List<Sighting> sightings,
      List<Trial> trials,
      Map<String, Basis> bases) {
    Set<Truth> seen = sightings.stream().map(Sighting::truth).collect(Collectors.toSet());
    Map<String, List<Trial>> byFault = trials.stream().collect(Collectors.groupingBy(Trial::fault));
    // Where the rule held, a fault with no trial is one that no response could take, such as the
    // last element of arrays that had only one. That is no fault of the suite's.
    List<FaultScore> faults =
        negation.faults().stream()
            .map(
                fault ->
                    new FaultScore(
                        fault,
                        onePerTest(byFault.getOrDefault(fault.name(), List.of())),
                        Optional.ofNullable(bases.get(Findings.faultId(negation.rule(), fault)))))
            .filter(
                score ->
                    !score.trials().isEmpty()
                        || (!seen.contains(Truth.HOLDS) && score.fault().existsUnder(usual)))
            .toList();
    List<String> violations =
        sightings.stream()
            .filter(sighting -> sighting.truth() == Truth.BROKEN)
            .map(Sighting::evidence)
            .distinct()
            .toList();
    return new RuleScore(
        negation,
        status(seen, Tally.of(faults.stream().map(FaultScore::verdict))),
        violations,
        faults);
  }

  private static List<Trial> onePerTest(List<Trial> trials) {
    Map<String, Trial> best = new LinkedHashMap<>();
    for (Trial trial : trials) {
      best.merge(
          trial.testId(),
          trial,
          (first, later) ->
              later.verdict().kind().compareTo(first.verdict().kind()) < 0 ? later : first);
    }
    return best.values().stream()
        .sorted(Comparator.comparing(trial -> trial.test().className()))
        .toList();
  }

  private static Status status(Set<Truth> seen, Tally tally) {
    if (seen.contains(Truth.BROKEN)) {
      return Status.VIOLATED;
    }
    if (!seen.contains(Truth.HOLDS)) {
      return seen.isEmpty() ? Status.NOT_REACHED : Status.NOT_TRIGGERED;
    }
    if (tally.escaped() > 0) {
      return Status.GAP;
    }
    return tally.inconclusive() > 0 || tally.caught() == 0 ? Status.INCONCLUSIVE : Status.GUARDED;
  }

  public Rule rule() {
    return negation.rule();
  }

  public Tally tally() {
    return Tally.of(faults.stream().map(FaultScore::verdict));
  }
}
