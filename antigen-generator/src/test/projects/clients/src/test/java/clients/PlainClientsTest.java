package clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import okhttp3.OkHttpClient;
import okhttp3.ResponseBody;
import org.apache.http.client.methods.HttpGet;
import org.apache.http.impl.client.BasicResponseHandler;
import org.apache.http.impl.client.CloseableHttpClient;
import org.apache.http.impl.client.HttpClients;
import org.junit.jupiter.api.Test;
import retrofit2.Retrofit;
import retrofit2.http.GET;

/** The static clients keep their connections from the recorded run into the replays. */
class PlainClientsTest extends Running {
  private static final HttpClient JDK = HttpClient.newHttpClient();
  private static final OkHttpClient OK_HTTP = new OkHttpClient();
  private static final CloseableHttpClient APACHE_4 = HttpClients.createDefault();

  interface Service {
    @GET("Retrofit")
    retrofit2.Call<ResponseBody> thing();
  }

  @Test
  void restAssured() {
    check(RestAssured.get(url("RestAssured")).asString());
  }

  @Test
  void jdk() throws Exception {
    check(
        JDK.send(
                HttpRequest.newBuilder(URI.create(url("java.net.http"))).build(),
                HttpResponse.BodyHandlers.ofString())
            .body());
  }

  @Test
  void urlConnection() throws IOException {
    try (InputStream in = URI.create(url("HttpURLConnection")).toURL().openStream()) {
      check(new String(in.readAllBytes(), UTF_8));
    }
  }

  @Test
  void okHttp() throws IOException {
    check(
        OK_HTTP
            .newCall(new okhttp3.Request.Builder().url(url("OkHttp")).build())
            .execute()
            .body()
            .string());
  }

  @Test
  void retrofit() throws IOException {
    check(
        new Retrofit.Builder()
            .baseUrl(url(""))
            .build()
            .create(Service.class)
            .thing()
            .execute()
            .body()
            .string());
  }

  @Test
  void apache4() throws IOException {
    check(APACHE_4.execute(new HttpGet(url("Apache4")), new BasicResponseHandler()));
  }
}
