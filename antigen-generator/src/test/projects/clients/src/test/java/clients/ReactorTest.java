package clients;

import io.restassured.RestAssured;
import org.junit.jupiter.api.Test;
import org.springframework.web.reactive.function.client.WebClient;

/** Its second request cannot be sealed off, and comes from a helper. It must not be replayed. */
class ReactorTest extends Running {
  private static final class Reactive {
    static String get(String url) {
      return WebClient.create().get().uri(url).retrieve().bodyToMono(String.class).block();
    }
  }

  @Test
  void mixesClients() {
    check(RestAssured.get(url("RestAssured")).asString());
    check(Reactive.get(url("Reactor")));
  }
}
