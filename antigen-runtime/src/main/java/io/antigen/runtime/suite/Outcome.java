package io.antigen.runtime.suite;

/** How one execution of a test or a container ended. */
public sealed interface Outcome {
  /** Nothing went wrong. */
  record Passed() implements Outcome {}

  /** Something was thrown. */
  record Failed(Failure failure) implements Outcome {}

  /** An assumption did not hold, or it was skipped. */
  record Aborted(String why) implements Outcome {}
}
