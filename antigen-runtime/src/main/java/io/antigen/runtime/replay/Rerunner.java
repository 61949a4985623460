package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import java.util.List;
import java.util.function.Function;

/** Runs recorded tests again, in order and on the calling thread, with their whole lifecycle. */
@FunctionalInterface
public interface Rerunner {
  /** Hears of each node by its unique id. */
  interface Observer {
    void started(String id);

    void finished(String id, Function<Node, Outcome> outcome);
  }

  void run(List<Node> tests, Observer observer);
}
