package habits;

import static org.hamcrest.Matchers.equalTo;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;

/** New values in a path, a query and a header. */
class RandomDataTest {
  @Test
  void expectsThemBack() {
    String key = UUID.randomUUID().toString();
    String query = "q" + ThreadLocalRandom.current().nextInt(1000);
    String trace = "t" + ThreadLocalRandom.current().nextInt(1000);
    Api.api()
        .header("Trace", trace)
        .queryParam("q", query)
        .get("/echo/" + key)
        .then()
        .body(
            "key", equalTo(key), "q", equalTo(query), "trace", equalTo(trace), "count", equalTo(5));
  }
}
