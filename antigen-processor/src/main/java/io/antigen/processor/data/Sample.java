package io.antigen.processor.data;

import io.antigen.processor.source.Limits;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.FieldPath.Step;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a value that a schema allows. It stays small, however the schemas refer to each other. */
public final class Sample {
  /** Below this depth, an object has only the properties that are required or wanted. */
  private static final int FULL_DEPTH = 3;

  /** After this many values, or at the greatest depth, only what is wanted is added. */
  private static final int MOST_VALUES = 2_000;

  private static final int DEEPEST = 12;
  private static final int MOST_ELEMENTS = 200;

  private final Deque<Schema> open = new ArrayDeque<>();
  private int values;

  private Sample() {}

  public static Json of(Schema schema) {
    return of(schema, List.of());
  }

  /** A text in which the pattern is found, if one can be made. */
  public static Json matching(String pattern) {
    Limits limits =
        new Limits(List.of(), null, Type.STRING, Map.of(), List.of(Pattern.compile(pattern)));
    return Scalars.of(
        new Shape(Type.STRING, "", List.of(), limits, Map.of(), Set.of(), null, Shape.ANY.traits()),
        Json.NULL,
        0);
  }

  /** A value that has the wanted fields. Where alternatives differ, the earlier fields decide. */
  static Json of(Schema schema, List<FieldPath> wanted) {
    return Json.parse(
        new Sample()
            .value(
                schema, wanted.stream().map(FieldPath::steps).distinct().toList(), Json.NULL, 0));
  }

  private String value(Schema schema, List<List<Step>> paths, Json outerExample, int nth) {
    List<List<Step>> wanted = paths.stream().filter(path -> !path.isEmpty()).toList();
    if (schema.shapes().isEmpty() && wanted.isEmpty()) {
      return "null";
    }
    Shape shape = choose(schema, wanted);
    Json example = outerExample.isNull() ? shape.example() : outerExample;
    Type type = shape.type();
    if (type == Type.UNKNOWN && !wanted.isEmpty()) {
      type = wanted.get(0).get(0) instanceof FieldPath.Key ? Type.OBJECT : Type.ARRAY;
    }
    boolean isRecursive = open.contains(schema);
    values++;
    open.push(schema);
    String value =
        switch (type) {
          case OBJECT -> object(shape, wanted, example, nth, isRecursive);
          case ARRAY -> array(shape, wanted, example);
          default -> Scalars.of(shape, example, nth).toString();
        };
    open.pop();
    return value;
  }

  private static Shape choose(Schema schema, List<List<Step>> wanted) {
    List<Shape> shapes = schema.shapes().isEmpty() ? List.of(Shape.ANY) : schema.shapes();
    for (List<Step> path : wanted) {
      List<Shape> fitting =
          shapes.stream().filter(shape -> shape.at(path.get(0)).isPresent()).toList();
      shapes = fitting.isEmpty() ? shapes : fitting;
    }
    return shapes.get(0);
  }

  private String object(
      Shape shape, List<List<Step>> wanted, Json example, int nth, boolean isRecursive) {
    Map<String, List<List<Step>>> members = new LinkedHashMap<>();
    boolean full = open.size() <= FULL_DEPTH && !isRecursive;
    shape
        .properties()
        .forEach(
            (name, schema) -> {
              if (hasRoom()
                  && (full || shape.required().contains(name))
                  && schema.shapes().stream().noneMatch(Shape::writeOnly)) {
                members.put(name, new ArrayList<>());
              }
            });
    if (shape.properties().isEmpty() && shape.inner() != null && full) {
      members.put("key", new ArrayList<>());
    }
    for (List<Step> path : wanted) {
      if (path.get(0) instanceof FieldPath.Key key) {
        members.computeIfAbsent(key.name(), unused -> new ArrayList<>()).add(rest(path));
      }
    }
    List<String> written = new ArrayList<>();
    members.forEach(
        (name, paths) -> {
          Schema schema = shape.at(new FieldPath.Key(name)).orElse(Schema.ANY);
          written.add(
              Json.string(name)
                  + ":"
                  + value(schema, paths, example.members().getOrDefault(name, Json.NULL), nth));
        });
    return "{" + String.join(",", written) + "}";
  }

  private String array(Shape shape, List<List<Step>> wanted, Json example) {
    Schema element = shape.at(new FieldPath.Each()).orElse(Schema.ANY);
    int length =
        wanted.isEmpty() && (open.contains(element) || open.size() > FULL_DEPTH + 1) ? 0 : 2;
    for (List<Step> path : wanted) {
      if (path.get(0) instanceof FieldPath.Index index) {
        length = Math.max(length, index.position() + 1);
      }
    }
    List<List<Step>> within = wanted.stream().map(Sample::rest).toList();
    return IntStream.range(
            0,
            hasRoom() || !wanted.isEmpty()
                ? Math.min(MOST_ELEMENTS, shape.limits().lengthNear(length))
                : 0)
        .mapToObj(nth -> value(element, within, FieldPath.ROOT.index(nth).valueIn(example), nth))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private boolean hasRoom() {
    return values < MOST_VALUES && open.size() < DEEPEST;
  }

  private static List<Step> rest(List<Step> path) {
    return path.subList(1, path.size());
  }
}
