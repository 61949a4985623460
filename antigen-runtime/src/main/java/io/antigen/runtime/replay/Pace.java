package io.antigen.runtime.replay;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Sharing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The shortcuts that replays may take. Those of the plain method are the defaults. */
public interface Pace extends AutoCloseable {
  Pace PLAIN = new Pace() {};

  /** A thread for replays to run on. */
  default Thread newThread(Runnable work) {
    return new Thread(work);
  }

  default Sharing sharing(Node test) {
    return Sharing.NONE;
  }

  /**
   * Which changes to a body these tests are proven not to see, provided that no one else does.
   *
   * @param senders the classes that send their requests
   */
  default Optional<Predicate<FieldPath>> unseenBy(List<Node> tests, Set<String> senders) {
    return Optional.empty();
  }

  @Override
  default void close() {}
}
