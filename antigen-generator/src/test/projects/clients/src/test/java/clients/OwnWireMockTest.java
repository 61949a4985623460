package clients;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import io.restassured.RestAssured;
import org.junit.jupiter.api.Test;

/** A project's own WireMock stays the version that it chose. */
class OwnWireMockTest {
  @Test
  void servesAStub() {
    assertThat(WireMockServer.class.getProtectionDomain().getCodeSource().getLocation().getPath())
        .endsWith("wiremock-standalone-3.7.0.jar");
    WireMockServer server =
        new WireMockServer(WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());
    server.start();
    try {
      server.stubFor(
          get("/things/WireMock").willReturn(okJson("{\"count\":5,\"name\":\"anvil\"}")));
      Running.check(
          RestAssured.get("http://127.0.0.1:" + server.port() + "/things/WireMock").asString());
    } finally {
      server.stop();
    }
  }
}
