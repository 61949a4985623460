package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import java.util.List;

/**
 * What tests leave for one another. Through it, a replay can make a check that its test never made:
 * one that a later test switched on, or a comparison with the recorded run.
 */
public interface SharedState {
  SharedState NONE = new SharedState() {};

  /** A node starts or has ended, in the recorded run or in the rehearsal of a saved one. */
  default void note(Node node) {}

  /**
   * Ways to put back what these tests found and has changed since, the most complete first. There
   * are none if nothing has.
   */
  default List<Globals> changedSince(List<Node> tests) {
    return List.of();
  }
}
