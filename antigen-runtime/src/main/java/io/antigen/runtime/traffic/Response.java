package io.antigen.runtime.traffic;

import io.antigen.runtime.rule.Fault;
import java.util.stream.Stream;

/** What a server answered. */
public record Response(int status, String reason, Message message) {
  public Response with(Message other) {
    return new Response(status, reason, other);
  }

  /** This response with a fault in it. */
  public Response telling(Fault.Applied lie) {
    Message told = message;
    if (lie.before().isNull() && !lie.after().isNull()) {
      Stream<Header> kept = message.headers().stream().filter(header -> !header.is("Content-Type"));
      Header json = new Header("Content-Type", "application/json");
      told = new Message(Stream.concat(kept, Stream.of(json)).toList(), message.body());
    }
    told = lie.after().equals(lie.before()) ? told : told.withText(lie.after().document());
    return new Response(lie.status().orElse(status), lie.status().isPresent() ? "" : reason, told);
  }
}
