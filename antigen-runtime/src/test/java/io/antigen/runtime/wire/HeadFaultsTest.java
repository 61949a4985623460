package io.antigen.runtime.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault that has no mapping reaches a real client, from a recording and from a live server. */
class HeadFaultsTest {
  private static final String OK =
      "HTTP/1.1 200 OK\r\nContent-Type: application/json; charset=utf-8\r\nContent-Length: 7\r\n\r\n{\"n\":1}";

  private record Faulty(Fault fault, boolean isLive) implements Switchboard {
    @Override
    public Routing route(int lane, Request request) {
      Optional<Routing.Injection> injection =
          Optional.of(
              new Routing.Injection(
                  Optional.empty(),
                  fault,
                  (own, real) ->
                      real.telling(
                          own.applyTo(
                                  Observations.of(Operation.of("GET", "/"), request, real),
                                  Quantifier.ALL)
                              .orElseThrow())));
      return isLive
          ? new Routing.Forward(response -> {}, injection)
          : new Routing.Answer(
              Traffic.ok(
                  "{\"n\":1}",
                  "Content-Type: application/json; charset=utf-8",
                  "Content-Length: 7"),
              injection);
    }

    @Override
    public int lane() {
      return SHARED_LANE;
    }

    @Override
    public boolean isReal(Url origin) {
      return isLive;
    }

    @Override
    public boolean connects(int lane, boolean reachable) {
      return true;
    }

    @Override
    public boolean allows(int lane, Unrecorded traffic) {
      return false;
    }
  }

  private static String seen(String answer, Clause clause, boolean isLive) throws IOException {
    try (RawServer server = new RawServer(RawServer.always(answer));
        Capture capture =
            Capture.install(
                new Recorder(() -> false), board -> board, () -> new Config(List.of(), Map.of()))) {
      capture.connect(
          new Faulty(Formula.that(clause).faults(Set.of(Quantifier.ALL)).get(0), isLive));
      HttpURLConnection client =
          (HttpURLConnection)
              URI.create("http://127.0.0.1:" + server.port() + "/").toURL().openConnection();
      client.setReadTimeout(20_000);
      try (InputStream body = client.getInputStream()) {
        return client.getResponseCode()
            + " "
            + client.getContentType()
            + " "
            + new String(body.readAllBytes(), UTF_8);
      }
    }
  }

  private static Clause status(String real) {
    return Field.of(Operand.Head.STATUS_CODE, Field.Type.INTEGER, "200", "201")
        .is(Operator.IN, Operand.number(real));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachChangesItsOwnPartAlone(boolean isLive) throws IOException {
    Clause type =
        Field.of(Operand.Head.CONTENT_TYPE, Field.Type.STRING, "\"text/plain\"")
            .is(Operator.IN, Operand.text("application/json"));
    Clause body = Field.of("n", Field.Type.INTEGER).is(Operator.TYPE, Operand.text("integer"));
    assertThat(seen(OK, status("200"), isLive))
        .isEqualTo("201 application/json; charset=utf-8 {\"n\":1}");
    assertThat(seen(OK, type, isLive)).isEqualTo("200 text/plain; charset=utf-8 {\"n\":1}");
    assertThat(seen(OK, body, isLive))
        .isEqualTo("200 application/json; charset=utf-8 {\"n\":\"1\"}");
  }

  @Test
  void noContentBecomesAnEmptySuccessThatEnds() throws IOException {
    assertThat(seen("HTTP/1.1 204 No Content\r\n\r\n", status("204"), true)).isEqualTo("200 null ");
  }
}
