package io.antigen.runtime.verdict;

import io.antigen.runtime.config.Shard;
import io.antigen.runtime.config.Suppression;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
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
      String finished) {
    Run plus(Run other) {
      Set<String> all = new TreeSet<>(classes);
      all.addAll(other.classes);
      return new Run(
          project,
          inputs,
          suite,
          shard.equals(other.shard) ? shard : Shard.WHOLE,
          jvms + other.jvms,
          List.copyOf(all),
          request.isEmpty() ? other.request : request,
          matched || other.matched,
          finished.compareTo(other.finished) < 0 ? other.finished : finished);
    }
  }

  /** These results together with others, under this gate. Rules are merged by their ids. */
  public Ledger plus(Ledger other) {
    Map<String, RuleFacts> all = new LinkedHashMap<>();
    Stream.concat(rules.stream(), other.rules.stream())
        .forEach(rule -> all.merge(rule.id(), rule, RuleFacts::plus));
    return new Ledger(
        run.plus(other.run),
        List.copyOf(all.values()),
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
