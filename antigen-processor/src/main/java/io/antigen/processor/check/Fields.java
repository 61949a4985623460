package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks fields up in a body's schema, and reports the paths that it has no place for. */
record Fields(Schema body, String whole, Diagnostics diagnostics) {
  /** The field's schema, which is open where the spec does not say. */
  Schema find(FieldPath path, Position at) {
    Schema schema = body;
    for (int depth = 0; depth < path.steps().size(); depth++) {
      if (schema.isOpen()) {
        return Schema.ANY;
      }
      Optional<Schema> next = schema.at(path.steps().get(depth));
      if (next.isEmpty()) {
        report(schema, path, depth, at);
      }
      schema = next.orElse(Schema.ANY);
    }
    return schema;
  }

  private void report(Schema parent, FieldPath path, int depth, Position at) {
    String name = depth == 0 ? whole : "'" + path.prefix(depth) + "'";
    if (!(path.steps().get(depth) instanceof FieldPath.Key key)) {
      diagnostics.report(at, Message.NOT_AN_ARRAY, name, describe(parent));
    } else if (can(parent, Type.OBJECT)) {
      List<String> known = parent.propertyNames();
      // An object with no properties at all is free-form: the spec omits nothing.
      if (!known.isEmpty()) {
        diagnostics.report(
            at, Message.UNKNOWN_FIELD, key.name(), name, Spelling.suggest(key.name(), known));
      }
    } else if (can(parent, Type.ARRAY)) {
      List<FieldPath.Step> steps = new ArrayList<>(path.steps());
      steps.add(depth, new FieldPath.Each());
      diagnostics.report(at, Message.KEY_IN_ARRAY, name, key.name(), new FieldPath(steps));
    } else {
      diagnostics.report(at, Message.NOT_AN_OBJECT, name, describe(parent), key.name());
    }
  }

  static boolean can(Schema schema, Type type) {
    return schema.shapes().stream().anyMatch(shape -> shape.type() == type);
  }

  /** The one type that all of a schema's values have. */
  static Type type(Schema schema) {
    Set<Type> types = schema.shapes().stream().map(Shape::fieldType).collect(Collectors.toSet());
    if (types.equals(Set.of(Type.INTEGER, Type.NUMBER))) {
      return Type.NUMBER;
    }
    return types.size() == 1 ? types.iterator().next() : Type.UNKNOWN;
  }

  /** A schema's types in words, such as "an integer". */
  static String describe(Schema schema) {
    return schema.shapes().stream()
        .map(Fields::describe)
        .distinct()
        .collect(Collectors.joining(" or "));
  }

  private static String describe(Shape shape) {
    if (!shape.values().isEmpty()) {
      return "one of "
          + shape.values().stream().limit(5).map(Json::toString).collect(Collectors.joining(", "))
          + (shape.values().size() > 5 ? ", ..." : "");
    }
    String type = shape.type().name().toLowerCase(Locale.ROOT);
    String format =
        shape.type() == Type.STRING && !shape.format().isEmpty() ? " (" + shape.format() + ")" : "";
    return (type.matches("[aeiou].*") ? "an " : "a ") + type + format;
  }
}
