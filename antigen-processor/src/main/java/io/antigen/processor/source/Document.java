package io.antigen.processor.source;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.processor.diagnostic.Position;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A spec as one JSON text without its contracts. It has the schemas that its operations reach and
 * the security schemes. Every other {@code $ref} is replaced by its target.
 */
public final class Document {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final Set<String> CONTRACTS = Set.of("x-requires", "x-ensures", "x-invariants");
  private static final Set<String> REBUILT =
      Set.of("paths", "components", "definitions", "parameters", "responses", "webhooks");

  private final Node root;
  private final References references;

  Document(Node root, References references) {
    this.root = root;
    this.references = references;
  }

  /** With these operations alone. */
  public String json(Collection<Endpoint> endpoints) {
    return json(endpoints, Integer.MAX_VALUE);
  }

  /** The same, with each schema that is over {@code depth} references away left blank. */
  public String json(Collection<Endpoint> endpoints, int depth) {
    return new Copy(depth)
        .document(Set.copyOf(endpoints.stream().map(Endpoint::toString).toList()));
  }

  private record Reached(String name, Node schema, int depth) {}

  private final class Copy {
    private final int deepest;
    private final boolean isSwagger = root.get("openapi").isEmpty();
    private final ObjectNode schemas = JSON.objectNode();
    private final IdentityHashMap<Node, String> names = new IdentityHashMap<>();
    private final Deque<Reached> unwritten = new ArrayDeque<>();
    private final Set<Position> openRefs = new HashSet<>();
    private int depth;

    Copy(int deepest) {
      this.deepest = deepest;
    }

    String document(Set<String> kept) {
      ObjectNode document = members(root, key -> !REBUILT.contains(key), false);
      ObjectNode paths = document.putObject("paths");
      references
          .named(root, "paths")
          .forEach(
              (path, item) -> {
                Set<String> dropped = new HashSet<>(SpecReader.METHODS);
                dropped.removeIf(
                    method -> kept.contains(method.toUpperCase(Locale.ROOT) + " " + path));
                if (dropped.size() < SpecReader.METHODS.size()) {
                  paths.set(path, members(item, key -> !dropped.contains(key), false));
                }
              });
      while (!unwritten.isEmpty()) {
        Reached next = unwritten.remove();
        depth = next.depth();
        if (depth <= deepest) {
          schemas.set(next.name(), copy(next.schema(), true));
        }
      }
      if (isSwagger) {
        return document.set("definitions", schemas).toString();
      }
      ObjectNode components = document.putObject("components").set("schemas", schemas);
      root.get("components")
          .map(references::resolved)
          .flatMap(all -> all.get("securitySchemes"))
          .ifPresent(schemes -> components.set("securitySchemes", copy(schemes, false)));
      return document.toString();
    }

    private JsonNode copy(Node node, boolean inSchema) {
      if (node instanceof Node.Sequence) {
        List<JsonNode> items = node.items().stream().map(item -> copy(item, inSchema)).toList();
        return JSON.arrayNode().addAll(items);
      }
      return node instanceof Node.Scalar ? Bundle.copy(node) : members(node, key -> true, inSchema);
    }

    private ObjectNode members(Node node, Predicate<String> keeps, boolean inSchema) {
      ObjectNode copy = JSON.objectNode();
      for (Map.Entry<String, Node.Member> member : node.members().entrySet()) {
        String key = member.getKey();
        Node value = member.getValue().value();
        if (key.equals("$ref") && value instanceof Node.Scalar) {
          references.target(value).ifPresent(target -> follow(value, target, inSchema, copy));
        } else if (keeps.test(key) && !CONTRACTS.contains(key)) {
          copy.set(key, copy(value, inSchema || key.equals("schema")));
        }
      }
      return copy;
    }

    private void follow(Node ref, Node target, boolean inSchema, ObjectNode into) {
      if (inSchema) {
        String name = names.computeIfAbsent(target, unused -> reach(ref, target));
        into.put("$ref", (isSwagger ? "#/definitions/" : "#/components/schemas/") + name);
      } else if (openRefs.add(ref.at())) {
        into.setAll(members(target, key -> true, false));
        openRefs.remove(ref.at());
      }
    }

    private String reach(Node ref, Node target) {
      String name = References.name(ref.text()).replaceAll("[^\\w.-]", "_");
      while (schemas.has(name)) {
        name += "_";
      }
      schemas.putObject(name);
      unwritten.add(new Reached(name, target, depth + 1));
      return name;
    }
  }
}
