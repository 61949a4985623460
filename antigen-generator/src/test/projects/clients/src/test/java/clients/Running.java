package clients;

import static org.assertj.core.api.Assertions.assertThat;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** Starts the API, over HTTPS if it has been given a key store. */
@SpringBootTest(
    webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
    properties = "server.address=127.0.0.1")
abstract class Running {
  @LocalServerPort int port;

  @Value("${server.ssl.key-store:}")
  String keyStore = "";

  String url(String client) {
    return (keyStore.isEmpty() ? "http" : "https") + "://localhost:" + port + "/things/" + client;
  }

  static void check(String body) {
    assertThat(body).contains("\"count\":5");
  }
}
