package io.antigen.runtime.traffic;

/** What a client sent. */
public record Request(String method, Url url, Message message) {
  /** The method and path. The query is left out, as it is where keys are often put. */
  @Override
  public String toString() {
    return method + " " + (url.path().isEmpty() ? url.address() : url.path());
  }
}
