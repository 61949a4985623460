package io.antigen.processor.source;

import io.antigen.runtime.json.Json;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a schema says besides its type and limits.
 *
 * @param name of the component that it refers to, or empty
 * @param fallback its default, or JSON's null
 * @param regexes its {@code x-regex}, which shapes test data and binds no response
 */
public record Traits(
    String name, Set<Mark> marks, List<Json> examples, Json fallback, List<Pattern> regexes) {
  static final Traits NONE = new Traits("", Set.of(), List.of(), Json.NULL, List.of());
  static final Traits NULLABLE =
      new Traits("", Set.of(Mark.NULLABLE), List.of(), Json.NULL, List.of());

  /** The keywords that are true or false. */
  public enum Mark {
    NULLABLE,
    READ_ONLY,
    WRITE_ONLY,
    /** {@code x-gen}: the server assigns the value. */
    GENERATED,
    UNIQUE_ITEMS,
    /** {@code additionalProperties: false}. */
    CLOSED
  }

  public boolean has(Mark mark) {
    return marks.contains(mark);
  }

  static Traits of(Node schema, String name) {
    Set<Mark> marks = EnumSet.allOf(Mark.class);
    marks.removeIf(mark -> !isMarked(schema, mark));
    return new Traits(
        name,
        marks,
        Stream.concat(schema.get("example").stream(), schema.items("examples").stream())
            .filter(example -> !example.isNull())
            .map(Node::toJson)
            .toList(),
        schema.get("default").map(Node::toJson).orElse(Json.NULL),
        schema.get("x-regex").map(Node::text).flatMap(SchemaReader::compile).stream().toList());
  }

  private static boolean isMarked(Node schema, Mark mark) {
    return switch (mark) {
      case NULLABLE ->
          schema.flag("nullable")
              || schema.flag("x-nullable")
              || schema.items("type").stream().anyMatch(type -> type.text().equals("null"))
              || schema.items("enum").stream().anyMatch(Node::isNull);
      case READ_ONLY -> schema.flag("readOnly");
      case WRITE_ONLY -> schema.flag("writeOnly");
      case GENERATED -> schema.flag("x-gen");
      case UNIQUE_ITEMS -> schema.flag("uniqueItems");
      case CLOSED -> schema.text("additionalProperties").equalsIgnoreCase("false");
    };
  }

  /** Marks add up: specs write {@code nullable} beside an {@code allOf} to allow null. */
  Traits and(Traits other) {
    Set<Mark> both = EnumSet.noneOf(Mark.class);
    both.addAll(marks);
    both.addAll(other.marks);
    return new Traits(
        name.isEmpty() ? other.name : name,
        both,
        Stream.concat(examples.stream(), other.examples.stream()).toList(),
        fallback.isNull() ? other.fallback : fallback,
        Stream.concat(regexes.stream(), other.regexes.stream()).toList());
  }
}
