package io.antigen.runtime.traffic;

/** What a server answered. */
public record Response(int status, String reason, Message message) {
  public Response with(Message other) {
    return new Response(status, reason, other);
  }
}
