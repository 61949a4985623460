package io.antigen.runtime.catalogue;

/** Grading cannot start, for a reason that the user can mend. The message says how. */
public final class SetUpException extends RuntimeException {
  public SetUpException(String message) {
    super(message, null, false, false);
  }
}
