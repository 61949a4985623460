package io.antigen.runtime.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.config.CoverageSettings;
import io.antigen.runtime.config.CoverageSettings.Documented;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.verdict.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CallCounterTest {
  private static final List<Documented> SPEC =
      Documented.parse(
          Documented.table(
              List.of(
                  new Documented(
                      "GET",
                      List.of("/api/orders/{orderId}"),
                      List.of("200", "4XX", "500", "default")),
                  new Documented("DELETE", List.of("/api/orders/{orderId}"), List.of("204")),
                  new Documented("GET", List.of("/api/health"), List.of()))));

  private final List<Exchange> exchanges = new ArrayList<>();

  private void call(String testClass, Request request, int status, String answer) {
    Node test =
        new Node(testClass, null, new TestName(testClass, "runs", ""), Node.Role.TEST, null);
    exchanges.add(
        new Exchange(
            exchanges.size(),
            List.of(test),
            request,
            Optional.of(new Response(status, "", Traffic.message(answer))),
            false));
  }

  private void callAFew() {
    call("A", Traffic.request("GET /api/orders/1", ""), 200, "{\"id\":1}");
    call("D", Traffic.request("GET /api/orders/2?x=y", ""), 200, "{\"id\":2}");
    call("D", Traffic.request("GET /api/orders/9", ""), 404, "");
    call("A", Traffic.request("GET /api/health", ""), 200, "");
    call(
        "A",
        Traffic.request("PUT /v2/users/3f2504e0-4f89-11d3-9a0c-0305e82c3301/cards/7", ""),
        204,
        "");
  }

  private Coverage count(CoverageSettings settings, Shard shard) {
    Recording recording = new Recording(List.of(), exchanges, Map.of());
    return CallCounter.count(settings, List.of(), recording, shard, recording.secrets(List.of()));
  }

  private List<String> calls(List<String> urls, boolean byPattern) {
    return count(
            new CoverageSettings(true, urls, List.of("*/health"), false, false, byPattern, SPEC),
            Shard.WHOLE)
        .calls()
        .stream()
        .map(
            calls ->
                calls.operation()
                    + " "
                    + calls.status()
                    + " x"
                    + calls.count()
                    + calls.example().response())
        .toList();
  }

  @Test
  void callsAreCountedByPatternOrByPathOnTheChosenServers() {
    callAFew();

    assertThat(calls(List.of(), true))
        .containsExactly(
            "GET /api/orders/{orderId} 200 x2",
            "GET /api/orders/{orderId} 404 x1",
            "PUT /v2/users/{id}/cards/{id} 204 x1");
    assertThat(calls(List.of("http://localhost:*/api/"), false))
        .containsExactly(
            "GET /api/orders/1 200 x1", "GET /api/orders/2 200 x1", "GET /api/orders/9 404 x1");
    assertThat(calls(List.of("http://localhost:80"), true)).isEmpty();
  }

  @Test
  void theSpecsUntestedOperationsAndStatusesAreFoundAndShardsAddUp() {
    callAFew();
    CoverageSettings settings =
        new CoverageSettings(true, List.of(), List.of("get /api/health/"), true, true, false, SPEC);
    Coverage whole = count(settings, Shard.WHOLE);
    Coverage second = count(settings, new Shard(2, 2));

    assertThat(whole.reach())
        .containsExactly(
            new Coverage.Reach("GET /api/orders/{orderId}", true, List.of("500")),
            new Coverage.Reach("DELETE /api/orders/{orderId}", false, List.of("204")));
    assertThat(second.calls()).isNotEmpty().hasSizeLessThan(whole.calls().size());
    assertThat(second.plus(count(settings, new Shard(1, 2)))).isEqualTo(whole);
  }

  @Test
  void bodiesHoldNoCredentialAndAreCutShort() {
    call(
        "A",
        Traffic.request("POST /a", "{\"user\":\"admin\",\"password\":\"admin\",\"pin\":\"123\"}"),
        200,
        "{\"token\":\"s3cr3t-t0k3n\",\"next\":\"/b?t=s3cr3t-t0k3n\",\"rows\":["
            + "{\"n\":1},".repeat(5_000)
            + "1]}");
    call(
        "A",
        Traffic.request(
            "POST /b/s3cr3t-t0k3n",
            "user=admin&password=admin",
            "Content-Type: application/x-www-form-urlencoded"),
        200,
        "<pwd>admin</pwd>");

    List<Coverage.Calls> calls =
        count(
                new CoverageSettings(true, List.of(), List.of(), true, true, true, List.of()),
                Shard.WHOLE)
            .calls();

    assertThat(calls.toString()).doesNotContain("s3cr3t");
    assertThat(calls.get(0).example().request())
        .isEqualToIgnoringWhitespace(
            "{\"user\": \"admin\", \"password\": [redacted], \"pin\": [redacted]}");
    assertThat(calls.get(0).example().response())
        .contains("\"n\": 1", "...")
        .hasSizeLessThan(2_200);
    assertThat(calls.get(1).example())
        .isEqualTo(
            new Coverage.Example(
                "A.runs",
                "user = \"admin\"\npassword = [redacted]",
                "(16 bytes that are not JSON)"));
  }
}
