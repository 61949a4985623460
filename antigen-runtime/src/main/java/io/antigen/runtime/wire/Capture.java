package io.antigen.runtime.wire;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.replay.Replayer;
import io.antigen.runtime.tls.Interception;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's proxy selector while Antigen grades. It sends HTTP and HTTPS to the embedded WireMock.
 */
public final class Capture extends ProxySelector implements Replayer.Line, AutoCloseable {
  private static final List<Proxy> DIRECT = List.of(Proxy.NO_PROXY);

  /** No server can listen on port 0, so a connection through it is refused. */
  private static final InetSocketAddress NOWHERE =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  private final @Nullable ProxySelector original = ProxySelector.getDefault();
  private final Dialer dialer = new Dialer(original != null ? original : ProxySelector.of(null));
  private final Interception tls;

  /** The server that this thread was just sent to directly, to be refused by it. */
  private final ThreadLocal<String> refusing = new ThreadLocal<>();

  private final Set<Thread> abandoned = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean replaysStartedThreads = new AtomicBoolean();
  private final InheritableThreadLocal<Boolean> sealed =
      new InheritableThreadLocal<>() {
        @Override
        protected Boolean initialValue() {
          return false;
        }

        @Override
        protected Boolean childValue(Boolean parent) {
          replaysStartedThreads.compareAndSet(false, parent);
          return parent;
        }
      };

  private final UnaryOperator<Switchboard> guard;
  private volatile Switchboard switchboard;
  private volatile boolean closed;
  private @Nullable CompletableFuture<Gateway> gateway;

  private Capture(Switchboard first, UnaryOperator<Switchboard> guard, Supplier<Config> config) {
    this.guard = guard;
    switchboard = guard.apply(first);
    tls = new Interception(config);
  }

  /**
   * Becomes the JVM's default. Clients keep the selector that they were built with, so be early.
   */
  public static Capture install(
      Switchboard first, UnaryOperator<Switchboard> guard, Supplier<Config> config) {
    Capture capture = new Capture(first, guard, config);
    ProxySelector.setDefault(capture);
    return capture;
  }

  /** Starts WireMock in the background. The first request waits for it. */
  public void warmUp() {
    CompletableFuture<Gateway> unused = gateway();
  }

  private synchronized CompletableFuture<Gateway> gateway() {
    if (gateway == null) {

      gateway =
          CompletableFuture.supplyAsync(
              () -> new Gateway(() -> switchboard, dialer, tls),
              work -> new ProxyThread(work).start());
    }
    return gateway;
  }

  @Override
  public List<Proxy> select(URI uri) {
    Url origin = Url.originOf(uri);
    if (Thread.currentThread() instanceof ProxyThread || (closed && !sealed.get())) {
      return unchanged(uri);
    }
    Caller caller =
        switch (origin.scheme()) {
          case "http" -> Caller.HTTP_CLIENT;
          case "https" -> Caller.isGrpc() ? Caller.OTHER : Caller.HTTP_CLIENT;
          case "socket" -> isLastLeg(origin) ? Caller.NO_REQUEST : Caller.ofSocket();
          default -> Caller.OTHER;
        };
    if (abandoned.contains(Thread.currentThread()) || (closed && caller == Caller.HTTP_CLIENT)) {
      return refused(origin);
    }
    if (closed) {
      return unchanged(uri);
    }
    Switchboard current = switchboard;
    return switch (caller) {
      case NO_REQUEST -> DIRECT;
      case HTTP_CLIENT -> throughGateway(current, origin);
      case OTHER ->
          current.allows(current.lane(), new Unrecorded(origin, Unrecorded.Why.OWN_SOCKET))
              ? unchanged(uri)
              : refused(origin);
    };
  }

  /** A client that has been given its route asks again for the socket that it opens. */
  private boolean isLastLeg(Url origin) {
    boolean isRefusing = origin.address().equals(refusing.get());
    refusing.remove();
    return isRefusing
        || (origin.isLoopback()
            && (origin.port() == NOWHERE.getPort()
                || (!closed && gateway().join().listensOn(origin.port()))));
  }

  /**
   * A proxy cannot pass a refusal on, so a server that is not there is left to refuse for itself.
   */
  private List<Proxy> throughGateway(Switchboard current, Url origin) {
    Gateway started = gateway().join();
    int lane = current.lane();
    boolean isReal = current.isReal(origin);
    refusing.remove();
    // It writes a request differently for a proxy. Sent directly, it is caught at its socket
    // instead.
    if (isReal
        && !origin.scheme().equals("socket")
        && dialer.proxyFor(origin).type() == Proxy.Type.DIRECT
        && Caller.isApache4()) {
      return DIRECT;
    }
    if (current.connects(lane, !isReal || dialer.reaches(origin))) {
      return List.of(started.proxy(lane, origin));
    }
    if (!isReal) {
      return refused(origin);
    }
    refusing.set(origin.scheme().equals("socket") ? "" : origin.address());
    return DIRECT;
  }

  private List<Proxy> unchanged(URI uri) {
    return original != null ? original.select(uri) : DIRECT;
  }

  private static List<Proxy> refused(Url origin) {
    return List.of(
        new Proxy(origin.scheme().equals("socket") ? Proxy.Type.SOCKS : Proxy.Type.HTTP, NOWHERE));
  }

  @Override
  public void connectFailed(URI uri, SocketAddress proxy, IOException cause) {
    if (original != null && !NOWHERE.equals(proxy)) {
      original.connectFailed(uri, proxy, cause);
    }
  }

  @Override
  public void connect(Switchboard next) {
    switchboard = guard.apply(next);
  }

  @Override
  public void sealThisThread() {
    sealed.set(true);
  }

  @Override
  public void cutOff(Thread thread) {
    abandoned.add(thread);
  }

  /**
   * Stops WireMock and puts the JVM's selector back. If a replay left threads behind, such as a
   * shutdown hook, this one stays: it refuses those threads, and changes nothing for any other.
   */
  @Override
  public synchronized void close() {
    closed = true;
    if (ProxySelector.getDefault() == this && !replaysStartedThreads.get() && abandoned.isEmpty()) {
      ProxySelector.setDefault(original);
    }
    tls.close();
    dialer.close();
    if (gateway != null) {
      gateway.join().close();
    }
  }
}
