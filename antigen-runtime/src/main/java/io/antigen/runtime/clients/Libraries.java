package io.antigen.runtime.clients;

/** Which clients are on the classpath. Nothing is loaded to find out. */
final class Libraries {
  private Libraries() {}

  /** {@code name} is a class's name with slashes. */
  static boolean has(String name) {
    return Libraries.class.getClassLoader().getResource(name + ".class") != null;
  }

  /** Whether Spring's reactive clients would pick one that cannot be recorded. */
  static boolean reactiveSpringEscapes() {
    return has("reactor/netty/http/client/HttpClient")
        || has("org/eclipse/jetty/reactive/client/ReactiveRequest");
  }

  /** The same for its blocking clients, which prefer Apache's where that is there. */
  static boolean blockingSpringEscapes() {
    return !has("org/apache/hc/client5/http/classic/HttpClient")
        && (has("reactor/netty/http/client/HttpClient")
            || has("org/eclipse/jetty/client/HttpClient"));
  }
}
