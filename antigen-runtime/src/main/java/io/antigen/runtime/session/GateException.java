package io.antigen.runtime.session;

/** The gate failed. That is no fault in any code, so there is no stack trace. */
public final class GateException extends AssertionError {
  public GateException(String message) {
    super(message);
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
