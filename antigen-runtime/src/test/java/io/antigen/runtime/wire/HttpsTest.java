package io.antigen.runtime.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.traffic.Unrecorded;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A remote host is a name that only a proxy of the test's own, on loopback, can reach. */
@Timeout(60)
class HttpsTest {
  private static final String HELLO =
      "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 5\r\n\r\nhello";
  private static final String REMOTE = "api.example.test";
  private static final char[] PASSWORD = "changeit".toCharArray();

  private static KeyStore selfSigned;

  private final ProxySelector original = ProxySelector.getDefault();
  private RawServer server;
  private RawServer corporateProxy;

  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("server.p12");
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-keyalg",
            "RSA",
            "-dname",
            "CN=server",
            "-ext",
            "san=dns:localhost,dns:" + REMOTE,
            "-storepass",
            "changeit",
            "-keystore",
            file.toString())
        .start()
        .waitFor();
    selfSigned = KeyStore.getInstance(file.toFile(), PASSWORD);
  }

  /** A context that has the server's key, and trusts it alone. */
  private static SSLContext context() throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(selfSigned, PASSWORD);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust().getTrustManagers(), null);
    return context;
  }

  private static SSLContext jvmTrust() throws Exception {
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, null, null);
    return context;
  }

  @BeforeEach
  void start() throws Exception {
    server =
        new RawServer(
            RawServer.listen(context().getServerSocketFactory()), RawServer.always(HELLO));
    corporateProxy =
        new RawServer(
            (request, client) -> {
              RawServer.write(
                  client, request.startsWith("CONNECT") ? "HTTP/1.1 200 OK\r\n\r\n" : HELLO);
              if (request.startsWith("CONNECT")) {
                try (Socket onward = new Socket(java.net.Proxy.NO_PROXY)) {
                  onward.connect(server.socket.getLocalSocketAddress());
                  HttpStream.splice(
                      new HttpStream(client.getInputStream(), client.getOutputStream()),
                      new HttpStream(onward.getInputStream(), onward.getOutputStream()),
                      () -> true);
                }
              }
            });
  }

  @AfterEach
  void stop() throws IOException {
    ProxySelector.setDefault(original);
    server.close();
    corporateProxy.close();
  }

  private void useCorporateProxy() {
    ProxySelector.setDefault(
        ProxySelector.of((InetSocketAddress) corporateProxy.socket.getLocalSocketAddress()));
  }

  private static String get(SSLContext context, String url) throws Exception {
    return HttpClient.newBuilder()
        .sslContext(context)
        .build()
        .send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString())
        .body();
  }

  private String local(String host) {
    return "https://" + host + ":" + server.port() + "/a";
  }

  @Test
  void aClientWithItsOwnTrustStoreIsRecorded() throws Exception {
    try (Captured captured = new Captured()) {
      assertThat(get(context(), local("localhost"))).isEqualTo("hello");
      assertThat(captured.exchanges())
          .singleElement()
          .satisfies(
              exchange -> assertThat(exchange.request().url()).hasToString(local("localhost")));
    }
  }

  @Test
  void aClientThatDoesNotTrustTheServerOrItsNameStillRefusesIt() throws Exception {
    try (Captured captured = new Captured()) {
      assertThatThrownBy(() -> get(jvmTrust(), local("localhost")))
          .isInstanceOf(SSLHandshakeException.class);
      assertThatThrownBy(() -> get(context(), local("127.0.0.1")))
          .isInstanceOf(SSLHandshakeException.class);
      assertThat(captured.exchanges()).isEmpty();
      assertThat(server.requests).isEmpty();
    }
  }

  @Test
  void aSelfSignedServerOffLoopbackIsRecordedOnlyOnTheUsersWord() throws Exception {
    useCorporateProxy();
    try (Captured captured = new Captured()) {
      assertThat(get(context(), "https://" + REMOTE)).isEqualTo("hello");
      assertThat(captured.exchanges()).isEmpty();
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.UNTRUSTED_CERTIFICATE);
    }
    try (Captured captured = new Captured(Map.of(Config.TLS_TRUST, "other, *.example.test"))) {
      assertThat(get(context(), "https://" + REMOTE)).isEqualTo("hello");
      assertThat(captured.exchanges()).hasSize(1);
    }
  }

  @Test
  void plainHttpStillGoesThroughTheCorporateProxy() throws Exception {
    useCorporateProxy();
    try (Captured captured = new Captured()) {
      assertThat(get(context(), "http://" + REMOTE + "/a")).isEqualTo("hello");
      assertThat(corporateProxy.requests)
          .singleElement()
          .asString()
          .startsWith("GET http://" + REMOTE + "/a ");
      assertThat(captured.exchanges()).hasSize(1);
    }
  }

  @Test
  void aClientCertificateStillReachesTheServer() throws Exception {
    server.close();
    SSLServerSocket demanding =
        (SSLServerSocket) RawServer.listen(context().getServerSocketFactory());
    demanding.setNeedClientAuth(true);
    server = new RawServer(demanding, RawServer.always(HELLO));
    try (Captured captured = new Captured()) {
      assertThat(get(context(), local("localhost"))).isEqualTo("hello");
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.CLIENT_CERTIFICATE);
    }
  }

  @Test
  void aTunnelThatIsStillOpenIsClosedToReplays() throws Exception {
    server.close();
    server =
        new RawServer(
            RawServer.listen(context().getServerSocketFactory()),
            (request, socket) -> {
              RawServer.write(socket, "HTTP/1.1 204 OK\r\n\r\n");
              if (socket.getInputStream().read() >= 0) {
                server.requests.add("a second request");
              }
            });
    try (Captured captured = new Captured(Map.of(Config.TLS_PASS_THROUGH, "localhost"))) {
      var client =
          new okhttp3.OkHttpClient.Builder()
              .sslSocketFactory(
                  context().getSocketFactory(), (X509TrustManager) trust().getTrustManagers()[0])
              .build();
      var request = new okhttp3.Request.Builder().url(local("localhost")).build();
      client.newCall(request).execute().close();
      captured.seal();
      assertThatThrownBy(() -> client.newCall(request).execute()).isInstanceOf(IOException.class);
      assertThat(server.requests).hasSize(1);
    }
  }

  private static TrustManagerFactory trust() throws Exception {
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(selfSigned);
    return trust;
  }

  @Test
  void aHostCanBeLeftAlone() throws Exception {
    try (Captured captured = new Captured(Map.of(Config.TLS_PASS_THROUGH, "localhost"))) {
      assertThat(get(context(), local("localhost"))).isEqualTo("hello");
      assertThat(captured.unrecorded()).containsExactly(Unrecorded.Why.PASSED_THROUGH);
    }
  }
}
