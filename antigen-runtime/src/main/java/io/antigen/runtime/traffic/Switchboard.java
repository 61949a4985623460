package io.antigen.runtime.traffic;

/** Decides what happens to the JVM's traffic: first the recorder does, then each replay. */
public interface Switchboard {
  /** The lane of every thread that runs no test. */
  int SHARED_LANE = 0;

  /**
   * Called on a client's thread before it sends. Each lane has its own proxy port, which is how a
   * request is traced to the thread that sent it.
   */
  int lane();

  /** Called on the proxy's thread when a request arrives. */
  Routing route(int lane, Request request);

  /** Whether requests to this server are to reach it. */
  boolean isReal(Url origin);

  /**
   * Called on a client's thread before it connects, to say whether it gets through.
   *
   * @param reachable whether the real server takes connections; true if it is not to be asked
   */
  boolean connects(int lane, boolean reachable);

  /** Called when a client is about to reach a server in a way that cannot be recorded. */
  boolean allows(int lane, Unrecorded traffic);

  /** Whether a client must connect anew for each request, since its lanes mean different tests. */
  default boolean isConcurrent() {
    return false;
  }
}
