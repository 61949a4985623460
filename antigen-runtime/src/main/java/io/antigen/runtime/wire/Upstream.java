package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.http.client.HttpClient;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.ProxySelector;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.net.URIAuthority;
import org.apache.hc.core5.util.Timeout;

/**
 * WireMock's client for the real server. It sends a request once, as the test's client wrote it.
 */
final class Upstream implements HttpClient, AutoCloseable {
  private final CloseableHttpClient client;

  /** {@code proxies} is the selector that the JVM had, so that a corporate proxy is still used. */
  Upstream(ProxySelector proxies) {
    client =
        HttpClients.custom()
            .disableAuthCaching()
            .disableAutomaticRetries()
            .disableContentCompression()
            .disableCookieManagement()
            .disableDefaultUserAgent()
            .disableRedirectHandling()
            .setRoutePlanner(new SystemDefaultRoutePlanner(proxies))
            // A kept connection can go stale, and a request that fails on it cannot safely be
            // resent.
            .setConnectionReuseStrategy((request, response, context) -> false)
            .setDefaultRequestConfig(
                RequestConfig.custom()
                    .setAuthenticationEnabled(false)
                    .setProtocolUpgradeEnabled(false)
                    .build())
            .setConnectionManager(
                PoolingHttpClientConnectionManagerBuilder.create()
                    .setTlsSocketStrategy(
                        (socket, target, port, attachment, context) -> {
                          throw new IOException("Only plain HTTP comes through the proxy");
                        })
                    .setMaxConnTotal(Integer.MAX_VALUE)
                    .setMaxConnPerRoute(Integer.MAX_VALUE)
                    .setDefaultConnectionConfig(
                        ConnectionConfig.custom().setSocketTimeout(Timeout.INFINITE).build())
                    .build())
            .build();
  }

  @Override
  public com.github.tomakehurst.wiremock.http.Response execute(
      com.github.tomakehurst.wiremock.http.Request placeholder) throws IOException {
    Call call = Call.current();
    Response response = client.execute(outgoing(call.request()), Upstream::incoming);
    call.answeredUpstream(response);
    return com.github.tomakehurst.wiremock.http.Response.response()
        .status(response.status())
        .body(response.message().body())
        .build();
  }

  private static ClassicHttpRequest outgoing(Request request) {
    Url url = request.url();
    ClassicHttpRequest outgoing =
        new BasicClassicHttpRequest(
            request.method(),
            url.scheme(),
            new URIAuthority(url.host(), url.port()),
            url.path() + url.query());
    Message message = request.message();
    for (Header header : message.headers()) {
      if (header.is(CONTENT_LENGTH) || header.is(TRANSFER_ENCODING)) {
        outgoing.setEntity(new ByteArrayEntity(message.body(), null, header.is(TRANSFER_ENCODING)));
      } else {
        outgoing.addHeader(header.name(), header.value());
      }
    }
    return outgoing;
  }

  private static Response incoming(ClassicHttpResponse response) throws IOException {
    List<Header> headers =
        Arrays.stream(response.getHeaders())
            .map(header -> new Header(header.getName(), header.getValue()))
            .filter(header -> !header.isHopByHop())
            .toList();
    byte[] body =
        response.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(response.getEntity());
    return new Response(
        response.getCode(),
        Objects.requireNonNullElse(response.getReasonPhrase(), ""),
        new Message(headers, body));
  }

  @Override
  public void close() {
    client.close(CloseMode.IMMEDIATE);
  }
}
