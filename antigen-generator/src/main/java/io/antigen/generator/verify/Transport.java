package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;

/** Sends one request, once. It follows no redirect, and reads only so much for so long. */
final class Transport implements AutoCloseable {
  private static final int MOST_BYTES = 16 << 20;

  private final ExecutorService senders =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "antigen-verify");
            thread.setDaemon(true);
            return thread;
          });

  /**
   * A connection is never used again. One that the server has dropped would look like a service
   * that broke down, and many development servers stall for 40 ms on a second request.
   */
  private final CloseableHttpClient http =
      HttpClients.custom()
          .useSystemProperties()
          .setConnectionReuseStrategy((request, response, context) -> false)
          .setDefaultRequestConfig(
              RequestConfig.custom()
                  .setAuthenticationEnabled(false)
                  .setProtocolUpgradeEnabled(false)
                  .build())
          .disableAutomaticRetries()
          .disableContentCompression()
          .disableCookieManagement()
          .disableRedirectHandling()
          .build();

  private final Duration timeout;

  Transport(Duration timeout) {
    this.timeout = timeout;
  }

  /** An interrupt does not end the wait: the answer may name an object that has to be removed. */
  Answer send(URI url, Call call, Map<String, String> headers) {
    HttpUriRequestBase request = new HttpUriRequestBase(call.method(), url);
    request.addHeader("Connection", "close");
    headers.forEach(request::addHeader);
    call.payload()
        .ifPresent(
            payload -> request.setEntity(new ByteArrayEntity(payload.getBytes(UTF_8), null)));
    Answer answer =
        CompletableFuture.supplyAsync(() -> exchange(request), senders)
            .exceptionally(thrown -> broken(Answer.NONE, requireNonNull(thrown.getCause())))
            .completeOnTimeout(
                Answer.missing(Answer.NONE, "no answer within " + timeout.toSeconds() + " s"),
                timeout.toMillis(),
                TimeUnit.MILLISECONDS)
            .join();
    request.cancel();
    return answer;
  }

  private Answer exchange(HttpUriRequestBase request) {
    try {
      return http.execute(request, Transport::read);
    } catch (ConnectException | UnknownHostException | SSLException e) {
      return Answer.missing(Answer.NONE, "no connection (" + e.getMessage() + ")");
    } catch (IOException e) {
      return broken(Answer.GARBLED, e);
    }
  }

  private static Answer broken(int status, Throwable cause) {
    return Answer.missing(status, "no HTTP answer (" + cause.getMessage() + ")");
  }

  private static Answer read(ClassicHttpResponse response) throws IOException {
    byte[] body =
        response.getEntity() == null
            ? new byte[0]
            : response.getEntity().getContent().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      throw new IllegalStateException("The body is over 16 MiB");
    }
    return new Answer(
        response.getCode(),
        new String(body, UTF_8),
        name -> Optional.ofNullable(response.getFirstHeader(name)).map(Header::getValue));
  }

  @Override
  public void close() {
    senders.shutdownNow();
    http.close(CloseMode.IMMEDIATE);
  }
}
