package com.example.tournaments;

import com.example.tournaments.Club.Enrollment;
import com.example.tournaments.Club.Player;
import com.example.tournaments.Club.Refusal;
import com.example.tournaments.Club.Tournament;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Serves a {@link Club} on loopback. */
public final class TournamentsServer implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  static {
    JSON.configOverride(String.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL));
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final Club club;
  private final HttpServer server;

  /** Starts on a port, or on a free one if that is 0, with the named {@link Bug}s. */
  public TournamentsServer(int port, String... bugs) throws IOException {
    club = new Club(Stream.of(bugs).map(Bug::valueOf).collect(Collectors.toSet()));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  /** Runs with the bugs that the arguments name, on port 8080 or the one in {@code -Dport}. */
  public static void main(String[] bugs) throws IOException {
    System.out.println(new TournamentsServer(Integer.getInteger("port", 8080), bugs).url());
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      int status = exchange.getRequestMethod().equals("POST") ? 201 : 200;
      Object answer;
      try {
        answer = answer(exchange);
      } catch (Refusal refusal) {
        status = refusal.status;
        answer = Map.of("message", String.valueOf(refusal.getMessage()));
      } catch (JacksonException e) {
        status = 400;
        answer = Map.of("message", "The body does not fit the spec");
      }
      byte[] body = JSON.writeValueAsBytes(answer);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private @Nullable Object answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    String[] parts = path.split("/", -1);
    String route = path.replaceAll("(/[^/]+)/[^/]+", "$1/*");
    int id = parts.length > 2 && parts[2].matches("\\d{1,9}") ? Integer.parseInt(parts[2]) : -1;
    return switch (exchange.getRequestMethod() + " " + route) {
      case "GET /players" -> club.players();
      case "POST /players" -> club.add(read(exchange, Player.class));
      case "GET /players/*" -> club.player(parts[2]);
      case "PUT /players/*" -> club.update(parts[2], read(exchange, Player.class));
      case "DELETE /players/*" -> club.removePlayer(parts[2]);
      case "GET /tournaments" -> club.tournaments();
      case "POST /tournaments" -> club.add(read(exchange, Tournament.class));
      case "GET /tournaments/*" -> club.tournament(id);
      case "PUT /tournaments/*" -> club.update(id, read(exchange, Tournament.class));
      case "DELETE /tournaments/*" -> club.removeTournament(id);
      case "GET /tournaments/*/capacity" -> club.capacity(id);
      case "GET /tournaments/*/enrollments" -> club.enrollments(id);
      case "POST /tournaments/*/enrollments" -> club.enroll(id, read(exchange, Enrollment.class));
      case "GET /tournaments/*/enrollments/*" -> club.enrollment(id, parts[4]);
      case "DELETE /tournaments/*/enrollments/*" -> club.withdraw(id, parts[4]);
      default -> throw new Refusal(404, "No such operation");
    };
  }

  private static <T> T read(HttpExchange exchange, Class<T> type) throws IOException {
    T value = JSON.readValue(exchange.getRequestBody(), type);
    if (value == null) {
      throw new Refusal(400, "The body is null");
    }
    return value;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
