package habits;

import static habits.Api.check;
import static habits.Api.thing;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Requests that leave from threads other than the test's. */
@Isolated
class ThreadsTest {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  @Test
  void sendsAsynchronously() {
    HttpRequest request = HttpRequest.newBuilder(URI.create(Api.URL + "/things/async")).build();
    assertThat(CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join().body())
        .contains("\"count\":5");
  }

  @Test
  void sendsFromAPool() {
    check(CompletableFuture.supplyAsync(() -> thing("pool")).join());
  }
}
