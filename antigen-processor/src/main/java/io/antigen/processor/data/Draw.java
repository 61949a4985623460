package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.processor.source.Traits.Mark;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Makes valid requests. The same seed and the same calls give the same values. */
public final class Draw {
  /** An object with more properties than this is a list of options that rarely go together. */
  private static final int MOST_OPTIONS = 20;

  private static final int FULL_DEPTH = 4;
  private static final int DEEPEST = 12;
  private static final int MOST_ELEMENTS = 200;

  /** How much of a request is filled in, and how closely it follows the examples. */
  public enum Style {
    /** The spec's examples as they are, with the optional fields of the body. */
    EXAMPLES,
    /** The same, with new values for keys, names and the like. */
    TYPICAL,
    /** The same as typical, with only what is required. */
    MINIMAL,
    /** Any alternative, enum value, boolean and small number, with new keys and names. */
    VARIED
  }

  private final Random random;
  private final Style style;
  private final Set<String> keys;
  private final Deque<Schema> open = new ArrayDeque<>();

  /** The keys are the names of the fields that identify objects: see {@link Resources#keys}. */
  public Draw(Random random, Style style, Set<String> keys) {
    this.random = random;
    this.style = style;
    this.keys = keys;
  }

  /** The required parameters and the body. Ids are made up: see {@link Resources#needs}. */
  public Request request(Endpoint endpoint) {
    Map<Slot, Json> parameters = new LinkedHashMap<>();
    endpoint.parameters().stream()
        .filter(Parameter::required)
        .forEach(parameter -> parameters.put(Slot.of(parameter), value(parameter)));
    Json body =
        endpoint
            .body()
            .map(
                taken ->
                    taken.isJson() && taken.schema().isOpen() && taken.examples().isEmpty()
                        ? Trees.object(Map.of())
                        : value(taken.schema(), "", first(taken.examples()), 0))
            .orElse(Json.NULL);
    return new Request(endpoint, parameters, body);
  }

  public Json value(Parameter parameter) {
    return value(parameter.schema(), parameter.name(), first(parameter.examples()), 0);
  }

  /** A value for a field with this name. */
  public Json value(Schema schema, String name) {
    return value(schema, name, Json.NULL, 0);
  }

  private static Json first(List<Json> examples) {
    return examples.isEmpty() ? Json.NULL : examples.get(0);
  }

  private Json value(Schema schema, String name, Json outerExample, int nth) {
    if (schema.shapes().isEmpty()) {
      return Json.NULL;
    }
    Shape shape = choose(schema.shapes(), outerExample);
    Json example = outerExample.isNull() ? shape.example() : outerExample;
    if (example.isContainer() && shape.type() == Type.UNKNOWN) {
      return example;
    }
    boolean isRecursive = open.contains(schema);
    open.push(schema);
    Json value =
        switch (shape.type()) {
          case OBJECT -> object(shape, example, nth, isRecursive);
          case ARRAY -> array(shape, name, example);
          default -> scalar(shape, name, example, nth);
        };
    open.pop();
    return value;
  }

  private Shape choose(List<Shape> shapes, Json example) {
    if (style == Style.VARIED) {
      return shapes.get(random.nextInt(shapes.size()));
    }
    return shapes.stream()
        .filter(shape -> shape.allows(example))
        .filter(shape -> example.members().keySet().containsAll(shape.required()))
        .findFirst()
        .orElse(shapes.get(0));
  }

  private Json object(Shape shape, Json example, int nth, boolean isRecursive) {
    Map<String, Json> members = new LinkedHashMap<>();
    boolean full =
        open.size() <= FULL_DEPTH && !isRecursive && shape.properties().size() <= MOST_OPTIONS;
    List<String> names = new ArrayList<>(shape.properties().keySet());
    shape.required().stream().sorted().filter(name -> !names.contains(name)).forEach(names::add);
    for (String name : names) {
      Schema schema = shape.at(new FieldPath.Key(name)).orElse(Schema.ANY);
      Json given = example.members().getOrDefault(name, Json.NULL);
      // An example of the whole object shows which optional fields go together.
      boolean wanted =
          example.members().isEmpty() ? full && !open.contains(schema) : !given.isNull();
      if (!schema.isAssigned()
          && open.size() < DEEPEST
          && (shape.required().contains(name) || (wanted && style != Style.MINIMAL))) {
        members.put(name, value(schema, name, given, nth));
      }
    }
    return names.isEmpty() && shape.allows(example) ? example : Trees.object(members);
  }

  private Json array(Shape shape, String name, Json example) {
    Schema element = shape.at(new FieldPath.Each()).orElse(Schema.ANY);
    int usual =
        switch (style) {
          case VARIED -> 1 + random.nextInt(2);
          case EXAMPLES -> example.items().isEmpty() ? 2 : example.items().size();
          case TYPICAL, MINIMAL -> Math.max(1, example.items().size());
        };
    boolean endless = open.contains(element) || open.size() > FULL_DEPTH;
    int length = Math.min(MOST_ELEMENTS, shape.limits().lengthNear(endless ? 0 : usual));
    List<Json> items = new ArrayList<>();
    for (int nth = 0; items.size() < length && nth < length + MOST_ELEMENTS; nth++) {
      Json item = value(element, name, FieldPath.ROOT.index(nth).valueIn(example), nth);
      if (!shape.traits().has(Mark.UNIQUE_ITEMS)
          || items.stream().noneMatch(other -> other.toString().equals(item.toString()))) {
        items.add(item);
      }
    }
    return Trees.array(items);
  }

  private Json scalar(Shape shape, String name, Json written, int nth) {
    // YAML makes a number of a string's example that is not quoted.
    Json example =
        shape.type() == Type.STRING && !written.isNull() ? Json.string(written.text()) : written;
    boolean isFresh = style != Style.EXAMPLES && (keys.contains(name) || Nouns.isDistinctive(name));
    if (!shape.values().isEmpty()
        || (shape.type() != Type.STRING && shape.type() != Type.UNKNOWN)) {
      if (isFresh && shape.type() == Type.INTEGER) {
        return Scalars.large(shape, random);
      }
      return style == Style.VARIED
          ? Scalars.of(shape, Json.NULL, random.nextInt(Math.max(4, shape.values().size())))
          : Scalars.of(shape, example, example.isNull() || !shape.allows(example) ? nth : 0);
    }
    // A schema's own example would make every element of an array the same.
    boolean repeats = nth > 0 && written.text().equals(shape.example().text());
    if (!isFresh && !repeats && Scalars.suits(shape, example)) {
      return example;
    }
    Json base =
        Scalars.suits(shape, example) && !example.text().isEmpty()
            ? example
            : Scalars.named(shape, name, style == Style.EXAMPLES ? nth : random.nextInt(300));
    if ((!isFresh && nth == 0) || base.kind() != Json.Kind.STRING) {
      return base;
    }
    return Stencil.of(shape, base.text()).map(each -> Json.string(each.fill(random))).orElse(base);
  }
}
