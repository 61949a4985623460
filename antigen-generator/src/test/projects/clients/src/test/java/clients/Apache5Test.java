package clients;

import java.io.IOException;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.junit.jupiter.api.Test;
import org.springframework.web.client.RestClient;

class Apache5Test extends Running {
  private static final CloseableHttpClient CLIENT = HttpClients.createDefault();

  @Test
  void directly() throws IOException {
    check(CLIENT.execute(new HttpGet(url("Apache5")), new BasicHttpClientResponseHandler()));
  }

  @Test
  void underRestClient() {
    check(RestClient.create().get().uri(url("RestClient")).retrieve().body(String.class));
  }
}
