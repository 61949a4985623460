package com.example.orders;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves an {@link OrderBook} on loopback. */
public final class OrdersServer implements AutoCloseable {
  private static final Pattern ROUTE = Pattern.compile("/api/orders(?:/(\\d{1,9})(/payment)?)?");
  private static final ObjectMapper JSON =
      new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

  private final OrderBook book = new OrderBook();
  private final HttpServer server;

  private record Answer(int status, @Nullable Object body) {}

  /** Starts on a port, or on a free one if that is 0. */
  public OrdersServer(int port) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  /** Runs the API on its own, on port 8080 or the one that is given. */
  public static void main(String[] args) throws IOException {
    System.out.println(new OrdersServer(args.length > 0 ? Integer.parseInt(args[0]) : 8080).url());
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort() + "/api";
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer answer;
      try {
        answer = answer(exchange);
      } catch (Refusal refusal) {
        answer = new Answer(refusal.status, Map.of("error", String.valueOf(refusal.getMessage())));
      } catch (JacksonException e) {
        answer = new Answer(400, Map.of("error", "The body is not an order"));
      }
      if (answer.body() == null) {
        exchange.sendResponseHeaders(answer.status(), -1);
        return;
      }
      byte[] body = JSON.writeValueAsBytes(answer.body());
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(answer.status(), body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Answer answer(HttpExchange exchange) throws IOException {
    Matcher route = ROUTE.matcher(exchange.getRequestURI().getPath());
    if (!route.matches()) {
      throw new Refusal(404, "No such path");
    }
    int id = route.group(1) == null ? 0 : Integer.parseInt(route.group(1));
    String resource =
        route.group(2) != null ? "payment" : route.group(1) != null ? "order" : "orders";
    return switch (exchange.getRequestMethod() + " " + resource) {
      case "GET orders" -> new Answer(200, book.all());
      case "POST orders" ->
          new Answer(
              201, book.place(JSON.readValue(exchange.getRequestBody(), OrderBook.Draft.class)));
      case "GET order" -> new Answer(200, book.find(id));
      case "POST payment" -> new Answer(200, book.pay(id));
      case "DELETE order" -> {
        book.remove(id);
        yield new Answer(204, null);
      }
      default -> throw new Refusal(405, "No such method");
    };
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
