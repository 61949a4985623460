package io.antigen.processor.source;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.processor.diagnostic.Position;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Turns a spec's files into one document for swagger-parser, with nothing left for it to fetch or
 * to guess. Each schema that a response can reach becomes a named one, as the parser's Swagger 2
 * model loses the constraints of inline schemas.
 */
final class Bundle {
  /** The extensions that carry a schema's values as JSON text, which the parser would convert. */
  static final String VALUES = "x-antigen-values";

  static final String EXAMPLE = "x-antigen-example";

  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final Set<String> ROOT_KEYS = Set.of("servers", "paths", "basePath", "produces");
  private static final Set<String> NOT_NEEDED =
      Set.of(
          "parameters",
          "requestBody",
          "callbacks",
          "security",
          "headers",
          "links",
          "example",
          "examples",
          "encoding");
  private static final Set<String> CONSTRAINTS =
      Set.of(
          "type",
          "format",
          "pattern",
          "required",
          "minimum",
          "maximum",
          "exclusiveMinimum",
          "exclusiveMaximum",
          "multipleOf",
          "minLength",
          "maxLength",
          "minItems",
          "maxItems",
          "writeOnly");

  private final References references;
  private final boolean isSwagger;
  private final ObjectNode schemas = JSON.objectNode();
  private final IdentityHashMap<Node, String> names = new IdentityHashMap<>();
  private final Deque<Node> unwritten = new ArrayDeque<>();
  private final Set<Position> openRefs = new HashSet<>();

  private Bundle(References references, boolean isSwagger) {
    this.references = references;
    this.isSwagger = isSwagger;
  }

  /** The document's paths, servers and response schemas, under a version such as {@code 3.0}. */
  static ObjectNode of(Node root, String version, References references) {
    return new Bundle(references, version.equals("2.0")).document(root, version);
  }

  private ObjectNode document(Node root, String version) {
    ObjectNode document = JSON.objectNode();
    root.members()
        .forEach(
            (key, member) -> {
              if (ROOT_KEYS.contains(key)) {
                document.set(key, copy(member.value()));
              }
            });
    // A queue, as a large spec's chains of references are deeper than the stack.
    while (!unwritten.isEmpty()) {
      Node schema = unwritten.remove();
      schemas.set(names.get(schema), schema(schema));
    }
    if (isSwagger) {
      document.put("swagger", version).set("definitions", schemas);
    } else {
      document.put("openapi", version + ".0").putObject("components").set("schemas", schemas);
    }
    return document;
  }

  /** Copies what is not a schema, with the target of each {@code $ref} in its place. */
  private JsonNode copy(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return switch (scalar.kind()) {
        case NULL -> JSON.nullNode();
        case BOOLEAN -> JSON.booleanNode(Boolean.parseBoolean(scalar.text()));
        case NUMBER -> number(scalar.text());
        default -> JSON.textNode(scalar.text());
      };
    }
    if (node instanceof Node.Sequence) {
      return JSON.arrayNode().addAll(node.items().stream().map(this::copy).toList());
    }
    ObjectNode copy = JSON.objectNode();
    node.members()
        .forEach(
            (key, member) -> {
              Node value = member.value();
              if (key.equals("$ref")) {
                inline(value, copy);
              } else if (key.equals("schema")) {
                copy.set(key, reference(value));
              } else if (key.equals("variables")) {
                ObjectNode variables = copy.putObject(key);
                value
                    .members()
                    .forEach(
                        (name, variable) ->
                            variable
                                .value()
                                .get("default")
                                .ifPresent(
                                    text -> variables.putObject(name).put("default", text.text())));
              } else if (!NOT_NEEDED.contains(key) && !key.startsWith("x-")) {
                copy.set(key, copy(value));
              }
            });
    return copy;
  }

  private static JsonNode number(String text) {
    return text.matches("-?\\d{1,9}")
        ? JSON.numberNode(Integer.parseInt(text))
        : JSON.numberNode(new BigDecimal(text));
  }

  private void inline(Node ref, ObjectNode into) {
    if (openRefs.add(ref.at())) {
      if (references.target(ref).map(this::copy).orElse(null) instanceof ObjectNode target) {
        into.setAll(target);
      }
      openRefs.remove(ref.at());
    }
  }

  private ObjectNode reference(Node schema) {
    if (!names.containsKey(schema)) {
      names.put(schema, "s" + names.size());
      unwritten.add(schema);
    }
    return JSON.objectNode()
        .put("$ref", (isSwagger ? "#/definitions/" : "#/components/schemas/") + names.get(schema));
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
                    references.target(value).ifPresent(target -> parts.add(reference(target)));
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
                case "items" -> own.set(key, reference(value));
                case "additionalProperties" -> {
                  if (!value.members().isEmpty()) {
                    own.set(key, reference(value));
                  }
                }
                case "enum" -> own.put(VALUES, value.json());
                case "const" -> own.put(VALUES, "[" + value.json() + "]");
                default -> {
                  if (CONSTRAINTS.contains(key)) {
                    own.set(key, copy(value));
                  }
                }
              }
            });
    node.get("example")
        .or(() -> node.get("examples").flatMap(examples -> examples.items().stream().findFirst()))
        .or(() -> node.get("default"))
        .ifPresent(example -> own.put(EXAMPLE, example.json()));
    if (parts.isEmpty()) {
      return own;
    }
    // The Swagger 2 model drops whatever stands beside allOf.
    return JSON.objectNode().set("allOf", own.isEmpty() ? parts : parts.insert(0, own));
  }
}
