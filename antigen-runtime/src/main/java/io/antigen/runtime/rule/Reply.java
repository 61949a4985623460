package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;

/** One response, as a formula sees it. Two are different responses even if they say the same. */
public final class Reply {
  private final int status;
  private final Json body;

  /** {@code body} is JSON's null if there is none. */
  public Reply(int status, Json body) {
    this.status = status;
    this.body = body;
  }

  public int status() {
    return status;
  }

  public Json body() {
    return body;
  }

  public boolean isSuccess() {
    return status / 100 == 2;
  }
}
