package io.antigen.processor.check;

import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Scale;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes of values within which the operators compare. */
enum Family {
  NUMBER,
  TIME,
  TEXT,
  BOOLEAN,
  ARRAY,
  OBJECT;

  private static final Set<String> NEVER_ORDERED =
      Set.of("uuid", "email", "idn-email", "uri", "url", "iri", "ipv4", "ipv6", "time", "duration");

  static Family of(Json value) {
    if (value.isContainer()) {
      return value.kind() == Json.Kind.ARRAY ? ARRAY : OBJECT;
    }
    return Scale.of(value)
        .map(scale -> scale.dimension() == Scale.Dimension.TIME ? TIME : NUMBER)
        .orElse(value.text().equals("true") || value.text().equals("false") ? BOOLEAN : TEXT);
  }

  /** The families that a schema's values can be in. */
  static Set<Family> of(Schema schema) {
    return schema.isOpen()
        ? EnumSet.allOf(Family.class)
        : schema.shapes().stream()
            .flatMap(Family::of)
            .collect(Collectors.toCollection(() -> EnumSet.noneOf(Family.class)));
  }

  private static Stream<Family> of(Shape shape) {
    if (!shape.values().isEmpty()) {
      return shape.values().stream().map(Family::of);
    }
    return switch (shape.fieldType()) {
      case INTEGER, NUMBER -> Stream.of(NUMBER);
      case DATE, DATE_TIME -> Stream.of(TIME);
      case BOOLEAN -> Stream.of(BOOLEAN);
      case ARRAY -> Stream.of(ARRAY);
      case OBJECT -> Stream.of(OBJECT);
      case STRING, UNKNOWN ->
          NEVER_ORDERED.contains(shape.format())
              ? Stream.of(TEXT)
              : Stream.of(TEXT, NUMBER, TIME, BOOLEAN);
    };
  }

  boolean isOrdered() {
    return this == NUMBER || this == TIME;
  }

  boolean fitsInString() {
    return this != ARRAY && this != OBJECT;
  }
}
