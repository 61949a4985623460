package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.RuleScore.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A run's findings, added up by rule, by endpoint and by test.
 *
 * @param rules those that count
 * @param suppressed those that config.yml keeps out of every figure
 * @param idle the ids of the tests that catch nothing
 */
public record Score(
    List<RuleScore> rules,
    List<RuleScore> suppressed,
    List<Findings.Ungraded> ungraded,
    Set<String> idle,
    int replays,
    Suite suite) {
  /**
   * Where the tests come from. A generated suite also answers for the faults that it never reached.
   */
  public enum Suite {
    WRITTEN,
    GENERATED
  }

  /** The faults of one operation's rules. */
  public record EndpointScore(String operation, Tally tally) {}

  /**
   * The distinct faults that were tried on one test.
   *
   * @param catchesNothing whether faults got past it, and it noticed none. Its class's set-up
   *     counts only if it has no exchange of its own.
   */
  public record TestScore(
      String id, TestName test, List<Trial> trials, Tally tally, boolean catchesNothing) {
    /** For each reason why a fault got no verdict from this test, the first instance. */
    public List<Verdict.Inconclusive> obstacles() {
      Map<Reason, Verdict.Inconclusive> first = new EnumMap<>(Reason.class);
      for (Trial trial : trials) {
        if (trial.verdict() instanceof Verdict.Inconclusive obstacle) {
          first.putIfAbsent(obstacle.reason(), obstacle);
        }
      }
      return List.copyOf(first.values());
    }
  }

  /** Adds up findings. The order in which JVMs added to them makes no difference. */
  public static Score of(List<RuleFacts> rules, Findings findings, Suite suite) {
    Map<String, List<Sighting>> sightings = group(findings.sightings(), Sighting::rule);
    Map<String, List<Trial>> trials = group(findings.trials(), Trial::rule);
    Map<String, List<Fix>> fixes = group(findings.fixes(), Fix::fault);
    List<RuleScore> counted = new ArrayList<>();
    List<RuleScore> suppressed = new ArrayList<>();
    for (RuleFacts rule : rules.stream().sorted(RuleFacts.IN_ORDER).toList()) {
      RuleScore score =
          RuleScore.of(
              rule,
              sightings.getOrDefault(rule.id(), List.of()),
              trials.getOrDefault(rule.id(), List.of()),
              findings.bases(),
              fixes);
      (rule.isSuppressed() ? suppressed : counted).add(score);
    }
    List<Findings.Ungraded> ungraded =
        findings.ungraded().stream()
            .distinct()
            .sorted(Comparator.comparing(test -> test.test().className()))
            .toList();
    List<Trial> all =
        counted.stream()
            .flatMap(rule -> trials.getOrDefault(rule.rule().id(), List.of()).stream())
            .toList();
    Map<String, List<Trial>> byTest = group(all, Trial::testId);
    byTest.values().removeIf(own -> !catchesNothing(own));
    return new Score(
        counted, suppressed, ungraded, Set.copyOf(byTest.keySet()), findings.replays(), suite);
  }

  /**
   * From all of a test's trials: of those of one fault, the one that counts may be its set-up's.
   */
  private static boolean catchesNothing(List<Trial> trials) {
    List<Trial> own = trials.stream().filter(trial -> !trial.inSetUp()).toList();
    Tally tally = Tally.of(own.isEmpty() ? trials : own, trial -> trial.verdict().kind(), false);
    return tally.caught() == 0 && tally.escaped() > 0;
  }

  public Tally tally() {
    return tally(faults());
  }

  /** The tally of the faults that have this basis. */
  public Tally tally(Basis basis) {
    return tally(faults().stream().filter(fault -> fault.basis().orElse(null) == basis).toList());
  }

  private Tally tally(List<FaultScore> faults) {
    return Tally.of(faults, suite == Suite.GENERATED);
  }

  public List<FaultScore> faults() {
    return faultsOf(rules);
  }

  private static List<FaultScore> faultsOf(List<RuleScore> some) {
    List<FaultScore> faults = new ArrayList<>();
    some.forEach(rule -> faults.addAll(rule.faults()));
    return faults;
  }

  /** The rules that have this status. */
  public List<RuleScore> rules(Status status) {
    return rules.stream().filter(rule -> rule.status() == status).toList();
  }

  /** The tally of each origin that has rules. */
  public Map<Rule.Origin, Tally> origins() {
    Map<Rule.Origin, Tally> tallies = new EnumMap<>(Rule.Origin.class);
    group(rules, rule -> rule.rule().origin())
        .forEach((origin, own) -> tallies.put(origin, tally(faultsOf(own))));
    return tallies;
  }

  /** The score of each operation that has rules. */
  public List<EndpointScore> endpoints() {
    return group(rules, rule -> rule.rule().endpoint()).values().stream()
        .map(own -> new EndpointScore(own.get(0).rule().operation(), tally(faultsOf(own))))
        .toList();
  }

  /** The score of each test that was tried, in the order of their names. */
  public List<TestScore> tests() {
    List<Trial> trials = new ArrayList<>();
    faults().forEach(fault -> trials.addAll(fault.trials()));
    return group(trials, Trial::testId).values().stream()
        .map(
            own ->
                new TestScore(
                    own.get(0).testId(),
                    own.get(0).test(),
                    own,
                    Tally.of(own, trial -> trial.verdict().kind(), false),
                    idle.contains(own.get(0).testId())))
        .sorted(
            Comparator.comparing((TestScore score) -> score.test().className())
                .thenComparing(score -> score.test().method())
                .thenComparing(score -> score.test().invocation().length())
                .thenComparing(score -> score.test().invocation()))
        .toList();
  }

  private static <T, K> Map<K, List<T>> group(List<T> items, Function<T, K> key) {
    return items.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
