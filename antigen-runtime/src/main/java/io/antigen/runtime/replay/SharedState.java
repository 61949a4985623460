package io.antigen.runtime.replay;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What tests leave for one another. Through it, a replay can make a check that its test never made:
 * one that a later test switched on, or a comparison with the recorded run.
 */
public interface SharedState {
  SharedState NONE = new SharedState() {};

  /**
   * A state without some values that tests kept.
   *
   * @param areKeptAgain asked after a replay in that state
   */
  record Forgetting(Globals state, BooleanSupplier areKeptAgain) {}

  /** A node starts or has ended, in the recorded run or in the rehearsal of a saved one. */
  default void note(Node node) {}

  /** What these tests only read and has changed since, as they had it. */
  default Globals changedSince(List<Node> tests) {
    return Globals.NONE;
  }

  /**
   * The same, but without those of these values that the tests kept. The mildest way is first.
   *
   * @param isFromClass whether the tests' class asked for the values, so its set-up may keep them
   */
  default List<Forgetting> without(List<Json> values, List<Node> tests, boolean isFromClass) {
    return List.of();
  }
}
