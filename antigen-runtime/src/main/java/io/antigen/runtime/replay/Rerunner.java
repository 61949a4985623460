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

  /** One run of one test. */
  record Turn(Node test, Observer observer) {}

  void run(List<Node> tests, Observer observer);

  /**
   * Whether its own annotations tell all that runs around a test, so that {@link #repeat} works.
   */
  default boolean isOrdinary(Node test) {
    return false;
  }

  /**
   * Sets the class of some tests up, runs one of them for each of the {@code turns}, and cleans up.
   *
   * @param ofClass gives the observer of all that is around the test
   */
  default void repeat(
      List<Node> tests, Supplier<Observer> ofClass, Supplier<Optional<Turn>> turns) {
    throw new UnsupportedOperationException();
  }
}
