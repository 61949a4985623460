package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.verdict.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What earlier runs found, as far as it still holds. */
public interface Memory {
  Memory NONE = new Memory() {};

  /** What one test made of one attempt. */
  record Known(Attempt attempt, Node test, Verdict verdict) {}

  /**
   * All that a unit's tests made of one fault.
   *
   * @param isConfirmed whether it has a catch that was confirmed
   */
  record Knowledge(List<Known> results, boolean isConfirmed) {}

  /** What is known of the unit's faults, by their ids. */
  default Map<String, Knowledge> recall(Unit unit) {
    return Map.of();
  }

  /**
   * Keeps what has been found since the unit was recalled.
   *
   * @param involved each node that ran in its replays, or whose exchanges they asked for
   */
  default void remember(Unit unit, Set<Node> involved, Map<String, Knowledge> faults) {}

  default void forget(Unit unit) {}
}
