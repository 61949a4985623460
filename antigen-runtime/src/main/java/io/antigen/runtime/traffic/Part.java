package io.antigen.runtime.traffic;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One value in a request or a response.
 *
 * @param place where it stands; the same in two requests that differ only in their values
 * @param name what the value is called; empty if nothing names it
 */
public record Part(FieldPath place, String name, Json value) {
  /** The first step of the place of a path's segment. */
  private static final FieldPath PATH = FieldPath.ROOT.key("path");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.@+-]+");
  private static final Pattern NAMED_IN_MARKUP =
      Pattern.compile(
          "\\bname=\"([^\"]++)\"(?:\r\n[^\r\n]++){0,3}\r\n\r\n([^\r\n]{1,4096}+)\r\n--|<([\\w:.-]++)[^<>]{0,200}+>([^<]{1,4096}+)</");
  private static final int MOST_WORDS = 2_000;

  /** The values in a request's URL, headers and body. */
  public static List<Part> of(Request request) {
    List<Part> parts = new ArrayList<>();
    List<String> segments = request.url().segments();
    for (int i = 0; i < segments.size(); i++) {
      parts.add(new Part(PATH.index(i), "", Json.string(segments.get(i))));
    }
    addForm(parts, "query", request.url().query().replaceFirst("^\\?", ""));
    parts.addAll(of(request.message()));
    return parts;
  }

  /** The values in headers and a body. */
  public static List<Part> of(Message message) {
    List<Part> parts = new ArrayList<>();
    for (Header header : message.headers()) {
      FieldPath place = FieldPath.ROOT.key("header").key(header.name());
      if (header.is("Cookie") || header.is("Set-Cookie")) {
        Arrays.stream(header.value().split("; ?", -1))
            .limit(header.is("Cookie") ? Long.MAX_VALUE : 1)
            .map(cookie -> cookie.split("=", 2))
            .filter(cookie -> cookie.length == 2)
            .forEach(
                cookie ->
                    parts.add(new Part(place.key(cookie[0]), cookie[0], Json.string(cookie[1]))));
      } else if (!header.is("Content-Length")) {
        parts.add(new Part(place, header.name(), Json.string(header.value())));
      }
    }
    if (message.json().isPresent()) {
      message
          .json()
          .get()
          .walk((path, value) -> parts.add(new Part(path.under("body"), path.name(), value)));
    } else if (message.isForm()) {
      addForm(parts, "form", message.text().orElse(""));
    } else {
      addNamedInMarkup(parts, message);
      Matcher word = WORD.matcher(message.text().orElse(""));
      for (int i = 0; i < MOST_WORDS && word.find(); i++) {
        parts.add(new Part(FieldPath.ROOT.key("word").index(i), "", Json.string(word.group())));
      }
    }
    return parts;
  }

  /** The short fields of a multipart body, and XML elements that hold only text. */
  private static void addNamedInMarkup(List<Part> parts, Message message) {
    String type = message.header("Content-Type");
    if (type.startsWith("multipart/") || type.contains("xml")) {
      Matcher field = NAMED_IN_MARKUP.matcher(message.text().orElseGet(message::bytesAsText));
      for (int i = 0; i < MOST_WORDS && field.find(); i++) {
        int name = field.group(1) != null ? 1 : 3;
        parts.add(
            new Part(
                FieldPath.ROOT.key("field").index(i),
                field.group(name),
                Json.string(field.group(name + 1))));
      }
    }
  }

  private static void addForm(List<Part> parts, String kind, String form) {
    Map<String, Integer> seen = new HashMap<>();
    for (String pair : form.replace('+', ' ').split("&", -1)) {
      String[] halves = pair.split("=", 2);
      if (halves.length == 2) {
        String name = PathTemplate.decode(halves[0]);
        FieldPath place =
            FieldPath.ROOT.key(kind).key(name).index(seen.merge(name, 1, Integer::sum) - 1);
        parts.add(new Part(place, name, Json.string(PathTemplate.decode(halves[1]))));
      }
    }
  }

  /** Which segment of the path this is, if it is one. */
  public OptionalInt segment() {
    return place.steps().size() == 2
            && place.prefix(1).equals(PATH)
            && place.steps().get(1) instanceof FieldPath.Index index
        ? OptionalInt.of(index.position())
        : OptionalInt.empty();
  }

  public boolean isInQuery() {
    return isIn("query");
  }

  public boolean isInBody() {
    return segment().isEmpty() && !isIn("query") && !isIn("header");
  }

  boolean isCookie() {
    return place.steps().size() == 3 && isIn("header");
  }

  private boolean isIn(String section) {
    return place.steps().get(0).equals(new FieldPath.Key(section));
  }
}
