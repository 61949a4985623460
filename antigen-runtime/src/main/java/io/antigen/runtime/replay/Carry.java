package io.antigen.runtime.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Values;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Response;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries the new values that a replayed test sends into the responses that echoed the old ones.
 */
final class Carry {
  /** From this length, a value is taken to be itself wherever it turns up. */
  private static final int LONG = 8;

  private static final List<String> FRAMING =
      List.of("Content-Length", "Content-Type", "Content-Encoding", "Transfer-Encoding");

  /** What stood in one place of a recorded request, and what stands there in the replay. */
  private record Pair(FieldPath place, Json was, Json now, int rank) {}

  private final Map<String, List<Pair>> byName = new HashMap<>();
  private final Map<String, String> longValues = new HashMap<>();
  private final List<Pair> changes = new ArrayList<>();
  private int rank;

  /** Starts on another request. Its values outrank those of earlier ones. */
  void nextRequest() {
    rank += 2;
  }

  boolean isEmpty() {
    return changes.isEmpty();
  }

  /** Whether this recorded value has been replaced by another. */
  boolean changed(String was) {
    return changes.stream().anyMatch(pair -> pair.was().text().equals(was));
  }

  /** Whether {@code was} stands for {@code now} in this replay. */
  boolean standsFor(Json was, Json now) {
    return Values.same(was, now)
        || changes.stream()
            .anyMatch(pair -> Values.same(pair.was(), was) && Values.same(pair.now(), now));
  }

  /** Notes a value. One that did not change counts too: it keeps its own echoes as they are. */
  void add(FieldPath place, String name, Json was, Json now) {
    add(name, new Pair(place, was, now, rank));
  }

  /** Notes a value that the request implies but does not hold. Those that it holds outrank it. */
  void addImplied(FieldPath place, Json was, Json now) {
    add(place.name(), new Pair(place, was, now, rank - 1));
  }

  private void add(String name, Pair pair) {
    Json was = pair.was();
    Json now = pair.now();
    byName.computeIfAbsent(plain(name), key -> new ArrayList<>()).add(pair);
    if (Values.same(was, now)) {
      return;
    }
    changes.add(pair);
    if (!was.isContainer() && !now.isContainer() && !now.isNull() && was.text().length() >= LONG) {
      // Servers fold the case of addresses and codes, and encode what they put in a link.
      Stream.<UnaryOperator<String>>of(
              text -> text.toLowerCase(Locale.ROOT), text -> text.toUpperCase(Locale.ROOT),
              text -> URLEncoder.encode(text, UTF_8).replace("+", "%20"), text -> text)
          .forEach(
              spelling -> longValues.put(spelling.apply(was.text()), spelling.apply(now.text())));
    }
  }

  /** A recorded response, as it would have been for the new values. */
  Response into(Response response) {
    if (changes.isEmpty()) {
      return response;
    }
    UnaryOperator<String> inText = longValueReplacer();
    Message recorded = response.message();
    Message message =
        new Message(
            recorded.headers().stream().map(header -> into(header, inText)).toList(),
            recorded.body());
    Optional<String> text =
        recorded.json().map(body -> into(body, inText)).or(() -> recorded.text().map(inText));
    return response.with(
        text.equals(recorded.text()) ? message : message.withText(text.orElseThrow()));
  }

  private Header into(Header header, UnaryOperator<String> inText) {
    if (FRAMING.stream().anyMatch(header::is)) {
      return header;
    }
    String value =
        named(FieldPath.ROOT.key(header.name()), Json.string(header.value()))
            .map(Json::text)
            .orElseGet(() -> inText.apply(header.value()));
    if (header.is("Location")) {
      int last = value.lastIndexOf('/') + 1;
      Json id = Json.string(value.substring(last));
      value = value.substring(0, last) + named(FieldPath.ROOT.key("id"), id).orElse(id).text();
    }
    return new Header(header.name(), value);
  }

  private String into(Json body, UnaryOperator<String> inText) {
    List<Edit> edits = new ArrayList<>();
    body.walk(
        (path, value) ->
            named(path, value)
                .or(() -> unnamed(value, inText))
                .filter(carried -> !Values.same(carried, value))
                .ifPresent(carried -> edits.add(new Edit(path, carried))));
    return Edit.applyAll(body, edits).orElse(body).document();
  }

  /**
   * The new value from a field of the same name: of the latest request, and the most alike place.
   */
  private Optional<Json> named(FieldPath path, Json echo) {
    return byName.getOrDefault(plain(path.name()), List.of()).stream()
        .filter(
            pair -> (!path.name().isEmpty() || echo.isContainer()) && Values.same(pair.was(), echo))
        .max(
            Comparator.comparingInt(Pair::rank)
                .thenComparingInt(pair -> commonEnd(pair.place(), path)))
        .map(pair -> Values.inFormOf(echo, pair.now()).orElse(pair.now()));
  }

  private static Optional<Json> unnamed(Json echo, UnaryOperator<String> inText) {
    return switch (echo.kind()) {
      case STRING ->
          Optional.of(inText.apply(echo.text()))
              .filter(text -> !text.equals(echo.text()))
              .map(Json::string);
      case NUMBER -> Json.tryParse(inText.apply(echo.text()));
      default -> Optional.empty();
    };
  }

  private UnaryOperator<String> longValueReplacer() {
    if (longValues.isEmpty()) {
      return UnaryOperator.identity();
    }
    // A number does not count where it is only part of a longer one.
    Pattern any =
        Pattern.compile(
            longValues.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(
                    value ->
                        value.matches("[\\d.]+")
                            ? "(?<!\\d)" + Pattern.quote(value) + "(?!\\d)"
                            : Pattern.quote(value))
                .collect(Collectors.joining("|")));
    return text ->
        any.matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(longValues.get(found.group())));
  }

  private static int commonEnd(FieldPath a, FieldPath b) {
    int common = 0;
    while (common < Math.min(a.steps().size(), b.steps().size())
        && a.steps()
            .get(a.steps().size() - 1 - common)
            .equals(b.steps().get(b.steps().size() - 1 - common))) {
      common++;
    }
    return common;
  }

  /** {@code order_id} and {@code orderId} are one name. */
  static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }
}
