package io.antigen.processor.source;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Scale;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One alternative of a schema.
 *
 * @param type a JSON type: dates are strings with a format
 * @param values its enum; none if any value will do
 * @param inner the schema of an array's elements, or of an object's additional properties
 */
public record Shape(
    Type type,
    String format,
    List<Json> values,
    Limits limits,
    Map<String, Schema> properties,
    Set<String> required,
    @Nullable Schema inner,
    Traits traits) {
  public static final Shape ANY =
      new Shape(Type.UNKNOWN, "", List.of(), Limits.NONE, Map.of(), Set.of(), null, Traits.NONE);

  /** Its first example, else its default, else JSON's null. */
  public Json example() {
    return traits.examples().stream().findFirst().orElse(traits.fallback());
  }

  public boolean writeOnly() {
    return traits.has(Traits.Mark.WRITE_ONLY);
  }

  Shape with(Traits more) {
    return new Shape(type, format, values, limits, properties, required, inner, more.and(traits));
  }

  /** A shape of this type that has these values and no other. */
  public Shape listing(List<Json> allowed) {
    return new Shape(type, "", allowed, Limits.NONE, Map.of(), Set.of(), null, Traits.NONE);
  }

  /** What the keywords for its length end in, as {@code minItems} does. */
  public String lengthUnit() {
    return type == Type.ARRAY ? "Items" : type == Type.OBJECT ? "Properties" : "Length";
  }

  /** The type, with dates told from other strings. */
  public Type fieldType() {
    if (type != Type.STRING) {
      return type;
    }
    return switch (format) {
      case "date" -> Type.DATE;
      case "date-time" -> Type.DATE_TIME;
      default -> type;
    };
  }

  /** What is allowed one step down, if this shape describes it. */
  public Optional<Schema> at(FieldPath.Step step) {
    if (step instanceof FieldPath.Key key) {
      return type == Type.ARRAY
          ? Optional.empty()
          : Optional.ofNullable(properties.getOrDefault(key.name(), inner));
    }
    return type == Type.ARRAY
        ? Optional.of(Objects.requireNonNullElse(inner, Schema.ANY))
        : Optional.empty();
  }

  /**
   * Whether a value has this type and keeps the limits. Its members and elements are not judged.
   */
  public boolean allows(Json value) {
    boolean typed =
        switch (value.kind()) {
          case NULL -> false;
          case NUMBER ->
              type == Type.NUMBER || (type == Type.INTEGER && value.text().matches("-?\\d+"));
          case STRING ->
              type == Type.STRING
                  && (fieldType() == type
                      || Scale.of(value)
                          .filter(scale -> scale.dimension() == Scale.Dimension.TIME)
                          .isPresent());
          case BOOLEAN -> type == Type.BOOLEAN;
          case ARRAY -> type == Type.ARRAY;
          case OBJECT -> type == Type.OBJECT;
        };
    return (typed || (type == Type.UNKNOWN && !value.isNull()))
        && limits.allow(value)
        && (values.isEmpty() || Operator.IN.holds(value, values));
  }

  /** The shape of the values that have both shapes, if their types agree. */
  Optional<Shape> and(Shape other) {
    Type common;
    if (type == other.type
        || other.type == Type.UNKNOWN
        || (type == Type.INTEGER && other.type == Type.NUMBER)) {
      common = type;
    } else if (type == Type.UNKNOWN || (type == Type.NUMBER && other.type == Type.INTEGER)) {
      common = other.type;
    } else {
      return Optional.empty();
    }
    Map<String, Schema> merged = new LinkedHashMap<>(properties);
    other.properties.forEach((name, schema) -> merged.merge(name, schema, Schema::and));
    List<Json> shared =
        values.stream()
            .filter(value -> other.values.isEmpty() || Operator.IN.holds(value, other.values))
            .toList();
    return Optional.of(
        new Shape(
            common,
            format.isEmpty() ? other.format : format,
            shared.isEmpty() ? other.values : shared,
            limits.and(other.limits, common),
            merged,
            Stream.concat(required.stream(), other.required.stream()).collect(Collectors.toSet()),
            Stream.of(inner, other.inner).filter(Objects::nonNull).reduce(Schema::and).orElse(null),
            traits.and(other.traits)));
  }
}
