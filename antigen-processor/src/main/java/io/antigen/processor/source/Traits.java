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
    String name,
    Origin origin,
    Set<Mark> marks,
    List<Json> examples,
    Json fallback,
    List<Pattern> regexes) {
  static final Traits NONE =
      new Traits("", Origin.UNKNOWN, Set.of(), List.of(), Json.NULL, List.of());
  static final Traits NULLABLE =
      new Traits("", Origin.UNKNOWN, Set.of(Mark.NULLABLE), List.of(), Json.NULL, List.of());

  /**
   * Where one alternative is defined.
   *
   * @param name of the component that is this alternative and no other, or empty
   * @param position such as {@code api.yaml:7}
   */
  public record Origin(String name, String position) {
    static final Origin UNKNOWN = new Origin("", "");
  }

  /** The keywords that are true or false. */
  public enum Mark {
    NULLABLE,
    READ_ONLY,
    WRITE_ONLY,
    /** {@code x-gen}: the server assigns the value. */
    GENERATED,
    UNIQUE_ITEMS,
    /** Its one value is written as {@code const}. */
    CONSTANT,
    /** {@code additionalProperties: false}, with no {@code patternProperties} to allow more. */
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
        new Origin(name, schema.at().brief()),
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
              || schema.items("enum").stream().anyMatch(Node::isNull)
              || schema.get("const").filter(Node::isNull).isPresent();
      case READ_ONLY -> schema.flag("readOnly");
      case WRITE_ONLY -> schema.flag("writeOnly");
      case GENERATED -> schema.flag("x-gen");
      case UNIQUE_ITEMS -> schema.flag("uniqueItems");
      case CONSTANT -> schema.get("const").isPresent();
      case CLOSED ->
          schema.text("additionalProperties").equalsIgnoreCase("false")
              && schema.get("patternProperties").isEmpty();
    };
  }

  /** These traits, for each of several alternatives, which keep their own names. */
  Traits shared() {
    return new Traits(name, new Origin("", origin.position), marks, examples, fallback, regexes);
  }

  /** Marks add up: specs write {@code nullable} beside an {@code allOf} to allow null. */
  Traits and(Traits other) {
    Set<Mark> both = EnumSet.noneOf(Mark.class);
    both.addAll(marks);
    both.addAll(other.marks);
    return new Traits(
        name.isEmpty() ? other.name : name,
        origin.name.isEmpty() && !other.origin.equals(Origin.UNKNOWN) ? other.origin : origin,
        both,
        Stream.concat(examples.stream(), other.examples.stream()).toList(),
        fallback.isNull() ? other.fallback : fallback,
        Stream.concat(regexes.stream(), other.regexes.stream()).toList());
  }
}
