package io.antigen.runtime.saved;

import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Unrecorded;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that holds one test class's recording. docs/offline.md describes it. A change that an
 * earlier release could not read needs a new {@link #FORMAT}, and a migration from this one.
 *
 * @param run the engine, which contains the class
 */
record SavedClass(int format, Step run) {
  static final int FORMAT = 1;

  /**
   * A test or a container.
   *
   * @param id JUnit's unique id
   * @param failed the message, if it failed
   * @param aborted the reason, if it was aborted
   * @param refused which of its connections the server refused, counted from 0
   */
  record Step(
      String id,
      String className,
      String method,
      String invocation,
      Node.Role role,
      @Nullable String failed,
      @Nullable String aborted,
      List<Integer> refused,
      List<Missed> unrecorded,
      List<Call> exchanges,
      List<Step> children) {
    Step {
      method = Objects.requireNonNullElse(method, "");
      invocation = Objects.requireNonNullElse(invocation, "");
    }

    /** Its class, unless that is gone. */
    Optional<Class<?>> testClass() {
      try {
        return Optional.of(
            Class.forName(className, false, Thread.currentThread().getContextClassLoader()));
      } catch (ClassNotFoundException gone) {
        return Optional.empty();
      }
    }

    Step withChildren(List<Step> others) {
      return new Step(
          id,
          className,
          method,
          invocation,
          role,
          failed,
          aborted,
          refused,
          unrecorded,
          exchanges,
          others);
    }
  }

  /** Traffic that could not be recorded. */
  record Missed(String origin, Unrecorded.Why why) {}

  /** An exchange. It has no response if the connection failed. */
  record Call(Side request, @Nullable Side response, boolean nested, boolean uncertain) {}

  /**
   * A request or a response.
   *
   * @param line the method and URL, or the status and reason
   * @param text the body in short pieces, so that a change shows as a small difference
   * @param base64 the body, if it is not text
   */
  record Side(String line, List<String> headers, List<String> text, @Nullable String base64) {}
}
