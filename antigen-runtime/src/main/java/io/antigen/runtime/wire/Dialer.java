package io.antigen.runtime.wire;

import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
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

  /** Tries each of a name's addresses, as clients do: localhost may be served on IPv6 alone. */
  private static Socket connect(Url origin, Proxy proxy, int timeoutMillis) throws IOException {
    if (proxy.type() != Proxy.Type.DIRECT) {
      return connect(
          InetSocketAddress.createUnresolved(origin.host(), origin.port()), proxy, timeoutMillis);
    }
    Iterator<InetAddress> addresses = List.of(InetAddress.getAllByName(origin.host())).iterator();
    while (true) {
      try {
        return connect(
            new InetSocketAddress(addresses.next(), origin.port()), proxy, timeoutMillis);
      } catch (SocketException refused) {
        if (!addresses.hasNext()) {
          throw refused;
        }
      }
    }
  }

  private static Socket connect(InetSocketAddress address, Proxy proxy, int timeoutMillis)
      throws IOException {
    Socket socket = new Socket(proxy);
    try {
      socket.connect(address, timeoutMillis);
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
