package clients;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.web.client.TestRestTemplate;
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.web.client.RestTemplate;

class SpringClientsTest extends Running {
  @Test
  void restTemplate() {
    check(new RestTemplate().getForObject(url("RestTemplate"), String.class));
  }

  @Test
  void testRestTemplate(@Autowired TestRestTemplate client) {
    check(client.getForObject("/things/TestRestTemplate", String.class));
  }

  @Test
  void webTestClient(@Autowired WebTestClient client) {
    client.get().uri(url("WebTestClient")).exchange().expectBody().jsonPath("count").isEqualTo(5);
  }
}
