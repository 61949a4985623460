package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sends one request. It follows no redirect, and reads only so much for so long. */
final class Transport implements AutoCloseable {
  private static final int MOST_BYTES = 16 << 20;

  private static final Duration STALL = Duration.ofMillis(35);
  private static final int MOST_STALLS = 5;

  /** How many GETs in a row were slow. At the most, connections are no longer kept. */
  private final AtomicInteger stalls = new AtomicInteger();

  private final ExecutorService senders =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "antigen-verify");
            thread.setDaemon(true);
            return thread;
          });
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).executor(senders).build();
  private final Duration timeout;
  private final boolean isLocal;

  Transport(Duration timeout, boolean isLocal) {
    this.timeout = timeout;
    this.isLocal = isLocal;
  }

  Answer send(URI url, Call call, Map<String, String> headers) throws InterruptedException {
    boolean isQuick =
        isLocal
            && url.getScheme().equals("http")
            && switch (call.method()) {
              case "GET" -> true;
              case "DELETE" -> isStalling();
              case "POST", "PUT" -> isStalling() && call.payload().isPresent();
              default -> false;
            };
    Future<Answer> answer =
        senders.submit(() -> isQuick ? connect(url, call, headers) : exchange(url, call, headers));
    String late = "no answer within " + timeout.toSeconds() + " s";
    try {
      return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      answer.cancel(true);
      return Answer.missing(Answer.NONE, late);
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      if (cause instanceof HttpRetryException challenge) {
        return new Answer(challenge.responseCode(), "", name -> Optional.empty());
      } else if (cause instanceof SocketTimeoutException) {
        return Answer.missing(Answer.NONE, late);
      } else if (cause instanceof ConnectException || cause instanceof SSLException) {
        return Answer.missing(Answer.NONE, "no connection (" + cause + ")");
      }
      return Answer.missing(
          cause instanceof IOException ? Answer.GARBLED : Answer.NONE,
          "no HTTP answer (" + cause + ")");
    }
  }

  private Answer exchange(URI url, Call call, Map<String, String> headers)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(url)
            .method(
                call.method(),
                call.payload().map(BodyPublishers::ofString).orElseGet(BodyPublishers::noBody));
    headers.forEach(request::header);
    HttpResponse<InputStream> response =
        http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
    return new Answer(response.statusCode(), read(response.body()), response.headers()::firstValue);
  }

  private boolean isStalling() {
    return stalls.get() >= MOST_STALLS;
  }

  /**
   * Many development servers stall for 40 ms on a connection that is used again. HttpClient cannot
   * be told to close its connections. This one can, but it cannot PATCH.
   */
  private Answer connect(URI url, Call call, Map<String, String> headers) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
    connection.setInstanceFollowRedirects(false);
    connection.setReadTimeout((int) timeout.toMillis());
    connection.setRequestMethod(call.method());
    if (isStalling()) {
      connection.setRequestProperty("Connection", "close");
    }
    headers.forEach(connection::setRequestProperty);
    long start = System.nanoTime();
    if (call.payload().isPresent()) {
      byte[] payload = call.payload().get().getBytes(UTF_8);
      // A body that is streamed is never sent a second time.
      connection.setFixedLengthStreamingMode(payload.length);
      connection.setDoOutput(true);
      connection.getOutputStream().write(payload);
      connection.getOutputStream().close();
    }
    int status = connection.getResponseCode();
    if (status < 0) {
      throw new IOException("Invalid status line");
    }
    String body = read(status < 400 ? connection.getInputStream() : connection.getErrorStream());
    boolean isSlow = System.nanoTime() - start > STALL.toNanos();
    stalls.updateAndGet(
        count -> isSlow || count >= MOST_STALLS ? Math.min(count + 1, MOST_STALLS) : 0);
    return new Answer(status, body, name -> Optional.ofNullable(connection.getHeaderField(name)));
  }

  private static String read(@Nullable InputStream body) throws IOException {
    try (body) {
      byte[] bytes = body == null ? new byte[0] : body.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new IllegalStateException("The body is over 16 MiB");
      }
      return new String(bytes, UTF_8);
    }
  }

  @Override
  public void close() {
    senders.shutdownNow();
  }
}
