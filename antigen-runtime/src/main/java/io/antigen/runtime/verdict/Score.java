package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's findings, added up by rule, by endpoint and by test. Every report is drawn from this. */
public record Score(
    List<RuleScore> rules, List<Findings.Ungraded> ungraded, int replays, Suite suite) {
  /**
   * Where the tests come from. A generated suite also answers for the faults that it never reached.
   */
  public enum Suite {
    WRITTEN,
    GENERATED
  }

  /** The rules of one operation. */
  public record EndpointScore(String operation, Score score) {}

  /** The distinct faults that were tried on one test. */
  public record TestScore(String id, TestName test, List<Trial> trials) {
    public Tally tally() {
      return Tally.of(trials.stream().map(trial -> trial.verdict().kind()));
    }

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

  /** Adds up findings. {@code usual} is the {@code default_quantifier} of config.yml. */
  public static Score of(List<Negation> negations, Quantifier usual, Findings findings) {
    Map<String, List<Sighting>> sightings =
        findings.sightings().stream().collect(Collectors.groupingBy(Sighting::rule));
    Map<String, List<Trial>> trials =
        findings.trials().stream().collect(Collectors.groupingBy(Trial::rule));
    List<RuleScore> rules = new ArrayList<>();
    for (Negation negation : negations) {
      String id = negation.rule().id();
      rules.add(
          RuleScore.of(
              negation,
              usual,
              sightings.getOrDefault(id, List.of()),
              trials.getOrDefault(id, List.of()),
              findings.bases()));
    }
    return new Score(
        List.copyOf(rules),
        findings.ungraded().stream().distinct().toList(),
        findings.replays(),
        Suite.WRITTEN);
  }

  /** The same verdicts, as those of this kind of suite. */
  public Score as(Suite kind) {
    return new Score(rules, ungraded, replays, kind);
  }

  public Tally tally() {
    return tally(faults().stream());
  }

  /** The tally of the faults that have this basis. */
  public Tally tally(Basis basis) {
    return tally(faults().stream().filter(fault -> fault.basis().equals(Optional.of(basis))));
  }

  private Tally tally(Stream<FaultScore> faults) {
    return Tally.of(faults.map(FaultScore::verdict), suite == Suite.GENERATED);
  }

  public List<FaultScore> faults() {
    return rules.stream().flatMap(rule -> rule.faults().stream()).toList();
  }

  /** The rules that have this status. */
  public List<RuleScore> rules(Status status) {
    return rules.stream().filter(rule -> rule.status() == status).toList();
  }

  /** The score of each operation that has rules. */
  public List<EndpointScore> endpoints() {
    return group(rules.stream(), rule -> rule.rule().operation().key())
        .map(
            own ->
                new EndpointScore(
                    own.get(0).rule().operation().toString(), new Score(own, List.of(), 0, suite)))
        .toList();
  }

  /** The score of each test that was tried, in the order of their names. */
  public List<TestScore> tests() {
    return group(faults().stream().flatMap(fault -> fault.trials().stream()), Trial::testId)
        .map(own -> new TestScore(own.get(0).testId(), own.get(0).test(), own))
        .sorted(
            Comparator.comparing(
                    (TestScore score) -> score.test().className() + " " + score.test().method())
                .thenComparing(score -> score.test().invocation().length())
                .thenComparing(score -> score.test().invocation()))
        .toList();
  }

  private static <T> Stream<List<T>> group(Stream<T> items, Function<T, String> key) {
    return items
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream();
  }
}
