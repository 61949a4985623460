package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Slot;
import io.antigen.runtime.verdict.Verdict;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tries a catch again with the shared state that its test had. That never catches a fault that had
 * escaped: an earlier value may name something that is gone, so a failure under it proves little.
 */
final class SecondLook {
  private final Supplier<List<Globals>> pasts;
  private final Function<Cue, Run> replay;
  private final Predicate<Run> isPassedControl;
  private final Map<Set<Slot>, Boolean> controls = new HashMap<>();

  /** The faults that another step catches in the past than now, and that past. */
  private final IdentityHashMap<Attempt, Globals> moved = new IdentityHashMap<>();

  SecondLook(
      Supplier<List<Globals>> pasts, Function<Cue, Run> replay, Predicate<Run> isPassedControl) {
    this.pasts = pasts;
    this.replay = replay;
    this.isPassedControl = isPassedControl;
  }

  /** Each test's verdict on a fault, given the first replay of it. */
  Function<Node, Verdict> at(Attempt attempt, Run first, List<Node> tests) {
    Optional<Globals> past =
        hasCatch(tests, first::verdict)
            ? pasts.get().stream().filter(this::isSound).findFirst()
            : Optional.empty();
    if (past.isEmpty()) {
      return first::verdict;
    }
    Run second = replayIn(past.get(), Cue.of(attempt));
    Function<Node, Verdict> standing =
        test ->
            first.verdict(test) instanceof Verdict.Caught
                    && second.verdict(test) instanceof Verdict.Escaped escaped
                ? escaped
                : first.verdict(test);
    if (!hasCatch(tests, standing) && hasCatch(tests, second::verdict)) {
      moved.put(attempt, past.get());
      return second::verdict;
    }
    return standing;
  }

  /** Replays a fault in the state in which it was caught. */
  Run again(Attempt attempt) {
    Globals past = moved.getOrDefault(attempt, Globals.NONE);
    return replayIn(past, Cue.of(attempt));
  }

  private static boolean hasCatch(List<Node> tests, Function<Node, Verdict> verdict) {
    return tests.stream().map(verdict).anyMatch(Verdict.Caught.class::isInstance);
  }

  private boolean isSound(Globals past) {
    return controls.computeIfAbsent(
        past.values().keySet(), slots -> isPassedControl.test(replayIn(past, Cue.CONTROL)));
  }

  private Run replayIn(Globals past, Cue cue) {
    Globals latest = past.restore();
    try {
      return replay.apply(cue);
    } finally {
      latest.restore();
    }
  }
}
