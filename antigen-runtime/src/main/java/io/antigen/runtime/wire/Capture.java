package io.antigen.runtime.wire;

import io.antigen.runtime.replay.Replayer;
import io.antigen.runtime.traffic.Switchboard;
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
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The JVM's proxy selector while Antigen grades. It sends plain HTTP to the embedded WireMock. */
public final class Capture extends ProxySelector implements Replayer.Line, AutoCloseable {
  private static final List<Proxy> DIRECT = List.of(Proxy.NO_PROXY);

  /** No server can listen on port 0, so a connection through it is refused. */
  private static final InetSocketAddress NOWHERE =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  private final @Nullable ProxySelector original = ProxySelector.getDefault();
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

  private Capture(Switchboard first, UnaryOperator<Switchboard> guard) {
    this.guard = guard;
    switchboard = guard.apply(first);
  }

  /**
   * Becomes the JVM's default. Clients keep the selector that they were built with, so be early.
   */
  public static Capture install(Switchboard first, UnaryOperator<Switchboard> guard) {
    Capture capture = new Capture(first, guard);
    ProxySelector.setDefault(capture);
    return capture;
  }

  /** Starts WireMock in the background. The first request waits for it. */
  public void warmUp() {
    CompletableFuture<Gateway> unused = gateway();
  }

  private synchronized CompletableFuture<Gateway> gateway() {
    if (gateway == null) {
      ProxySelector upstream = original != null ? original : ProxySelector.of(null);
      gateway =
          CompletableFuture.supplyAsync(
              () -> new Gateway(() -> switchboard, upstream),
              work -> new ProxyThread(work).start());
    }
    return gateway;
  }

  @Override
  public List<Proxy> select(URI uri) {
    Url origin = Url.originOf(uri);
    if (Thread.currentThread() instanceof ProxyThread) {
      return unchanged(uri);
    }
    if (abandoned.contains(Thread.currentThread())
        || (closed && sealed.get() && origin.scheme().startsWith("http"))) {
      return refused(origin);
    }
    if (closed) {
      return unchanged(uri);
    }
    Switchboard current = switchboard;
    if (origin.scheme().equalsIgnoreCase("http")) {
      return List.of(new Proxy(Proxy.Type.HTTP, gateway().join().address(current.lane())));
    }
    if (origin.isLoopback() && (Gateway.listensOn(origin.port()) || isTomcatWakingItself())) {
      return DIRECT;
    }
    return current.allowsUnrecorded(current.lane(), origin) ? unchanged(uri) : refused(origin);
  }

  /** To stop, Tomcat connects to its own port. That is no request. */
  private static boolean isTomcatWakingItself() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame -> frame.getClassName().startsWith("org.apache.tomcat.util.net.")));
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
    if (gateway != null) {
      gateway.join().close();
    }
  }
}
