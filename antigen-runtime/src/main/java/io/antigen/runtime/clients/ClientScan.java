package io.antigen.runtime.clients;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds test classes that use a client which asks no proxy selector. Nothing sees such a client's
 * requests, so a replay would send them to the API. It looks for the clients' names in the class
 * files of a test and of the test code that it refers to.
 */
public final class ClientScan {
  private static final Pattern CLASS_NAME = Pattern.compile("[\\w$]++(?:/[\\w$]++)++");
  private static final String SPRING = "org/springframework/";
  private static final String OWN_PROXY =
      "\\x08NO_PROXY|\\Q(Ljava/net/Proxy;)Ljava/net/URLConnection;\\E|\\Q(Ljava/net/InetSocketAddress;)Ljava/net/ProxySelector;\\E";
  private static final String USE_ANOTHER = "Use a client that the manual lists.";

  /** A client, which a class uses if it has every one of {@code marks} and not {@code unless}. */
  private record Client(String name, List<String> marks, String unless, String remedy) {
    boolean isIn(String classFile) {
      return marks.stream().allMatch(mark -> Pattern.compile(mark).matcher(classFile).find());
    }
  }

  private final List<Client> clients = onClasspath();
  private final Map<Class<?>, Optional<String>> results = new HashMap<>();
  private final Map<String, String> classFiles = new HashMap<>();

  private static List<Client> onClasspath() {
    List<Client> clients =
        new ArrayList<>(
            List.of(
                new Client(
                    "A client with a proxy setting of its own",
                    List.of(OWN_PROXY),
                    "",
                    "Leave that to the JVM.")));
    Map.of(
            Libraries.REACTOR,
            "Reactor Netty",
            Libraries.JETTY + "client/HttpClient",
            "Jetty's HttpClient",
            "io/vertx/ext/web/client/WebClient",
            "Vert.x's WebClient",
            "io/vertx/core/http/HttpClient",
            "Vert.x's HttpClient",
            "org/asynchttpclient/AsyncHttpClient",
            "AsyncHttpClient",
            Libraries.APACHE_5 + "impl/async/HttpAsyncClients",
            "Apache's asynchronous client")
        .entrySet()
        .stream()
        .filter(client -> Libraries.has(client.getKey()))
        .sorted(Map.Entry.comparingByKey())
        .forEach(
            client ->
                clients.add(
                    new Client(client.getValue(), List.of(client.getKey()), "", USE_ANOTHER)));
    if (Libraries.reactiveSpringEscapes()) {
      String jdk = "JdkClientHttpConnector";
      String remedy = "Give it a " + jdk + ".";
      boolean injectedIsCaptured =
          Libraries.has(WebTestClientCapture.CUSTOMIZER.replace('.', '/'))
              && Libraries.has(WebTestClientCapture.SINCE_SPRING_6_1.replace('.', '/'));
      clients.add(
          new Client(
              "Spring's WebClient",
              List.of(SPRING + "web/reactive/function/client/WebClient"),
              jdk,
              remedy));
      clients.add(
          new Client(
              "Spring's WebTestClient",
              List.of(
                  SPRING + "test/web/reactive/server/WebTestClient",
                  injectedIsCaptured ? "bindToServer" : "bindToServer|_PORT"),
              jdk,
              remedy));
    }
    if (Libraries.blockingSpringEscapes()) {
      String jdk = "JdkClientHttpRequestFactory";
      clients.add(
          new Client(
              "Spring's RestClient",
              List.of(SPRING + "web/client/RestClient\\b", "\\x06create|\\x07builder"),
              jdk,
              "Give it a " + jdk + "."));
    }
    return clients;
  }

  /** The client that a class is known to use and that cannot be recorded, with what to change. */
  public Optional<String> uncapturedClient(Class<?> testClass) {
    return results.computeIfAbsent(testClass, this::scan);
  }

  private Optional<String> scan(Class<?> testClass) {
    String own = testClass.getName().replace('.', '/');
    String location = String.valueOf(testClass.getResource("/" + own + ".class"));
    String root = location.substring(0, Math.max(0, location.length() - (own + ".class").length()));
    Set<String> seen = new HashSet<>(Set.of(own));
    for (Deque<String> names = new ArrayDeque<>(seen); !names.isEmpty(); ) {
      String classFile =
          classFiles.computeIfAbsent(names.pop(), name -> read(testClass, name, root));
      for (Client client : clients) {
        if (client.isIn(classFile)
            && (client.unless().isEmpty() || !classFile.contains(client.unless()))) {
          return Optional.of(client.name() + ". " + client.remedy());
        }
      }
      // In the file, a name follows its length, or the L of a descriptor, and either can look like
      // a letter.
      CLASS_NAME
          .matcher(classFile)
          .results()
          .flatMap(found -> Stream.of(found.group(), found.group().substring(1)))
          .filter(seen::add)
          .forEach(names::add);
    }
    return Optional.empty();
  }

  /** A class file's bytes as text; empty unless it is beside the test. */
  private static String read(Class<?> testClass, String name, String root) {
    URL file = testClass.getResource("/" + name + ".class");
    if (file == null || !file.toString().startsWith(root)) {
      return "";
    }
    try (InputStream in = file.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
