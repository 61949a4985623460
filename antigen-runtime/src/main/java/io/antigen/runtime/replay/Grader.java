package io.antigen.runtime.replay;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.verdict.Findings;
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
  private final Replayer replayer;
  private final Stage stage;
  private final Config config;
  private final Trials trials;
  private final Staleness staleness;
  private final Memory memory;
  private final Set<String> reused = new HashSet<>();

  private Grader(Replayer replayer, Config config, Memory memory) {
    this.memory = memory;
    this.replayer = replayer;
    this.stage = replayer.stage();
    this.config = config;
    trials = new Trials(stage.secrets());
    staleness = new Staleness(replayer, config, this::mayRun, trials);
  }

  /** Replays the plan. {@code progress} hears how many of its attempts are done. */
  public static Findings grade(
      Plan plan, Replayer replayer, Config config, Memory memory, IntConsumer progress) {
    Grader grader = new Grader(replayer, config, memory);
    grader.staleness.rehearse();
    List<Result> escapes = new ArrayList<>();
    int done = 0;
    for (Unit unit : plan.units()) {
      int most = done + unit.attempts().size();
      AtomicInteger tried = new AtomicInteger(done);
      List<Result> results =
          grader.grade(unit, () -> progress.accept(Math.min(tried.incrementAndGet(), most)));
      results.stream().map(grader.staleness::explain).forEach(grader.trials::keep);
      results.stream()
          .filter(
              result ->
                  result.verdict() instanceof Verdict.Escaped
                      && result.test().isWithin(Node.Role.ORDERED))
          .forEach(escapes::add);
      done = most;
      progress.accept(done);
    }
    grader.offerToLaterSteps(escapes);
    for (Attempt attempt : plan.ownerless()) {
      Verdict why = new Inconclusive(Reason.OUTSIDE_TESTS, attempt.exchange().request().toString());
      grader.trials.keep(
          new Result(attempt, attempt.exchange().owners().get(0), why, Optional.empty()));
    }
    return new Findings(plan.sightings(), grader.trials.all(), plan.ungraded(), replayer.replays())
        .reusing(grader.reused.size());
  }

  private boolean mayRun(Node test) {
    return test.isPassedTest()
        && !config.of(test.name()).excludesTest()
        && stage.uncapturedClient().apply(test).isEmpty();
  }

  private List<Result> grade(Unit unit, Runnable onAttempt) {
    boolean skipDecided = unit.settings().get(Setting.STOP_ON_FIRST_CATCH);
    Recollection known =
        new Recollection(
            Cast.alone(unit, stage).isLive() || unit.attempts().isEmpty() ? Memory.NONE : memory,
            unit,
            trials);
    List<Attempt> attempts =
        known.unknown().stream()
            .filter(attempt -> !(skipDecided && trials.isDecided(attempt)))
            .toList();
    Map<Node, Inconclusive> untried = new LinkedHashMap<>();
    for (Node test : unit.tests()) {
      stage
          .uncapturedClient()
          .apply(test)
          .ifPresent(
              client -> untried.put(test, new Inconclusive(Reason.UNCAPTURED_CLIENT, client)));
    }
    List<Result> results = new ArrayList<>();
    if (!attempts.isEmpty() && untried.isEmpty()) {
      results.addAll(examine(Cast.alone(unit, stage), attempts, untried, known, onAttempt));
    }
    List<Result> recalled =
        known.results().stream()
            .filter(result -> !(skipDecided && trials.isDecided(result.attempt())))
            .toList();
    if (!untried.isEmpty() || results.stream().anyMatch(Result::isUnstable)) {
      known.forget();
      if (!recalled.isEmpty()) {
        return grade(unit, onAttempt);
      }
    }
    recalled.forEach(result -> reused.add(result.test().id() + result.attempt().faultId()));
    results.addAll(recalled);
    untried.forEach(
        (test, why) ->
            attempts.forEach(
                attempt -> results.add(new Result(attempt, test, why, Optional.empty()))));
    return results;
  }

  /**
   * Examines the first cast whose controls pass. The tests may need the ones before them. Failing
   * that, the rest may do without the culprits, which are left in {@code untried}.
   */
  private List<Result> examine(
      Cast alone,
      List<Attempt> attempts,
      Map<Node, Inconclusive> untried,
      Recollection known,
      Runnable onAttempt) {
    boolean maySit =
        attempts.stream().allMatch(attempt -> attempt.exchange().owners().equals(alone.all()));
    for (Optional<Cast> next = Optional.of(alone); next.isPresent(); ) {
      Cast cast = next.get();
      Examination examination = new Examination(replayer, cast, maySit);
      List<Result> results =
          examination.controlFailure().isEmpty()
              ? examination.examine(attempts, trials.decided(), onAttempt)
              : List.of();
      if (examination.isSpoiled()) {
        maySit = false;
        continue;
      }
      Inconclusive failure = examination.controlFailure().orElse(null);
      if (failure == null) {
        cast.judged().forEach(untried::remove);
        if (untried.isEmpty()) {
          known.add(results, examination.involved());
        }
        return results;
      }
      for (Node test : cast.judged()) {
        untried.putIfAbsent(
            test, staleness.explain(test, examination.troubleOf(test).orElse(failure)));
      }
      next =
          cast.equals(alone)
              ? cast.afterEarlierTests(stage.recording(), this::mayRun)
              : Optional.empty();
      next = next.or(() -> cast.without(test -> examination.troubleOf(test).isPresent()));
    }
    return List.of();
  }

  /**
   * In an ordered class, a step may keep a response for a later one to check. So a fault that no
   * test has caught is tried once more with the steps that follow, and their catches count.
   */
  private void offerToLaterSteps(List<Result> escapes) {
    Map<List<Node>, List<Attempt>> bySteps = new LinkedHashMap<>();
    for (Result escape : escapes) {
      if (escape.attempt().exchange().owners().equals(List.of(escape.test()))) {
        bySteps
            .computeIfAbsent(
                fromHereOn(escape.test(), escape.attempt().negation().rule()),
                key -> new ArrayList<>())
            .add(escape.attempt());
      }
    }
    bySteps.forEach(
        (steps, attempts) -> {
          if (steps.size() > 1) {
            Unit unit =
                new Unit(
                    steps,
                    config.of(steps.get(0).name()),
                    attempts.stream().filter(attempt -> !trials.isDecided(attempt)).toList());
            // The first step passed with the fault. If it fails now, it kept the recorded value.
            grade(unit, () -> {}).stream()
                .filter(result -> result.isCatch() && !result.test().equals(steps.get(0)))
                .forEach(trials::keep);
          }
        });
  }

  private List<Node> fromHereOn(Node step, Rule rule) {
    Setting.ReplayMode mode = config.of(step.name()).get(Setting.REPLAY);
    return stage.recording().testsWithin(step.topClass()).stream()
        .dropWhile(test -> !test.equals(step))
        .filter(
            test ->
                mayRun(test)
                    && rule.scope().includes(test.name())
                    && config.of(test.name()).get(Setting.REPLAY) == mode)
        .toList();
  }
}
