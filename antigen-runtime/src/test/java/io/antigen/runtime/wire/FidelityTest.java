package io.antigen.runtime.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Unrecorded;
import io.restassured.RestAssured;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.Security;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.RequestBody;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The same requests, with and without Antigen, must look the same to both ends. */
@Timeout(60)
class FidelityTest {
  private static final String OK = "HTTP/1.1 200 OK\r\n";
  private static final String CLOSE = "Connection: close\r\n";

  private static String sized(String head, String body) {
    return head + CLOSE + "Content-Length: " + body.length() + "\r\n\r\n" + body;
  }

  private static String compressed(String coding) {
    byte[] body =
        new Message(List.of(new Header("Content-Encoding", coding)), new byte[0])
            .withText("{\"a\":\"é\"}")
            .body();
    return sized(
        OK + "Content-Type: application/json\r\nContent-Encoding: " + coding + "\r\n",
        new String(body, StandardCharsets.ISO_8859_1));
  }

  private static final Map<String, String> RESPONSES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("/gzip", compressed("gzip")),
              Map.entry("/deflate", compressed("deflate")),
              Map.entry(
                  "/chunked",
                  OK + CLOSE + "Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"),
              Map.entry("/until-closed", OK + "Content-Type: text/plain\r\n\r\nabc"),
              Map.entry("/empty", "HTTP/1.1 204 Nothing Here\r\n" + CLOSE + "\r\n"),
              Map.entry("/binary", sized(OK + "Content-Type: image/png\r\n", "\u0089PNG\0\u00ff")),
              Map.entry(
                  "/latin",
                  sized(
                      OK + "content-TYPE: application/problem+json;charset=ISO-8859-1\r\n",
                      "{\"a\":\"é\",\"n\":9007199254740993}")),
              Map.entry("/moved", sized("HTTP/1.1 303 See Other\r\nLocation: /binary\r\n", "")),
              Map.entry(
                  "/repeated",
                  sized(
                      OK
                          + "Set-Cookie: a=1\r\nVary: x\r\nSet-Cookie: b=2\r\nVary: x\r\nKeep-Alive: timeout=5\r\n",
                      "{}")),
              Map.entry("/error", sized("HTTP/1.1 500 Oops\r\n", "no"))));

  private static final List<String> ODD_TARGETS =
      List.of("/a%2Fb//c/../d?q=a%20b&q=", "/__admin/mappings", "/%2e%2e/%00");

  /** Sends a request, and tells all that it saw of the response. */
  interface Client {
    String send(String url, byte[] body) throws Exception;
  }

  private static String seen(int status, Object headers, byte[] body) {
    return status + " " + headers + " " + new String(body, StandardCharsets.ISO_8859_1);
  }

  private static final Client REST_ASSURED =
      (url, body) -> {
        var request = RestAssured.given().urlEncodingEnabled(false).header("X-Twice", "1", "1");
        var response =
            body.length == 0
                ? request.get(url)
                : request
                    .contentType("multipart/mixed; boundary=b")
                    .multiPart("f", "f.bin", body)
                    .post(url);
        return seen(
            response.statusCode(),
            response.statusLine() + response.headers().asList(),
            response.asByteArray());
      };

  private static final Client JDK =
      (url, body) -> {
        HttpRequest request =
            HttpRequest.newBuilder(URI.create(url))
                .PUT(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        var response =
            HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request, HttpResponse.BodyHandlers.ofByteArray());
        return seen(response.statusCode(), response.headers().map(), response.body());
      };

  @SuppressWarnings("deprecation") // URI refuses the raw bar that this client can send.
  private static final Client URL_CONNECTION =
      (url, body) -> {
        HttpURLConnection connection =
            (HttpURLConnection)
                new URL(url + (url.contains("?") ? "&bar=|" : "?bar=|")).openConnection();
        if (body.length > 0) {
          connection.setDoOutput(true);
          connection.setChunkedStreamingMode(0);
          connection.setInstanceFollowRedirects(false);
          connection.getOutputStream().write(body);
        }
        InputStream in =
            connection.getResponseCode() < 400
                ? connection.getInputStream()
                : connection.getErrorStream();
        return seen(
            connection.getResponseCode(),
            new HashMap<>(connection.getHeaderFields()),
            in.readAllBytes());
      };

  private static final Client OK_HTTP =
      (url, body) -> {
        var request =
            new okhttp3.Request.Builder()
                .url(url)
                .post(RequestBody.create(body, MediaType.get("application/octet-stream")))
                .build();
        try (var response = new OkHttpClient().newCall(request).execute()) {
          return seen(
              response.code(), response.message() + response.headers(), response.body().bytes());
        }
      };

  static Stream<Arguments> clients() {
    return Stream.of(
        Arguments.of("RestAssured", REST_ASSURED),
        Arguments.of("java.net.http", JDK),
        Arguments.of("HttpURLConnection", URL_CONNECTION),
        Arguments.of("OkHttp", OK_HTTP));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("clients")
  void bothEndsSeeTheSameBytes(String name, Client client) throws Exception {
    RawServer.Script script =
        (request, socket) ->
            RawServer.write(
                socket, RESPONSES.getOrDefault(request.split("[ ?]", 3)[1], sized(OK, "other")));
    try (RawServer server = new RawServer(script)) {
      Callable<List<String>> all =
          () -> {
            server.requests.clear();
            List<String> log = new ArrayList<>();
            for (String target :
                Stream.concat(RESPONSES.keySet().stream(), ODD_TARGETS.stream()).toList()) {
              for (byte[] body : List.of(new byte[0], new byte[] {0, -1, '\r', '\n'})) {
                log.add(client.send("http://localhost:" + server.port() + target, body));
              }
            }
            log.addAll(server.requests);
            return log;
          };
      List<String> plain = all.call();
      try (Captured captured = new Captured()) {
        assertThat(all.call()).containsExactlyElementsOf(plain);
        assertThat(captured.exchanges()).hasSameSizeAs(server.requests);
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("clients")
  void aRefusedConnectionIsStillRefused(String name, Client client) throws IOException {
    RawServer gone = new RawServer(RawServer.always(""));
    gone.close();
    try (Captured captured = new Captured()) {
      assertThatThrownBy(() -> client.send("http://localhost:" + gone.port() + "/", new byte[0]))
          .isInstanceOf(ConnectException.class);
      assertThat(captured.exchanges()).isEmpty();
    }
  }

  @Test
  void anEventArrivesWhileItsStreamIsOpen() throws Exception {
    RawServer.Script endless =
        (request, socket) -> {
          RawServer.write(
              socket,
              OK
                  + "Content-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n9\r\ndata: 1\n\n\r\n");
          socket.getInputStream().readAllBytes();
        };
    try (RawServer server = new RawServer(endless);
        Captured captured = new Captured()) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create("http://localhost:" + server.port())).build();
      try (InputStream events =
          HttpClient.newHttpClient()
              .send(request, HttpResponse.BodyHandlers.ofInputStream())
              .body()) {
        assertThat(new BufferedReader(new InputStreamReader(events, UTF_8)).readLine())
            .isEqualTo("data: 1");
        assertThat(captured.exchanges()).isEmpty();
      }
    }
  }

  @Test
  void aBodyTooLargeToRecordArrivesWhole() throws Exception {
    String body = "7".repeat(Message.MOST_BYTES + 5);
    try (RawServer server = new RawServer(RawServer.always(sized(OK, body)));
        Captured captured = new Captured()) {
      assertThat(JDK.send("http://localhost:" + server.port(), new byte[0]).endsWith(" " + body))
          .isTrue();
      assertThat(captured.exchanges()).allMatch(exchange -> exchange.response().isEmpty());
    }
  }

  @Test
  void anUploadTooLargeToRecordArrivesWhole() throws Exception {
    try (RawServer server = new RawServer(RawServer.always(sized(OK, "got it")));
        Captured captured = new Captured()) {
      assertThat(
              JDK.send("http://localhost:" + server.port(), new byte[Message.MOST_BYTES + 20_000]))
          .endsWith("got it");
      assertThat(server.requests.get(0).endsWith("\n" + "\0".repeat(Message.MOST_BYTES + 20_000)))
          .isTrue();
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.ENDLESS);
    }
  }

  @Test
  void theStatusArrivesThoughTheBodyIsCutShort() throws Exception {
    try (RawServer server = new RawServer(RawServer.always(OK + "Content-Length: 9\r\n\r\nabc"));
        Captured captured = new Captured()) {
      assertThat(
              ((HttpURLConnection)
                      URI.create("http://localhost:" + server.port()).toURL().openConnection())
                  .getResponseCode())
          .isEqualTo(200);
      assertThat(server.requests).hasSize(1);
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.ENDLESS);
    }
  }

  @Test
  void aWebSocketPassesThrough() throws Exception {
    MessageDigest sha1 = MessageDigest.getInstance("SHA-1");
    RawServer.Script greeting =
        (request, socket) -> {
          String key =
              request.replaceAll("(?s).*Sec-WebSocket-Key: (\\S+).*", "$1")
                  + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
          String accept = Base64.getEncoder().encodeToString(sha1.digest(key.getBytes(UTF_8)));
          RawServer.write(
              socket,
              "HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                  + accept
                  + "\r\n\r\n");
          socket.getInputStream().readNBytes(8);
          RawServer.write(socket, "\u0081\2ho");
          socket.getInputStream().readAllBytes();
        };
    CompletableFuture<String> heard = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            heard.complete(text.toString());
            return null;
          }
        };
    try (RawServer server = new RawServer(greeting);
        Captured captured = new Captured()) {
      HttpClient.newHttpClient()
          .newWebSocketBuilder()
          .buildAsync(URI.create("ws://localhost:" + server.port()), listener)
          .join()
          .sendText("hi", true)
          .join();
      assertThat(heard.get()).isEqualTo("ho");
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.NOT_HTTP);
    }
  }

  @Test
  void theJvmGetsItsDefaultsBack() {
    ProxySelector selector = ProxySelector.getDefault();
    Object[] providers = Security.getProviders();
    new Captured().close();
    assertThat(ProxySelector.getDefault()).isSameAs(selector);
    assertThat((Object[]) Security.getProviders()).isEqualTo(providers);
  }
}
