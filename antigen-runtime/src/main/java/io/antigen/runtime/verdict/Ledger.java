package io.antigen.runtime.verdict;

import io.antigen.runtime.config.Shard;
import io.antigen.runtime.config.Suppression;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The results of one JVM or of several, as plain data. Every report, and the gate's ruling, is a
 * function of this alone, so that results can be merged with no project at hand.
 *
 * @param suppressions all that config.yml has, whether or not they name a rule
 * @param coverage null if it is turned off
 */
public record Ledger(
    Run run,
    List<RuleFacts> rules,
    Findings findings,
    @Nullable Coverage coverage,
    Gate gate,
    List<Suppression> suppressions) {
  /**
   * Where the results come from.
   *
   * @param inputs a hash of the rules, the settings and the spec
   * @param classes the test classes that ran, graded or not, in order
   * @param request the method and path of one that was recorded; empty if none was
   * @param matched whether any request was to the operation of a rule
   * @param finished when the last JVM did, as an ISO instant
   * @param wasRefused whether a server refused a connection
   * @param lacksSpec whether spec rules were asked for in a project that has no spec
   */
  public record Run(
      String project,
      String inputs,
      Score.Suite suite,
      Shard shard,
      int jvms,
      List<String> classes,
      String request,
      boolean matched,
      String finished,
      boolean wasRefused,
      boolean lacksSpec) {
    Run plus(Run other) {
      return new Run(
          project,
          inputs,
          suite,
          shard.equals(other.shard) ? shard : Shard.WHOLE,
          jvms + other.jvms,
          Union.sorted(classes, other.classes),
          request.isEmpty() ? other.request : request,
          matched || other.matched,
          finished.compareTo(other.finished) < 0 ? other.finished : finished,
          wasRefused || other.wasRefused,
          lacksSpec);
    }
  }

  /** These results together with others, under this gate. Rules are merged by their ids. */
  public Ledger plus(Ledger other) {

    return new Ledger(
        run.plus(other.run),
        Union.byKey(rules, other.rules, RuleFacts::id, RuleFacts::plus),
        findings.plus(other.findings),
        coverage == null || other.coverage == null ? null : coverage.plus(other.coverage),
        gate,
        suppressions);
  }

  public Score score() {
    return Score.of(rules, findings, run.suite());
  }

  /** These results under a baseline that has been brought up to date with them. */
  public Ledger accepting(Baseline earlier) {
    return new Ledger(
        run, rules, findings, coverage, gate.with(earlier.updated(score())), suppressions);
  }

  /** The suppressions that name none of these rules. */
  public List<Suppression> idleSuppressions() {
    Set<Suppression> used = new HashSet<>();
    rules.forEach(rule -> used.addAll(rule.suppressions()));
    return suppressions.stream().filter(each -> !used.contains(each)).toList();
  }
}
