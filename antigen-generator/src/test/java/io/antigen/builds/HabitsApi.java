package io.antigen.builds;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The API that the suite in the package {@code habits} calls. It logs every request. */
final class HabitsApi implements AutoCloseable {
  static final String TOKEN = "t0ken-9b1e44c7aa";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int POLLS_UNTIL_DONE = 3;

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final List<ObjectNode> notes = new ArrayList<>();
  private final Path database;

  /** {@code database} is a file that tests write behind the API's back. */
  HabitsApi(Path database) throws IOException {
    this.database = database;
    server.createContext("/", this::serve);
    server.start();
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  /** The method and path of each request, sorted, with what is random in them masked. */
  List<String> log() {
    return log.stream().map(line -> line.replaceAll("/[^/]*\\d[^/]*", "/N")).sorted().toList();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String line = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
      log.add(line);
      byte[] body = JSON.writeValueAsBytes(answer(exchange, line));
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private ObjectNode answer(HttpExchange exchange, String line) throws IOException {
    ObjectNode answer = JSON.createObjectNode().put("count", 5).put("name", "anvil");
    String last = line.substring(line.lastIndexOf('/') + 1);
    if (line.startsWith("POST /login")) {
      answer.put("access_token", TOKEN);
    } else if (line.startsWith("POST /notes")) {
      answer
          .put("id", notes.size() + 1)
          .setAll((ObjectNode) JSON.readTree(exchange.getRequestBody()));
      notes.add(answer);
    } else if (line.startsWith("GET /notes")) {
      return notes.get(Integer.parseInt(last) - 1);
    } else if (line.startsWith("GET /echo")) {
      answer
          .put("key", last)
          .put("q", exchange.getRequestURI().getQuery().substring(2))
          .put("trace", exchange.getRequestHeaders().getFirst("Trace"));
    } else if (line.startsWith("GET /jobs")) {
      answer.put("done", Collections.frequency(log, line) >= POLLS_UNTIL_DONE);
    } else if (line.startsWith("GET /rows")) {
      answer.put("name", Files.readString(database.resolveSibling(database.getFileName() + last)));
    }
    return answer;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
