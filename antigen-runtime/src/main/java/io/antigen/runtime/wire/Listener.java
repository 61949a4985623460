package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.http.HttpServer;
import io.antigen.runtime.traffic.Switchboard;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpCompliance;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;

/**
 * WireMock's server: a loopback port for each lane. WireMock's own would have one port, answer
 * {@code /__admin} itself, and rewrite headers.
 */
final class Listener implements HttpServer {
  /** The ports that are open. A client asks the selector about these too, when it connects. */
  static final Set<Integer> PORTS = ConcurrentHashMap.newKeySet();

  private static final int MOST_THREADS = 2_000;
  private static final int LONGEST_HEADERS = 256 << 10;

  private final Server server;
  private final HttpConfiguration http = new HttpConfiguration();
  private final Map<Integer, InetSocketAddress> addresses = new HashMap<>();

  Listener(Supplier<Switchboard> switchboard, Relay.Service service) {
    server =
        new Server(new QueuedThreadPool(MOST_THREADS, 2, 60_000, 0, null, null, ProxyThread::new));
    server.addBean(new ScheduledExecutorScheduler("antigen-timer", true));
    server.setHandler(new Relay(switchboard, service));
    ((QueuedThreadPool) server.getThreadPool()).setStopTimeout(0);
    http.setSendServerVersion(false);
    http.setSendDateHeader(false);
    http.setHeaderCacheCaseSensitive(true);
    http.setHeaderCacheSize(0);
    http.setRequestHeaderSize(LONGEST_HEADERS);
    http.setResponseHeaderSize(LONGEST_HEADERS);
    http.setHttpCompliance(HttpCompliance.LEGACY);
    http.setUriCompliance(UriCompliance.UNSAFE);
  }

  /** The lane's address. Its port is opened when it is first needed. */
  synchronized InetSocketAddress address(int lane) {
    return addresses.computeIfAbsent(lane, this::open);
  }

  private InetSocketAddress open(int lane) {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    ServerConnector connector = new ServerConnector(server, 0, 1, new HttpConnectionFactory(http));
    connector.setName(String.valueOf(lane));
    connector.setHost(loopback.getHostAddress());
    connector.setIdleTimeout(0);
    connector.setAcceptQueueSize(MOST_THREADS);
    server.addConnector(connector);
    attempt(connector::start);
    PORTS.add(connector.getLocalPort());
    return new InetSocketAddress(loopback, connector.getLocalPort());
  }

  @Override
  public void start() {
    attempt(server::start);
  }

  @Override
  public synchronized void stop() {
    attempt(server::stop);
    addresses.values().forEach(address -> PORTS.remove(address.getPort()));
  }

  @Override
  public boolean isRunning() {
    return server.isRunning();
  }

  @Override
  public int port() {
    return address(Switchboard.SHARED_LANE).getPort();
  }

  @Override
  public int httpsPort() {
    return -1;
  }

  private interface JettyAction {
    void run() throws Exception;
  }

  private static void attempt(JettyAction action) {
    try {
      action.run();
    } catch (Exception e) {
      throw new IllegalStateException("Antigen could not run its proxy on loopback: " + e, e);
    }
  }
}
