package io.antigen.runtime.reuse;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Part;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Secrets;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Some exchanges, apart from what differs on every run: ports, times, credentials, what a test sent
 * and got back, and ids that the server made up. Requests follow from the code and the answers.
 */
final class Gist {
  private static final int LONG = 8;
  private static final Pattern PASSING =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)([T ]\\d\\d:\\d\\d(:\\d\\d([.,]\\d+)?)?)?|\\w{3}, \\d\\d? \\w{3} \\d{4} \\d\\d:\\d\\d:\\d\\d|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"
              + "|(?<=localhost:|127\\.0\\.0\\.1:)\\d+");
  private static final Pattern PASSING_HEADER =
      Pattern.compile(
          "(?i)content-length|age|etag|set-cookie|.*(-id|time|timing|-ray|trace.*|rate-?limit.*)");
  private static final Pattern ID = Pattern.compile("(?i:id|.*[_-]id)|.*[a-z]I[dD]");
  private static final Pattern CLOCK =
      Pattern.compile("(?i)created|updated|.*(time|stamp|_at)|.*(?-i:[a-z]At)");

  private final Secrets secrets;
  private final Digest digest = new Digest();

  /** Short values with their names, which were sent or made up. */
  private final Set<String> named = new HashSet<>();

  /** Values that are long enough to be known anywhere. */
  private final Set<String> unmistakable = new LinkedHashSet<>();

  private final Set<String> inPaths;
  private final String text;

  Gist(Collection<Exchange> exchanges, Secrets secrets) {
    this.secrets = secrets;
    inPaths =
        exchanges.stream()
            .flatMap(exchange -> exchange.request().url().segments().stream())
            .collect(Collectors.toSet());
    for (Exchange exchange : exchanges) {
      digest.add(
          exchange.request().method(),
          exchange.nested(),
          exchange.owners().stream().map(Node::id).toList());
      Part.of(exchange.request())
          .forEach(part -> note(part.segment().isPresent() ? "id" : part.name(), part.value()));
      exchange
          .response()
          .ifPresent(response -> add(response, exchange.request().method().equals("POST")));
    }
    text = digest.text();
  }

  String text() {
    return text;
  }

  private void note(String name, Json value) {
    if (!value.isContainer() && !value.isNull() && value.kind() != Json.Kind.BOOLEAN) {
      named.add(label(name, value));
      if (value.text().length() >= LONG) {
        unmistakable.add(value.text());
      }
    }
  }

  private static String label(String name, Json value) {
    return (ID.matcher(name).matches() ? "id" : name.toLowerCase(Locale.ROOT)) + "=" + value.text();
  }

  private void add(Response response, boolean mayCreate) {
    Message message = response.message();
    digest.add(response.status());
    if (mayCreate) {
      message
          .json()
          .ifPresent(
              body ->
                  body.members()
                      .forEach(
                          (name, value) -> {
                            if (name.matches("(?i)_?id")
                                || (ID.matcher(name).matches() && inPaths.contains(value.text()))) {
                              note(name, value);
                            }
                          }));
    }
    for (Header header : message.headers()) {
      String value =
          mayCreate && header.is("Location")
              ? header.value().replaceFirst("[^/]*$", "")
              : header.value();
      digest.add(
          header.name(), PASSING_HEADER.matcher(header.name()).matches() ? "" : lasting(value));
    }
    message
        .json()
        .ifPresentOrElse(
            body ->
                body.walk(
                    (path, value) ->
                        digest.add(
                            path.steps().size(),
                            path.name(),
                            value.kind(),
                            value.isContainer() ? "" : lasting(path.name(), value))),
            () -> digest.add(message.text().map(this::lasting).orElseGet(message::bytesAsText)));
  }

  /** A value without what is new in it on every run. */
  String lasting(String name, Json value) {
    boolean isClock =
        value.kind() == Json.Kind.NUMBER
            && CLOCK.matcher(name).matches()
            && value.text().matches("\\d{10}(\\d{3}|\\.\\d+)?");
    return isClock || named.contains(label(name, value)) ? "\0" : lasting(value.text());
  }

  private String lasting(String whole) {
    if (whole.length() < LONG) {
      return whole;
    }
    if (unmistakable.contains(whole)) {
      return "\0";
    }
    String rest = secrets.replace(whole, credential -> "\0");
    for (String value : unmistakable.stream().limit(100).toList()) {
      rest = rest.replace(value, "\0");
    }
    return PASSING
        .matcher(rest)
        .replaceAll(found -> "\0" + (found.group(1) == null ? "" : tense(found.group(1))));
  }

  /** A test may well act on whether a date has passed. */
  private static String tense(String date) {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    if (date.compareTo(today.minusDays(1).toString()) < 0) {
      return "past";
    }
    return date.compareTo(today.plusDays(1).toString()) > 0 ? "future" : "now";
  }
}
