package io.antigen.runtime.wire;

import java.util.Set;

/** Who is opening a plain socket. The selector is told only where to, so the stack has to say. */
enum Caller {
  /** A client that asks no selector for its route, and is caught through its socket instead. */
  HTTP_CLIENT,
  /** No request of its own, as when Tomcat connects to its own port in order to stop. */
  NO_REQUEST,
  OTHER;

  private static final int NEARBY = 40;
  private static final Set<String> APACHE_4 =
      Set.of(
          "org.apache.http.impl.client.DefaultRequestDirector",
          "org.apache.http.impl.client.InternalHttpClient");

  static Caller ofSocket() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(frame -> of(frame.getClassName()))
                    .filter(caller -> caller != OTHER)
                    .findFirst())
        .orElse(OTHER);
  }

  private static Caller of(String className) {
    // Libraries bundle Apache's client under packages of their own.
    if (className.contains(".apache.http.")
        || className.contains(".apache.hc.")
        || className.startsWith("okhttp3.")
        || className.startsWith("sun.net.www.http.")) {
      return HTTP_CLIENT;
    }
    return className.startsWith("org.apache.tomcat.util.net.") ? NO_REQUEST : OTHER;
  }

  /** Whether it is Apache's blocking client 4, which RestAssured is built on. */
  static boolean isApache4() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.limit(NEARBY).anyMatch(frame -> APACHE_4.contains(frame.getClassName())));
  }

  /** Whether it is gRPC, which needs HTTP/2 and so cannot be stood in for. */
  static boolean isGrpc() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getClassName().startsWith("io.grpc.")));
  }
}
