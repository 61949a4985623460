package io.antigen.processor.emit;

import io.antigen.processor.source.Limits;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Traits;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a schema of any OpenAPI version as plain JSON Schema. It goes only as deep as the paths
 * that faults change, which keeps it small and ends a recursive schema. The fields beside a path
 * keep their own limits, as they tell alternatives apart.
 */
final class JsonSchemas {
  private JsonSchemas() {}

  static String along(Schema schema, Reach reach) {
    List<String> alternatives =
        Stream.concat(
                schema.shapes().stream().map(shape -> shape(shape, reach)),
                schema.isNullable() ? Stream.of("{\"type\":\"null\"}") : Stream.empty())
            .distinct()
            .toList();
    if (schema.shapes().isEmpty()) {
      return "{}";
    }
    return alternatives.size() == 1 ? alternatives.get(0) : object("anyOf", array(alternatives));
  }

  private static String shape(Shape shape, Reach reach) {
    List<String> keywords = new ArrayList<>(limits(shape));
    if (shape.type() != Type.UNKNOWN) {
      keywords.add(member("type", Json.string(shape.type().name().toLowerCase(Locale.ROOT))));
    }
    if (!shape.format().isEmpty()) {
      keywords.add(member("format", Json.string(shape.format())));
    }
    if (!shape.values().isEmpty()) {
      keywords.add(member("enum", array(shape.values())));
    }
    if (!shape.required().isEmpty()) {
      keywords.add(member("required", array(required(shape))));
    }
    if (!reach.isEmpty()) {
      keywords.addAll(contents(shape, reach));
    }
    return object(keywords.stream());
  }

  /** A field that is only ever written is not required of a response. */
  private static List<Json> required(Shape shape) {
    return shape.required().stream()
        .filter(
            name -> !shape.properties().getOrDefault(name, Schema.ANY).has(Traits.Mark.WRITE_ONLY))
        .sorted()
        .map(Json::string)
        .toList();
  }

  private static List<String> contents(Shape shape, Reach reach) {
    Schema inner = shape.inner();
    if (shape.type() == Type.ARRAY) {
      return inner == null ? List.of() : List.of(member("items", along(inner, reach.inElements())));
    }
    List<String> keywords = new ArrayList<>();
    if (!shape.properties().isEmpty()) {
      Stream<String> properties =
          shape.properties().entrySet().stream()
              .map(
                  each ->
                      member(
                          each.getKey(),
                          along(each.getValue(), reach.inProperties(each.getKey()::equals))));
      keywords.add(member("properties", object(properties)));
    }
    if (inner != null) {
      keywords.add(
          member(
              "additionalProperties",
              along(inner, reach.inProperties(name -> !shape.properties().containsKey(name)))));
    } else if (shape.traits().has(Traits.Mark.CLOSED)) {
      keywords.add(member("additionalProperties", false));
    }
    return keywords;
  }

  private static List<String> limits(Shape shape) {
    Limits limits = shape.limits();
    List<String> keywords = new ArrayList<>();
    String unit = shape.lengthUnit();
    if (limits.shortest() > 0) {
      keywords.add(member("min" + unit, limits.shortest()));
    }
    if (limits.longest() < Integer.MAX_VALUE) {
      keywords.add(member("max" + unit, limits.longest()));
    }
    if (limits.multipleOf() != null) {
      keywords.add(member("multipleOf", limits.multipleOf()));
    }
    if (shape.traits().has(Traits.Mark.UNIQUE_ITEMS)) {
      keywords.add(member("uniqueItems", true));
    }
    List<String> repeatable =
        Stream.concat(
                limits.bounds().stream().map(bound -> object(bound.keyword(), bound.value())),
                limits.patterns().stream()
                    .map(each -> object("pattern", Json.string(each.pattern()))))
            .toList();
    if (!repeatable.isEmpty()) {
      keywords.add(member("allOf", array(repeatable)));
    }
    return keywords;
  }

  private static String member(String name, Object json) {
    return Json.string(name) + ":" + json;
  }

  private static String object(String name, Object json) {
    return object(Stream.of(member(name, json)));
  }

  private static String object(Stream<String> members) {
    return members.collect(Collectors.joining(",", "{", "}"));
  }

  private static String array(List<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(",", "[", "]"));
  }
}
