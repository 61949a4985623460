package io.antigen.generator.verify;

/** Ends a run before its plan is done. */
final class Halt extends RuntimeException {
  /** Why a run ends early. */
  enum Cause {
    BOUND,
    INTERRUPT,
    OUTAGE
  }

  final Cause reason;

  Halt(Cause reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }
}
