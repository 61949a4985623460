package io.antigen.generator.author.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** The service that builtin/library.yaml describes. It starts with one book. */
final class Library implements AutoCloseable {
  static final String PASSWORD = "open-sesame-77";
  static final String TOKEN = "t-9d41c2";

  final Map<String, String> books =
      new ConcurrentSkipListMap<>(Map.of("1", book("1", "\"Emma\"", "9")));
  final List<String> requests = new CopyOnWriteArrayList<>();
  volatile UnaryOperator<String> lie = UnaryOperator.identity();

  private final HttpServer server;
  private int lastId = 1;

  private record Reply(int status, String body) {}

  Library() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  private static String book(String id, String title, String pages) {
    return """
        {"id":%s,"title":%s,"pages":%s,"added":"2024-02-29","note":null,"copies":[\
        {"shelf":"A1","state":"NEW","price":true},{"shelf":"B2","state":"WORN","price":99.5}]}"""
        .formatted(id, title, pages);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String call = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
      requests.add(call);
      String sent = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      boolean known =
          ("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"));
      Reply reply;
      if (call.equals("POST /login")) {
        reply =
            sent.contains(PASSWORD)
                ? new Reply(200, "{\"token\":\"" + TOKEN + "\"}")
                : new Reply(401, "");
      } else {
        reply = known ? answer(call, sent) : new Reply(401, "");
      }
      byte[] body = lie.apply(reply.body()).getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Reply answer(String call, String sent) {
    String id = call.replaceFirst("\\w+ /books/", "");
    if (call.equals("GET /books")) {
      return new Reply(200, "[" + String.join(",", books.values()) + "]");
    }
    if (call.equals("POST /books")) {
      return add(Json.parse(sent).members());
    }
    String book = call.startsWith("DELETE") ? books.remove(id) : books.get(id);
    if (book == null) {
      return new Reply(404, "");
    }
    return call.startsWith("DELETE") ? new Reply(204, "") : new Reply(200, book);
  }

  private Reply add(Map<String, Json> fields) {
    Json title = fields.getOrDefault("title", Json.NULL);
    String pages = fields.getOrDefault("pages", Json.NULL).text();
    if (title.isNull() || !pages.matches("[1-9]\\d*")) {
      return new Reply(400, "");
    }
    String written = Json.string(title.text()).toString();
    if (books.values().stream().anyMatch(book -> book.contains(written))) {
      return new Reply(409, "");
    }
    String id = String.valueOf(++lastId);
    String book = book(id, written, pages);
    books.put(id, book);
    return new Reply(201, book);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
