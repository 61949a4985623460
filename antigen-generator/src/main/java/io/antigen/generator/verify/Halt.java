package io.antigen.generator.verify;

/** Ends a run before its plan is done. */
final class Halt extends RuntimeException {
  /** Whether a limit on requests or time ended it, and not an interrupt or an outage. */
  final boolean isAtBound;

  private Halt(String message, boolean isAtBound) {
    super(message, null, false, false);
    this.isAtBound = isAtBound;
  }

  Halt(String message) {
    this(message, false);
  }

  static Halt atBound(String option, long value) {
    return new Halt("The run reached " + option + " " + value + ".", true);
  }
}
