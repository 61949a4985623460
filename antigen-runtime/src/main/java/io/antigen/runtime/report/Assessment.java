package io.antigen.runtime.report;

import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Score.TestScore;
import java.util.List;

/**
 * A ledger, scored and judged. Every report is drawn from this.
 *
 * @param partial why these may not be all the suite's results; empty if they are
 */
public record Assessment(
    Ledger ledger, Score score, List<TestScore> tests, Gate.Ruling ruling, String partial) {
  public static Assessment of(Ledger ledger, String partial) {
    Score score = ledger.score();
    return new Assessment(
        ledger, score, score.tests(), ledger.gate().judge(score, partial.isEmpty()), partial);
  }

  /** The tests that let faults through and noticed none. */
  List<TestScore> idleTests() {
    return tests.stream().filter(TestScore::catchesNothing).toList();
  }
}
