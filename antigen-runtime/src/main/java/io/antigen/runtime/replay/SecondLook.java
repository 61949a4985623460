package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Slot;
import io.antigen.runtime.verdict.Verdict;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tries a catch again with the shared state that its test had. An earlier value may name something
 * that is gone, so a failure under it counts only if the fault fails a test now too.
 */
final class SecondLook {
  private final SharedState shared;
  private final Cast cast;
  private final News news;
  private final Function<Cue, Run> replay;
  private final Predicate<Run> isPassedControl;
  private final Map<Set<Slot>, Boolean> controls = new HashMap<>();

  /** The faults that another test catches in the past than now, and that past. */
  private final IdentityHashMap<Attempt, Globals> moved = new IdentityHashMap<>();

  SecondLook(
      Stage stage,
      Cast cast,
      Run control,
      Function<Cue, Run> replay,
      Predicate<Run> isPassedControl) {
    // A live server has moved on, so its tests' state cannot go back.
    shared = cast.isLive() ? SharedState.NONE : stage.shared();
    news =
        new News(
            cast.all().stream()
                .flatMap(test -> test.lineage().stream())
                .distinct()
                .flatMap(node -> stage.recording().exchangesOf(node).stream())
                .toList(),
            control.asked());
    this.cast = cast;
    this.replay = replay;
    this.isPassedControl = isPassedControl;
  }

  /** Each test's verdict on a fault, given the first replay of it. */
  Function<Node, Verdict> at(Attempt attempt, Run first) {
    Optional<Globals> past =
        hasCatch(first::verdict) ? unkept(attempt).or(this::unswitched) : Optional.empty();
    if (past.isEmpty()) {
      return first::verdict;
    }
    Run second = in(past.get(), () -> replay.apply(Cue.of(attempt)));
    Function<Node, Verdict> standing =
        test ->
            first.verdict(test) instanceof Verdict.Caught
                    && second.verdict(test) instanceof Verdict.Escaped escaped
                ? escaped
                : first.verdict(test);
    if (!hasCatch(standing) && hasCatch(second::verdict)) {
      moved.put(attempt, past.get());
      return second::verdict;
    }
    return standing;
  }

  /** Replays a fault in the state in which it was caught. */
  Run again(Attempt attempt) {
    return in(moved.getOrDefault(attempt, Globals.NONE), () -> replay.apply(Cue.of(attempt)));
  }

  /** A value that a control does not keep again was an expectation, loaded once. */
  private Optional<Globals> unkept(Attempt attempt) {
    boolean isFromClass = !cast.all().containsAll(attempt.exchange().owners());
    return shared.without(news.replacedBy(attempt), cast.all(), isFromClass).stream()
        .filter(past -> in(past.state(), () -> control() && past.areKeptAgain().getAsBoolean()))
        .findFirst()
        .map(SharedState.Forgetting::state);
  }

  private Optional<Globals> unswitched() {
    return Optional.of(shared.changedSince(cast.all()))
        .filter(past -> !past.values().isEmpty())
        .filter(
            past ->
                controls.computeIfAbsent(past.values().keySet(), slots -> in(past, this::control)));
  }

  private boolean control() {
    return isPassedControl.test(replay.apply(Cue.CONTROL));
  }

  private boolean hasCatch(Function<Node, Verdict> verdict) {
    return cast.judged().stream().map(verdict).anyMatch(Verdict.Caught.class::isInstance);
  }

  private static <T> T in(Globals past, Supplier<T> work) {
    Globals latest = past.restore();
    try {
      return work.get();
    } finally {
      latest.restore();
    }
  }
}
