package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.verdict.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries a catch again with the switches that its test had. That can only take a catch away: an
 * earlier value may name something that is gone, so a failure under it proves nothing.
 */
final class SecondLook {
  private final Supplier<Globals> switches;
  private final Function<Cue, Run> replay;
  private final Predicate<Run> isPassedControl;
  private @Nullable Boolean isSound;

  SecondLook(
      Supplier<Globals> switches, Function<Cue, Run> replay, Predicate<Run> isPassedControl) {
    this.switches = switches;
    this.replay = replay;
    this.isPassedControl = isPassedControl;
  }

  /** Each test's verdict on a fault, given the first replay of it. */
  Function<Node, Verdict> at(Attempt attempt, Run first, List<Node> tests) {
    if (tests.stream().noneMatch(test -> first.verdict(test) instanceof Verdict.Caught)
        || switches.get().values().isEmpty()
        || !isSound()) {
      return first::verdict;
    }
    Run second = putBack(Cue.of(attempt));
    return test ->
        first.verdict(test) instanceof Verdict.Caught
                && second.verdict(test) instanceof Verdict.Escaped escaped
            ? escaped
            : first.verdict(test);
  }

  private boolean isSound() {
    if (isSound == null) {
      isSound = isPassedControl.test(putBack(Cue.CONTROL));
    }
    return isSound;
  }

  private Run putBack(Cue cue) {
    Globals earlier = switches.get();
    Globals latest = earlier.restore();
    try {
      return replay.apply(cue);
    } finally {
      // What the replay itself has written since is the latest.
      latest.without(earlier.outdated()).restore();
    }
  }
}
