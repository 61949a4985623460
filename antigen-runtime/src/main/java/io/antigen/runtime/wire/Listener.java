package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.http.HttpServer;
import io.antigen.runtime.traffic.Switchboard;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/**
 * WireMock's server: loopback ports for each lane. WireMock's own would have one port, answer
 * {@code /__admin} itself, rewrite headers, and refuse SOCKS and plain HTTP in a tunnel.
 */
final class Listener implements HttpServer {
  private static final int BACKLOG = 1_000;

  /** One port: for the clients of a lane that speak to an HTTP proxy, or to a SOCKS proxy. */
  record Door(int lane, boolean socks) {}

  /** Serves one connection, on a thread of its own. */
  interface Host {
    void receive(Door door, Socket client) throws IOException;
  }

  private final Host host;
  private final Map<Door, InetSocketAddress> addresses = new ConcurrentHashMap<>();
  private final Set<Closeable> open = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool(ProxyThread::new);

  Listener(Host host) {
    this.host = host;
  }

  /** A door's address. Its port is opened when it is first needed. */
  InetSocketAddress address(Door door) {
    return addresses.computeIfAbsent(door, this::open);
  }

  boolean listensOn(int port) {
    return addresses.values().stream().anyMatch(address -> address.getPort() == port);
  }

  private InetSocketAddress open(Door door) {
    try {
      ServerSocket server = new ServerSocket(0, BACKLOG, InetAddress.getLoopbackAddress());
      open.add(server);
      threads.execute(() -> accept(door, server));
      return (InetSocketAddress) server.getLocalSocketAddress();
    } catch (IOException e) {
      throw new UncheckedIOException("Antigen cannot listen on loopback", e);
    }
  }

  /**
   * Serves the next client itself, and leaves the waiting to another thread: that saves a wake-up.
   */
  private void accept(Door door, ServerSocket server) {
    try {
      Socket client = server.accept();
      open.add(client);
      threads.execute(() -> accept(door, server));
      serve(door, client);
    } catch (IOException | RejectedExecutionException stopped) {
      // Closing the socket is how the waiting is ended.
    }
  }

  private void serve(Door door, Socket client) {
    try (client) {
      client.setTcpNoDelay(true);
      host.receive(door, client);
    } catch (IOException broken) {
      // The client sees its connection close, as it would have without a proxy.
    } finally {
      open.remove(client);
    }
  }

  static void closeQuietly(Closeable socket) {
    try {
      socket.close();
    } catch (IOException ignored) {
      // It is of no more use either way.
    }
  }

  @Override
  public void start() {}

  @Override
  public void stop() {
    threads.shutdown();
    open.forEach(Listener::closeQuietly);
  }

  @Override
  public boolean isRunning() {
    return !threads.isShutdown();
  }

  @Override
  public int port() {
    return address(new Door(Switchboard.SHARED_LANE, false)).getPort();
  }

  @Override
  public int httpsPort() {
    return -1;
  }
}
