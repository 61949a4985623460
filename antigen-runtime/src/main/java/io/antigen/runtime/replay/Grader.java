package io.antigen.runtime.replay;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Carries out a plan: finds a way to replay each unit that its controls bear out. */
public final class Grader {
  private static final int LONGEST_MESSAGE = 400;

  private final Replayer replayer;
  private final Recording recording;
  private final Secrets secrets;
  private final Config config;
  private final Set<String> decided = new HashSet<>();
  private final Set<Integer> rehearsed = new HashSet<>();
  private final List<Trial> trials = new ArrayList<>();

  private Grader(Replayer replayer, Config config) {
    this.replayer = replayer;
    this.recording = replayer.stage().recording();
    this.secrets = replayer.stage().secrets();
    this.config = config;
  }

  /** Replays the plan. {@code progress} hears how many of its attempts are done. */
  public static Findings grade(Plan plan, Replayer replayer, Config config, IntConsumer progress) {
    Grader grader = new Grader(replayer, config);
    if (replayer.stage().recordCommand().isPresent()) {
      grader.rehearse();
    }
    int done = 0;
    for (Unit unit : plan.units()) {
      int before = done;
      AtomicInteger tried = new AtomicInteger();
      grader.grade(
          unit,
          () ->
              progress.accept(before + Math.min(tried.incrementAndGet(), unit.attempts().size())));
      done += unit.attempts().size();
      progress.accept(done);
    }
    for (Attempt attempt : plan.ownerless()) {
      Verdict why = new Inconclusive(Reason.OUTSIDE_TESTS, attempt.exchange().request().toString());
      grader.keep(new Result(attempt, attempt.exchange().owners().get(0), why, Optional.empty()));
    }
    return new Findings(
        plan.sightings(), List.copyOf(grader.trials), plan.ungraded(), replayer.replays());
  }

  private void grade(Unit unit, Runnable onAttempt) {
    boolean skipDecided = unit.settings().get(Setting.STOP_ON_FIRST_CATCH);
    List<Attempt> attempts =
        unit.attempts().stream()
            .filter(attempt -> !(skipDecided && decided.contains(attempt.faultId())))
            .toList();
    if (attempts.isEmpty()) {
      return;
    }
    Map<Node, Inconclusive> untried = new LinkedHashMap<>();
    Optional<String> client = replayer.stage().uncapturedClient().apply(unit.tests().get(0));
    client.ifPresent(
        which ->
            unit.tests()
                .forEach(
                    test -> untried.put(test, new Inconclusive(Reason.UNCAPTURED_CLIENT, which))));
    Optional<Cast> cast =
        client.isPresent() ? Optional.empty() : Optional.of(Cast.alone(unit, replayer.stage()));
    boolean triedEarlierTests = false;
    while (cast.isPresent()) {
      Cast tried = cast.get();
      Examination examination = new Examination(replayer, tried);
      List<Result> results =
          examination.controlFailure().isEmpty()
              ? examination.examine(attempts, decided, onAttempt)
              : List.of();
      Inconclusive failure = examination.controlFailure().orElse(null);
      if (failure == null) {
        results.stream().map(this::orStale).forEach(this::keep);
        tried.judged().forEach(untried::remove);
        break;
      }
      tried
          .judged()
          .forEach(
              test ->
                  untried.putIfAbsent(
                      test, orStale(test, examination.troubleOf(test).orElse(failure))));
      // The tests may need the ones before them. Failing that, the rest may do without the
      // culprits.
      cast =
          triedEarlierTests
              ? Optional.empty()
              : tried.afterEarlierTests(recording, test -> !config.of(test.name()).excludesTest());
      cast = cast.or(() -> tried.without(test -> examination.troubleOf(test).isPresent()));
      triedEarlierTests = true;
    }
    untried.forEach(
        (test, why) ->
            attempts.forEach(attempt -> keep(new Result(attempt, test, why, Optional.empty()))));
  }

  /**
   * On a saved recording, a control that does not fit most likely means that the test has changed.
   */
  private Inconclusive orStale(Node test, Inconclusive why) {
    return replayer
        .stage()
        .recordCommand()
        .filter(unused -> why.reason() != Reason.UNRECORDED_TRAFFIC)
        .map(
            command ->
                new Inconclusive(
                    Reason.STALE_RECORDING,
                    "run '"
                        + command.apply(test.topClass().name())
                        + "'. "
                        + why.reason().what()
                        + ": "
                        + redact(why).detail()))
        .orElse(why);
  }

  /** So does a request that it never makes, not even the first time. */
  private Result orStale(Result result) {
    return result.verdict() instanceof Inconclusive why
            && why.reason() == Reason.NOT_ASKED_AGAIN
            && !rehearsed.contains(result.attempt().exchange().sequence())
        ? result.voided(orStale(result.test(), why))
        : result;
  }

  /** Runs the saved tests once in their order, to leave the state that a recorded run leaves. */
  private void rehearse() {
    for (Node type : recording.topClasses()) {
      List<Node> tests =
          recording.testsWithin(type).stream()
              .filter(test -> test.isPassedTest() && !recording.exchangesOf(test).isEmpty())
              .filter(
                  test ->
                      !config.of(test.name()).excludesTest()
                          && replayer.stage().uncapturedClient().apply(test).isEmpty())
              .toList();
      if (!tests.isEmpty()) {
        Cast cast = Cast.alone(new Unit(tests, config.defaults(), List.of()), replayer.stage());
        rehearsed.addAll(new Examination(replayer, cast).asked());
      }
    }
  }

  private void keep(Result result) {
    Attempt attempt = result.attempt();
    if (result.isCatch()) {
      decided.add(attempt.faultId());
    }
    String change = result.lie().map(this::describe).orElse("");
    trials.add(
        new Trial(
            attempt.negation().rule().id(),
            attempt.fault().name(),
            result.test().id(),
            result.test().name(),
            change,
            redact(result.verdict())));
  }

  private String describe(Fault.Applied lie) {
    List<String> changes = new ArrayList<>();
    lie.status().ifPresent(status -> changes.add("status -> " + status));
    for (Edit edit : lie.edits()) {
      FieldPath path = edit.path();
      secrets.learnLie(path.valueIn(lie.before()), path.valueIn(lie.after()));
      changes.add(path + " " + show(path, lie.before()) + " -> " + show(path, lie.after()));
    }
    return secrets.brief(String.join(", ", changes), LONGEST_MESSAGE);
  }

  private String show(FieldPath path, Json body) {
    return path.find(body).map(value -> secrets.show(path, value)).orElse("absent");
  }

  private Verdict redact(Verdict verdict) {
    if (verdict instanceof Verdict.Caught caught) {
      Failure failure = caught.failure();
      return new Verdict.Caught(
          new Failure(
              secrets.brief(failure.message(), LONGEST_MESSAGE),
              failure.place(),
              failure.signature()));
    }
    return verdict instanceof Inconclusive why ? redact(why) : verdict;
  }

  /** Antigen's own words are left alone: a blank in them would give a weak password away. */
  private Inconclusive redact(Inconclusive why) {
    return switch (why.reason()) {
      case STALE_RECORDING, UNRECORDED_TRAFFIC, UNCAPTURED_CLIENT, OUT_OF_TIME -> why;
      default -> new Inconclusive(why.reason(), secrets.brief(why.detail(), LONGEST_MESSAGE));
    };
  }
}
