package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs recorded tests again, in order and on the calling thread, with their whole lifecycle. */
@FunctionalInterface
public interface Rerunner {
  /** Hears of each node by its unique id. */
  interface Observer {
    void started(String id);

    void finished(String id, Function<Node, Outcome> outcome);
  }

  void run(List<Node> tests, Observer observer);

  /**
   * Whether its own annotations tell all that runs around a test, so that {@link #repeat} works.
   */
  default boolean isOrdinary(Node test) {
    return false;
  }

  /**
   * Sets a test's class up, runs the test once for each observer that {@code turns} gives, and
   * cleans up.
   *
   * @param ofClass gives the observer of all that is around the test
   */
  default void repeat(Node test, Supplier<Observer> ofClass, Supplier<Optional<Observer>> turns) {
    throw new UnsupportedOperationException();
  }
}
