package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A value in a YAML or JSON file, with its place. */
sealed interface Node {
  Position at();

  /** The value as JSON text. */
  String json();

  default Json toJson() {
    return Json.parse(json());
  }

  default boolean isNull() {
    return this instanceof Scalar scalar && scalar.kind() == Json.Kind.NULL;
  }

  default Optional<Member> member(String key) {
    return Optional.ofNullable(members().get(key));
  }

  /** A mapping's value for a key. */
  default Optional<Node> get(String key) {
    return member(key).map(Member::value);
  }

  /** The text of a mapping's value; empty if there is none. */
  default String text(String key) {
    return get(key).map(Node::text).orElse("");
  }

  /** Whether a mapping's value is true. */
  default boolean flag(String key) {
    return Boolean.parseBoolean(text(key));
  }

  /** The items of a mapping's value. */
  default List<Node> items(String key) {
    return get(key).map(Node::items).orElse(List.of());
  }

  /** A mapping's members in their order; none for anything else. */
  default Map<String, Member> members() {
    return Map.of();
  }

  /** A sequence's items; none for anything else. */
  default List<Node> items() {
    return List.of();
  }

  /** A scalar as it was written; empty for anything else. */
  default String text() {
    return "";
  }

  /** A key, its place, and its value. */
  record Member(String key, Position at, Node value) {}

  record Scalar(Position at, Json.Kind kind, String text) implements Node {
    private static final Pattern NUMBER =
        Pattern.compile("-?(0|[1-9]\\d{0,400})(\\.\\d{1,400})?([eE][-+]?\\d{1,3})?");

    /** Unquoted text. It is a number only in JSON's spelling, so {@code 010} stays text. */
    static Scalar plain(Position at, String text) {
      Json.Kind kind =
          switch (text) {
            case "", "~", "null", "Null", "NULL" -> Json.Kind.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Json.Kind.BOOLEAN;
            default -> NUMBER.matcher(text).matches() ? Json.Kind.NUMBER : Json.Kind.STRING;
          };
      return new Scalar(at, kind, text);
    }

    @Override
    public String json() {
      return switch (kind) {
        case NULL -> "null";
        case BOOLEAN -> text.toLowerCase(Locale.ROOT);
        case NUMBER -> text;
        default -> Json.string(text).toString();
      };
    }
  }

  record Sequence(Position at, List<Node> items) implements Node {
    @Override
    public String json() {
      return items.stream().map(Node::json).collect(Collectors.joining(",", "[", "]"));
    }
  }

  record Mapping(Position at, Map<String, Member> members) implements Node {
    @Override
    public String json() {
      return members.values().stream()
          .map(member -> Json.string(member.key()) + ":" + member.value().json())
          .collect(Collectors.joining(",", "{", "}"));
    }
  }
}
