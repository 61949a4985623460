package io.antigen.processor.source;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the spec allows in one place. It is worked out on demand, as schemas can be recursive. */
public final class Schema {
  /** Allows anything: the schema of a place that the spec does not describe. */
  public static final Schema ANY = new Schema(() -> List.of(Shape.ANY));

  private static final int MOST_SHAPES = 5_000;

  private final Supplier<List<Shape>> source;

  /** Kept, so that merging two recursive schemas leads back to one that is known. */
  private final Map<Schema, Schema> merged = new HashMap<>();

  /** The schemas that were merged to make this one. Merging one of them again changes nothing. */
  private Set<Schema> parts = Set.of(this);

  private @Nullable List<Shape> shapes;

  Schema(Supplier<List<Shape>> source) {
    this.source = source;
  }

  /** Allows what any of these allows. */
  public static Schema anyOf(List<Schema> schemas) {
    return schemas.size() == 1
        ? schemas.get(0)
        : new Schema(
            () -> schemas.stream().distinct().flatMap(schema -> schema.shapes().stream()).toList());
  }

  /** The alternatives for a value that is not null. */
  public List<Shape> shapes() {
    if (shapes == null) {
      shapes = source.get();
    }
    return shapes;
  }

  /** Whether the spec says too little for anything to be ruled out. */
  public boolean isOpen() {
    return shapes().isEmpty()
        || shapes().stream()
            .anyMatch(shape -> shape.type() == Field.Type.UNKNOWN && shape.values().isEmpty());
  }

  /** Whether null is allowed. */
  public boolean isNullable() {
    return isOpen() || has(Traits.Mark.NULLABLE);
  }

  /** Whether any alternative has a mark. */
  public boolean has(Traits.Mark mark) {
    return shapes().stream().anyMatch(shape -> shape.traits().has(mark));
  }

  /** Whether the server sets the value, so that requests leave it out. */
  public boolean isAssigned() {
    return has(Traits.Mark.READ_ONLY) || has(Traits.Mark.GENERATED);
  }

  /** The first alternative. */
  public Shape first() {
    return shapes().isEmpty() ? Shape.ANY : shapes().get(0);
  }

  /** The values that the alternatives list. */
  public List<Json> values() {
    Set<String> seen = new HashSet<>();
    return shapes().stream()
        .flatMap(shape -> shape.values().stream())
        .filter(value -> seen.add(value.toString()))
        .toList();
  }

  /** The names of the alternatives' properties. */
  public List<String> propertyNames() {
    return shapes().stream()
        .flatMap(shape -> shape.properties().keySet().stream())
        .distinct()
        .toList();
  }

  /** What is allowed one step down, if the spec describes it. */
  public Optional<Schema> at(FieldPath.Step step) {
    List<Schema> found = shapes().stream().flatMap(shape -> shape.at(step).stream()).toList();
    return found.isEmpty() ? Optional.empty() : Optional.of(anyOf(found));
  }

  /** What is allowed at the end of a path. */
  public Schema at(FieldPath path) {
    Schema schema = this;
    for (FieldPath.Step step : path.steps()) {
      schema = schema.at(step).orElse(ANY);
    }
    return schema;
  }

  Schema and(Schema other) {
    if (parts.containsAll(other.parts)) {
      return this;
    }
    return other.parts.containsAll(parts) ? other : merged.computeIfAbsent(other, this::merge);
  }

  private Schema merge(Schema other) {
    Schema both = new Schema(() -> both(shapes(), other.shapes()));
    both.parts = Stream.concat(parts.stream(), other.parts.stream()).collect(Collectors.toSet());
    return both;
  }

  /** The alternatives that satisfy both lists. Too many to list are as good as unknown. */
  static List<Shape> both(List<Shape> left, List<Shape> right) {
    if ((long) left.size() * right.size() > MOST_SHAPES) {
      return ANY.shapes();
    }
    return left.stream()
        .flatMap(one -> right.stream().flatMap(other -> one.and(other).stream()))
        .toList();
  }
}
