package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Node;

/** The shortcuts that replays may take. Those of the plain method are the defaults. */
public interface Pace {
  Pace PLAIN = new Pace() {};

  /** A thread for replays to run on. */
  default Thread newThread(Runnable work) {
    return new Thread(work);
  }

  /** Whether the test's replays may follow one set-up of its class. */
  default boolean maySit(Node test) {
    return false;
  }
}
