package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.TestName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What grading found, with no credential in it. The findings of several JVMs simply add up.
 *
 * @param reused how many of the trials were taken from an earlier run
 * @param bases by {@link #faultId}; none without a spec
 */
public record Findings(
    List<Sighting> sightings,
    List<Trial> trials,
    List<Ungraded> ungraded,
    int replays,
    int reused,
    Map<String, Basis> bases,
    List<Fix> fixes) {
  public static final Findings NONE = new Findings(List.of(), List.of(), List.of(), 0);

  /** Findings whose faults have no basis yet. */
  public Findings(
      List<Sighting> sightings, List<Trial> trials, List<Ungraded> ungraded, int replays) {
    this(sightings, trials, ungraded, replays, 0, Map.of(), List.of());
  }

  /** The findings that these tests were not graded. */
  public static Findings notGraded(List<Ungraded> tests) {
    return new Findings(List.of(), List.of(), tests, 0);
  }

  /** What identifies a fault among those of all rules. */
  public static String faultId(Rule rule, Fault fault) {
    return faultId(rule.id(), fault.name());
  }

  static String faultId(String ruleId, String faultName) {
    return ruleId + " " + faultName;
  }

  /**
   * A rule was checked on a real response.
   *
   * @param rule the rule's id
   * @param evidence if it was broken or undecided, by what
   */
  public record Sighting(String rule, Formula.Truth truth, String evidence) {}

  /**
   * A fault was tried on one exchange of a test.
   *
   * @param testId the test's unique id in the JUnit Platform
   * @param change the lie that was told, such as {@code quantity 10 -> 0}
   * @param inSetUp whether the exchange was its class's, as a shared login is
   */
  public record Trial(
      String rule,
      String fault,
      String testId,
      TestName test,
      String change,
      Verdict verdict,
      boolean inSetUp) {
    /** What identifies its fault among those of all rules. */
    public String faultId() {
      return Findings.faultId(rule, fault);
    }
  }

  /** A test that made requests and was not graded on them. */
  public record Ungraded(TestName test, String why) {}

  /** These findings together with others. */
  public Findings plus(Findings other) {
    return new Findings(
            join(sightings, other.sightings),
            join(trials, other.trials),
            join(ungraded, other.ungraded),
            replays + other.replays,
            reused + other.reused,
            bases,
            join(fixes, other.fixes))
        .plus(other.bases);
  }

  /** These findings with the bases of more faults. */
  public Findings plus(Map<String, Basis> more) {
    Map<String, Basis> all = new HashMap<>(bases);
    more.forEach((fault, basis) -> all.merge(fault, basis, Basis::or));
    return new Findings(sightings, trials, ungraded, replays, reused, all, fixes);
  }

  /** These findings with ways to close their gaps. */
  public Findings fixedBy(List<Fix> more) {
    return new Findings(sightings, trials, ungraded, replays, reused, bases, join(fixes, more));
  }

  /** These findings, of which so many trials were taken from an earlier run. */
  public Findings reusing(int count) {
    return new Findings(sightings, trials, ungraded, replays, count, bases, fixes);
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
