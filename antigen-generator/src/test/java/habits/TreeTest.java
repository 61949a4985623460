package habits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

/** The JDK's client, with one field read from Jackson's tree. */
class TreeTest {
  private static JsonNode thing(String kind) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(URI.create(Api.URL + "/things/" + kind)).build();
    return new ObjectMapper()
        .readTree(
            HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
  }

  @Test
  void readsTheCount() throws Exception {
    assertThat(thing("tree").get("count").asInt()).isEqualTo(5);
  }
}
