package io.antigen.runtime.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Short ways to write requests and responses in tests. */
public final class Traffic {
  private Traffic() {}

  /** {@code line} is like {@code GET /a?b=c}, and each header like {@code Name: value}. */
  public static Request request(String line, String body, String... headers) {
    String[] parts = line.split(" |(?=\\?)", 3);
    return new Request(
        parts[0],
        new Url("http", "localhost", 8080, parts[1], parts.length > 2 ? parts[2] : ""),
        message(body, headers));
  }

  public static Response ok(String body, String... headers) {
    return new Response(200, "OK", message(body, headers));
  }

  public static Message message(String body, String... headers) {
    return new Message(
        Arrays.stream(headers)
            .map(header -> header.split(": ", 2))
            .map(pair -> new Header(pair[0], pair[1]))
            .toList(),
        body.getBytes(UTF_8));
  }
}
