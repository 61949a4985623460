package io.antigen.generator.author;

import java.util.List;

/** What was wrong with the last attempt. No case has room for a rule or a fault. */
public sealed interface Feedback {
  /** Something to put right in the source with this class name. */
  record Problem(String className, String text) {}

  default List<Problem> problems() {
    return List.of();
  }

  /** There has been no attempt. */
  record None() implements Feedback {}

  /** The compiler or the allow-list refused it. */
  record DoesNotCompile(List<Problem> problems) implements Feedback {}

  record FailsAgainstApi(List<Problem> problems) implements Feedback {}

  /** It passes, and would also pass with this many wrong responses. */
  record TooWeak(int escapes) implements Feedback {}
}
