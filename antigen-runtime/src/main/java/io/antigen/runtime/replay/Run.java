package io.antigen.runtime.replay;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What happened in one replay.
 *
 * @param obstacles the first request of each node that could not be answered
 * @param interruption why the replay did not run to its end
 * @param answeredStale whether a request that the fault had changed got its recorded answer
 * @param asked the sequence numbers of the exchanges that were asked for
 * @param pickedFrom those with a list from which the test picked another element this time
 * @param senders of a control, what {@link Sender#alone} said of each request
 */
record Run(
    Map<Node, Outcome> outcomes,
    Map<Node, Inconclusive> obstacles,
    Optional<Inconclusive> interruption,
    Set<Integer> asked,
    Set<Integer> pickedFrom,
    Set<Optional<String>> senders,
    Optional<Fault.Applied> served,
    boolean failedBeforeFault,
    boolean answeredStale,
    Duration took) {

  /** What a test made of this replay's fault. */
  Verdict verdict(Node test) {
    Optional<Inconclusive> obstacle =
        interruption.or(() -> obstacles.values().stream().findFirst());
    if (obstacle.isPresent()) {
      return obstacle.get();
    }
    if (served.isEmpty() || failedBeforeFault) {
      return new Inconclusive(Reason.NOT_SERVED, "");
    }
    Verdict ending = ending(test);
    return answeredStale && ending instanceof Verdict.Caught failed
        ? new Inconclusive(Reason.SENT_BACK, failed.failure().toString())
        : ending;
  }

  /** Whether all that ended passed, and nothing got in the way. */
  boolean isFlawless() {
    return interruption.isEmpty()
        && obstacles.isEmpty()
        && outcomes.values().stream().allMatch(Outcome.Passed.class::isInstance);
  }

  /** What kept a test from passing this replay, taken as a control. */
  Optional<Inconclusive> trouble(Node test, Reason whenFailed) {
    Verdict ending = ending(test);
    return interruption
        .or(() -> test.lineage().stream().map(obstacles::get).filter(Objects::nonNull).findFirst())
        .or(() -> ending instanceof Inconclusive aborted ? Optional.of(aborted) : Optional.empty())
        .or(
            () ->
                ending instanceof Verdict.Caught failed
                    ? Optional.of(new Inconclusive(whenFailed, failed.failure().toString()))
                    : Optional.empty());
  }

  private Verdict ending(Node test) {
    List<Outcome> own =
        test.lineage().stream().map(outcomes::get).filter(Objects::nonNull).toList();
    for (Outcome outcome : own) {
      if (outcome instanceof Outcome.Aborted aborted) {
        return new Inconclusive(Reason.ABORTED, aborted.why());
      }
    }
    for (Outcome outcome : own) {
      if (outcome instanceof Outcome.Failed failed) {
        return new Verdict.Caught(failed.failure());
      }
    }
    return outcomes.containsKey(test)
        ? new Verdict.Escaped()
        : new Inconclusive(Reason.ABORTED, "JUnit did not find it again");
  }
}
