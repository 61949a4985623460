package io.antigen.builds;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * The benchmark's API: any number of shelves, each with items that have counts and some history.
 */
final class WarehouseApi implements AutoCloseable {
  static final int ITEMS = 50;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final Map<String, ObjectNode> made = new HashMap<>();
  private final Workload size;
  private final Duration latency;
  private int lastId = ITEMS;

  WarehouseApi(Workload size) throws IOException {
    this(size, Duration.ZERO);
  }

  /** {@code latency} stands for the database and the network behind each answer. */
  WarehouseApi(Workload size, Duration latency) throws IOException {
    this.size = size;
    this.latency = latency;
    server.createContext("/", this::serve);
    server.start();
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  /** One of the counts of an item that was there from the start. */
  static int count(int item, int field) {
    return 100 + (item * 31 + field * 7) % 800;
  }

  private ObjectNode item(int id) {
    ObjectNode item = JSON.createObjectNode().put("id", id);
    IntStream.range(0, size.rules()).forEach(field -> item.put("count" + field, count(id, field)));
    IntStream.range(0, size.history())
        .forEach(
            entry ->
                item.withArray("history")
                    .addObject()
                    .put("bay", entry)
                    .put("note", "moved after stocktaking"));
    return item;
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      String id = path.substring(path.lastIndexOf('/') + 1);
      exchange.getRequestBody().readAllBytes();
      LockSupport.parkNanos(latency.toNanos());
      ObjectNode answer;
      if (path.equals("/sessions")) {
        answer = JSON.createObjectNode().put("token", UUID.randomUUID().toString());
      } else if (exchange.getRequestMethod().equals("POST")) {
        answer = item(++lastId);
        made.put(path + "/" + lastId, answer);
      } else if (exchange.getRequestMethod().equals("DELETE")) {
        answer = made.remove(path);
      } else {
        answer =
            id.matches("\\d{1,2}") && Integer.parseInt(id) <= ITEMS
                ? item(Integer.parseInt(id))
                : made.get(path);
      }
      byte[] body =
          JSON.writeValueAsBytes(answer == null ? Map.of("error", "no such item") : answer);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      // Without it, the JDK's server waits 40 ms for an acknowledgement on a kept connection.
      exchange.getResponseHeaders().set("Connection", "close");
      exchange.sendResponseHeaders(answer == null ? 404 : 200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
