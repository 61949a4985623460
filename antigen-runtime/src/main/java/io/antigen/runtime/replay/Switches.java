package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import java.util.List;

/**
 * The shared values that tests only read. Through one, another test can switch on a check that then
 * catches faults for these.
 */
public interface Switches {
  Switches NONE = new Switches() {};

  /** A node has ended, in the recorded run or in the rehearsal of a saved one. */
  default void note(Node ended) {}

  /**
   * Those that one of these tests reads, and neither it nor one before it writes, where they have
   * changed since it ran.
   */
  default Globals changedSince(List<Node> tests) {
    return Globals.NONE;
  }
}
