package io.antigen.runtime.wire;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Routing.Injection;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;

/**
 * One request on its way through WireMock, which serves it on one thread. Its URL and the headers
 * of both sides travel here, because WireMock refuses some URLs and merges, drops and adds headers.
 */
final class Call {
  /** What WireMock is told that every request is for. */
  static final String PLACEHOLDER_ORIGIN = "http://localhost";

  private static final ThreadLocal<Call> CURRENT = new ThreadLocal<>();

  private final Forwarding forwarding;
  private final Routing routing;
  private Optional<Response> baseline;
  private Optional<Response> faulty = Optional.empty();
  private Optional<Response> response = Optional.empty();

  Call(Forwarding forwarding, Routing routing) {
    this.forwarding = forwarding;
    this.routing = routing;
    baseline =
        routing instanceof Routing.Answer answer
            ? Optional.of(answer.baseline())
            : Optional.empty();
  }

  static Call current() {
    return CURRENT.get();
  }

  /** Is the current call while WireMock serves it. Gives the response, if there is one. */
  Optional<Response> during(Runnable serving) {
    CURRENT.set(this);
    try {
      serving.run();
      return response;
    } finally {
      CURRENT.remove();
      if (routing instanceof Routing.Forward forward) {
        forward.observer().accept(baseline);
      }
    }
  }

  /** The recorded answer, or the real server's once it has come. */
  Optional<Response> baseline() {
    return baseline;
  }

  /** Asks the real server. */
  Response fetch() throws IOException {
    baseline = Optional.of(forwarding.fetch(injection().isPresent()));
    return baseline.get();
  }

  Optional<Injection> injection() {
    if (routing instanceof Routing.Answer answer) {
      return answer.injection();
    }
    return routing instanceof Routing.Forward forward ? forward.injection() : Optional.empty();
  }

  /** The baseline with a fault in it, which may have changed its status and headers too. */
  Optional<Response> inject(Fault fault) {
    faulty = baseline.map(real -> injection().orElseThrow().apply().apply(fault, real));
    return faulty;
  }

  /** Takes what WireMock served. Its own error page for a dead server is not a response. */
  void respond(com.github.tomakehurst.wiremock.http.Response served) {
    byte[] body = Objects.requireNonNullElse(served.getBody(), new byte[0]);
    response =
        injection()
            .filter(planned -> planned.mapping().isEmpty())
            .flatMap(unmapped -> inject(unmapped.fault()))
            .or(
                () ->
                    faulty
                        .or(() -> baseline)
                        .map(real -> real.with(real.message().withBody(body))));
  }
}
