package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleFacts.FaultFacts;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the suite did on one rule.
 *
 * @param violations the real responses that broke it
 * @param unchecked those on which it could not be decided
 */
public record RuleScore(
    RuleFacts rule,
    Status status,
    List<String> violations,
    List<String> unchecked,
    List<FaultScore> faults) {
  private static final Comparator<Trial> BY_CLASS =
      Comparator.comparing(trial -> trial.test().className());

  /** Equal ranks go by name, so that the order in which JVMs finish decides nothing. */
  private static final Comparator<Fix> BEST_FIRST =
      Comparator.comparingInt(Fix::rank).thenComparing(Fix::testId);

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
   * @param fix the best way to catch it, if it escaped
   */
  public record FaultScore(
      FaultFacts fault,
      Kind verdict,
      List<Trial> trials,
      Optional<Basis> basis,
      Optional<Fix> fix) {
    /** The trials that ended in this way. */
    public List<Trial> trials(Kind kind) {
      return trials.stream().filter(trial -> trial.verdict().kind() == kind).toList();
    }
  }

  /** {@code bases} and {@code fixes} are those of all rules, by {@link Findings#faultId}. */
  static RuleScore of(
      RuleFacts rule,
      List<Sighting> sightings,
      List<Trial> trials,
      Map<String, Basis> bases,
      Map<String, List<Fix>> fixes) {
    Set<Truth> seen = EnumSet.noneOf(Truth.class);
    sightings.forEach(sighting -> seen.add(sighting.truth()));
    Kind untried = seen.contains(Truth.UNDECIDED) ? Kind.INCONCLUSIVE : Kind.UNREACHED;
    Map<String, List<Trial>> byFault = trials.stream().collect(Collectors.groupingBy(Trial::fault));
    List<FaultScore> faults = new ArrayList<>();
    for (FaultFacts fault : rule.faults()) {
      List<Trial> own = byFault.getOrDefault(fault.name(), List.of());
      // Where the rule held, a fault with no trial is one that no response could take, such as the
      // last element of arrays that had only one. That is no fault of the suite's.
      if (!own.isEmpty() || (!seen.contains(Truth.HOLDS) && fault.usual())) {
        String id = Findings.faultId(rule.id(), fault.name());
        faults.add(
            score(
                fault,
                own,
                untried,
                Optional.ofNullable(bases.get(id)),
                fixes.getOrDefault(id, List.of())));
      }
    }
    return new RuleScore(
        rule,
        status(seen, Tally.of(faults, false)),
        evidence(sightings, Truth.BROKEN),
        evidence(sightings, Truth.UNDECIDED),
        faults);
  }

  private static List<String> evidence(List<Sighting> sightings, Truth truth) {
    return sightings.stream()
        .filter(each -> each.truth() == truth)
        .map(Sighting::evidence)
        .distinct()
        .sorted()
        .toList();
  }

  private static FaultScore score(
      FaultFacts fault, List<Trial> trials, Kind untried, Optional<Basis> basis, List<Fix> fixes) {
    Map<String, Trial> byTest = new LinkedHashMap<>();
    Kind verdict = untried;
    for (Trial trial : trials) {
      Kind kind = trial.verdict().kind();
      Trial earlier = byTest.get(trial.testId());
      if (earlier == null || kind.compareTo(earlier.verdict().kind()) < 0) {
        byTest.put(trial.testId(), trial);
      }
      verdict = kind.compareTo(verdict) < 0 ? kind : verdict;
    }
    Optional<Fix> best =
        verdict != Kind.ESCAPED
            ? Optional.empty()
            : fixes.stream().filter(fix -> escaped(byTest.get(fix.testId()))).min(BEST_FIRST);
    List<Trial> counted = new ArrayList<>(byTest.values());
    counted.sort(BY_CLASS);
    return new FaultScore(fault, verdict, counted, basis, best);
  }

  private static boolean escaped(@Nullable Trial trial) {
    return trial != null && trial.verdict() instanceof Verdict.Escaped;
  }

  private static Status status(Set<Truth> seen, Tally tally) {
    if (seen.contains(Truth.BROKEN)) {
      return Status.VIOLATED;
    }
    boolean isUndecided = seen.contains(Truth.UNDECIDED);
    if (!seen.contains(Truth.HOLDS) && !isUndecided) {
      return seen.isEmpty() ? Status.NOT_REACHED : Status.NOT_TRIGGERED;
    }
    if (tally.escaped() > 0) {
      return Status.GAP;
    }
    return isUndecided || tally.inconclusive() > 0 || tally.caught() == 0
        ? Status.INCONCLUSIVE
        : Status.GUARDED;
  }

  /** Its faults that have this verdict. */
  public List<FaultScore> faults(Kind verdict) {
    return faults.stream().filter(fault -> fault.verdict() == verdict).toList();
  }

  public Tally tally() {
    return Tally.of(faults, false);
  }
}
