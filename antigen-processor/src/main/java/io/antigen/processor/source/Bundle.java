package io.antigen.processor.source;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Turns the schemas in a spec's files into one document for swagger-parser, with nothing left for
 * it to fetch or to guess. Each schema becomes a named one, which leads back to its node.
 */
final class Bundle {
  /** The extension that carries a schema's values as JSON text, which the parser would convert. */
  static final String VALUES = "x-antigen-values";

  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final Set<String> DESCRIPTIONS = Set.of("type", "format", "pattern", "required");
  private static final Set<String> BOUNDS =
      Set.of(
          "minimum",
          "maximum",
          "exclusiveMinimum",
          "exclusiveMaximum",
          "multipleOf",
          "minLength",
          "maxLength",
          "minItems",
          "maxItems",
          "minProperties",
          "maxProperties");

  private final References references;
  private final IdentityHashMap<Node, String> keys = new IdentityHashMap<>();
  private final IdentityHashMap<Node, String> componentNames = new IdentityHashMap<>();
  private final Map<String, Node> nodes = new HashMap<>();
  private final Deque<Node> unwritten = new ArrayDeque<>();

  Bundle(References references) {
    this.references = references;
  }

  /** Adds a schema, and gives the reference to it. */
  String add(Node schema) {
    if (!keys.containsKey(schema)) {
      String key = "s" + keys.size();
      keys.put(schema, key);
      nodes.put(key, schema);
      unwritten.add(schema);
    }
    return "#/components/schemas/" + keys.get(schema);
  }

  /** The schemas that were added and all that they reach, under a version such as {@code 3.0}. */
  ObjectNode document(String version) {
    ObjectNode document = JSON.objectNode().put("openapi", version + ".0");
    ObjectNode schemas = document.putObject("components").putObject("schemas");
    // A queue, as a large spec's chains of references are deeper than the stack.
    while (!unwritten.isEmpty()) {
      Node schema = unwritten.remove();
      schemas.set(keys.get(schema), schema(schema));
    }
    return document;
  }

  Traits traits(String key) {
    Node node = nodes.get(key);
    return node == null ? Traits.NONE : Traits.of(node, componentNames.getOrDefault(node, ""));
  }

  /** A node as Jackson has it. */
  static JsonNode copy(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return switch (scalar.kind()) {
        case NULL -> JSON.nullNode();
        case BOOLEAN -> JSON.booleanNode(Boolean.parseBoolean(scalar.text()));
        case NUMBER -> number(scalar.text());
        default -> JSON.textNode(scalar.text());
      };
    }
    if (node instanceof Node.Sequence) {
      return JSON.arrayNode().addAll(node.items().stream().map(Bundle::copy).toList());
    }
    ObjectNode copy = JSON.objectNode();
    node.members().forEach((key, member) -> copy.set(key, copy(member.value())));
    return copy;
  }

  private static JsonNode number(String text) {
    return text.matches("-?\\d{1,9}")
        ? JSON.numberNode(Integer.parseInt(text))
        : JSON.numberNode(new BigDecimal(text));
  }

  private ObjectNode reference(Node schema) {
    return JSON.objectNode().put("$ref", add(schema));
  }

  private ObjectNode schema(Node node) {
    ObjectNode own = JSON.objectNode();
    ArrayNode parts = JSON.arrayNode();
    node.members()
        .forEach(
            (key, member) -> {
              Node value = member.value();
              switch (key) {
                case "$ref" ->
                    references
                        .target(value)
                        .ifPresent(
                            target -> {
                              componentNames.putIfAbsent(target, References.name(value.text()));
                              parts.add(reference(target));
                            });
                case "allOf" -> value.items().forEach(part -> parts.add(reference(part)));
                case "oneOf", "anyOf" ->
                    own.putArray(key).addAll(value.items().stream().map(this::reference).toList());
                case "properties" -> {
                  ObjectNode properties = own.putObject(key);
                  value
                      .members()
                      .forEach(
                          (name, property) -> properties.set(name, reference(property.value())));
                }
                // These two are about what the keywords that are not read leave over.
                case "items" -> {
                  if (node.get("prefixItems").isEmpty()) {
                    own.set(key, reference(value));
                  }
                }
                case "additionalProperties" -> {
                  if (!value.members().isEmpty() && node.get("patternProperties").isEmpty()) {
                    own.set(key, reference(value));
                  }
                }
                case "enum" -> own.put(VALUES, value.json());
                case "const" -> own.put(VALUES, "[" + value.json() + "]");
                default -> {
                  if (DESCRIPTIONS.contains(key)) {
                    own.set(key, copy(value));
                  } else if (BOUNDS.contains(key)) {
                    // The parser would pass over a number in quotes without a word.
                    own.set(key, copy(Node.Scalar.plain(value.at(), value.text())));
                  }
                }
              }
            });
    if (parts.isEmpty()) {
      return own;
    }
    return JSON.objectNode().set("allOf", own.isEmpty() ? parts : parts.insert(0, own));
  }
}
