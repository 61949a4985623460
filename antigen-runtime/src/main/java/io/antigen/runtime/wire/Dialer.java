package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Opens connections to real servers, through the proxy that the JVM had, if any. */
final class Dialer implements AutoCloseable {
  /** The client's own time-out does not run while the selector waits, so the wait is short. */
  private static final int PROBE_MILLIS = 500;

  private static final Duration LONGEST_PARKING = Duration.ofSeconds(1);

  private final ProxySelector proxies;
  private final Map<String, Socket> parked = new ConcurrentHashMap<>();

  Dialer(ProxySelector proxies) {
    this.proxies = proxies;
  }

  /** The proxy that the JVM would use. A client that never asked for one goes without. */
  Proxy proxyFor(Url origin) {
    return origin.scheme().equals("socket")
        ? Proxy.NO_PROXY
        : proxies.select(URI.create(origin.origin())).get(0);
  }

  /**
   * Whether the server takes a connection. That one is kept for the request that is about to come,
   * so that the server sees no more connections than requests.
   */
  boolean reaches(Url origin) {
    String key = key(origin);
    if (proxyFor(origin).type() != Proxy.Type.DIRECT || parked.containsKey(key)) {
      return true;
    }
    try {
      Socket socket = connect(origin, Proxy.NO_PROXY, PROBE_MILLIS);
      if (parked.putIfAbsent(key, socket) != null) {
        socket.close();
      }
      CompletableFuture.delayedExecutor(
              LONGEST_PARKING.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
          .execute(() -> unpark(key, socket));
      return true;
    } catch (SocketTimeoutException slow) {
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  private void unpark(String key, Socket socket) {
    if (parked.remove(key, socket)) {
      Listener.closeQuietly(socket);
    }
  }

  /** A connection to the server itself, tunnelled if there is a proxy. */
  Socket open(Url origin) throws IOException {
    Socket ready = parked.remove(key(origin));
    return ready != null ? ready : connect(origin, proxyFor(origin), 0);
  }

  /** A connection to an HTTP proxy, which takes plain requests with their whole URLs. */
  Socket open(Proxy proxy) throws IOException {
    InetSocketAddress address = (InetSocketAddress) proxy.address();
    return connect(
        new Url("socket", address.getHostString(), address.getPort(), "", ""), Proxy.NO_PROXY, 0);
  }

  private static Socket connect(Url origin, Proxy proxy, int timeoutMillis) throws IOException {
    Socket socket = new Socket(proxy);
    try {
      boolean direct = proxy.type() == Proxy.Type.DIRECT;
      socket.connect(
          direct
              ? new InetSocketAddress(origin.host(), origin.port())
              : InetSocketAddress.createUnresolved(origin.host(), origin.port()),
          timeoutMillis);
      socket.setTcpNoDelay(true);
      return socket;
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  private static String key(Url origin) {
    return origin.host() + ":" + origin.port();
  }

  @Override
  public void close() {
    parked.forEach(this::unpark);
  }
}
