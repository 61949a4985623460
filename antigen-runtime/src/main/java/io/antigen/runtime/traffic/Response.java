package io.antigen.runtime.traffic;

import io.antigen.runtime.rule.Fault;
import java.util.Optional;
import java.util.stream.Stream;

/** What a server answered. */
public record Response(int status, String reason, Message message) {
  public Response with(Message other) {
    return new Response(status, reason, other);
  }

  /** This response with a fault in it. */
  public Response telling(Fault.Applied lie) {
    Message told = message;
    Optional<String> type =
        lie.before().isNull() && !lie.after().isNull()
            ? Optional.of("application/json")
            : lie.contentType()
                .map(other -> other + message.header("Content-Type").replaceFirst("^[^;]*", ""));
    if (type.isPresent()) {
      Stream<Header> kept = message.headers().stream().filter(header -> !header.is("Content-Type"));
      Header named = new Header("Content-Type", type.get());
      told = new Message(Stream.concat(kept, Stream.of(named)).toList(), message.body());
    }
    told = lie.after().equals(lie.before()) ? told : told.withText(lie.after().document());
    return new Response(lie.status().orElse(status), lie.status().isPresent() ? "" : reason, told);
  }
}
