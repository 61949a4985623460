package io.antigen.runtime.clients;

/** Which clients are on the classpath. Nothing is loaded to find out. */
final class Libraries {
  // Written whole, these would be taken for Antigen's own copies and relocated with them.
  static final String APACHE_5 = String.join("/", "org", "apache/hc/client5/http/");
  static final String JETTY = String.join("/", "org", "eclipse/jetty/");
  static final String REACTOR = "reactor/netty/http/client/HttpClient";

  private Libraries() {}

  /** {@code name} is a class's name with slashes. */
  static boolean has(String name) {
    return Libraries.class.getClassLoader().getResource(name + ".class") != null;
  }

  /** Whether Spring's reactive clients would pick one that cannot be recorded. */
  static boolean reactiveSpringEscapes() {
    return has(REACTOR) || has(JETTY + "reactive/client/ReactiveRequest");
  }

  /** The same for its blocking clients, which prefer Apache's where that is there. */
  static boolean blockingSpringEscapes() {
    return !has(APACHE_5 + "classic/HttpClient")
        && (has(REACTOR) || has(JETTY + "client/HttpClient"));
  }
}
