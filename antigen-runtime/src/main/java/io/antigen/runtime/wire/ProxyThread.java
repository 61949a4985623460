package io.antigen.runtime.wire;

/** A thread of the proxy itself. Its connections go to the real servers. */
final class ProxyThread extends Thread {
  ProxyThread(Runnable work) {
    super(null, work, "antigen-proxy", 0, false);
    setDaemon(true);
    setContextClassLoader(ProxyThread.class.getClassLoader());
  }
}
