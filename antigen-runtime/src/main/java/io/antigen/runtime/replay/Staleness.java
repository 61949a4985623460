package io.antigen.runtime.replay;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells when a test no longer fits its saved recording. For a fresh one, it does nothing. */
final class Staleness {
  private final Replayer replayer;
  private final Config config;
  private final Predicate<Node> mayRun;
  private final Trials trials;
  private final Set<Integer> rehearsed = new HashSet<>();

  Staleness(Replayer replayer, Config config, Predicate<Node> mayRun, Trials trials) {
    this.replayer = replayer;
    this.config = config;
    this.mayRun = mayRun;
    this.trials = trials;
  }

  /** Runs the saved tests once in their order, to leave the state that a recorded run leaves. */
  void rehearse() {
    Stage stage = replayer.stage();
    if (stage.recordCommand().isEmpty()) {
      return;
    }
    Recording recording = stage.recording();
    for (Node type : recording.topClasses()) {
      List<Node> tests =
          recording.testsWithin(type).stream()
              .filter(mayRun)
              .filter(
                  test ->
                      test.lineage().stream()
                          .anyMatch(
                              node ->
                                  node.role() != Node.Role.ENGINE
                                      && !recording.exchangesOf(node).isEmpty()))
              .toList();
      if (!tests.isEmpty()) {
        Cast cast = Cast.alone(new Unit(tests, config.defaults(), List.of()), stage);
        rehearsed.addAll(
            replayer.replay(cast, Cue.REHEARSAL, recording.exchanges(), cast.firstLimit()).asked());
      }
    }
  }

  /** A control that fails most likely means that the test has changed. */
  Inconclusive explain(Node test, Inconclusive why) {
    Optional<String> command =
        replayer.stage().recordCommand().map(record -> record.apply(test.topClass().name()));
    if (command.isEmpty() || why.reason() == Reason.UNRECORDED_TRAFFIC) {
      return why;
    }
    return new Inconclusive(
        Reason.STALE_RECORDING,
        "run '%s'. %s: %s"
            .formatted(command.get(), why.reason().what(), trials.redact(why).detail()));
  }

  /** So does a request that it never makes, not even the first time. */
  Result explain(Result result) {
    return result.verdict() instanceof Inconclusive why
            && why.reason() == Reason.NOT_ASKED_AGAIN
            && !rehearsed.contains(result.attempt().exchange().sequence())
        ? result.voided(explain(result.test(), why))
        : result;
  }
}
