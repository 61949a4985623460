package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Arrays;
import java.util.List;

/**
 * A field that a rule is about, with what the spec says of it.
 *
 * @param candidates values that the spec allows: its enum, or an example. A fault that needs some
 *     other value tries these first, as they are the most plausible lies. For a status code, it is
 *     a body that goes with success.
 * @param subject how its value is found: by its path in the response, or by a term of APOSTL
 */
public record Field(FieldPath path, Type type, List<Json> candidates, Operand subject) {
  public Field(FieldPath path, Type type, List<Json> candidates) {
    this(path, type, candidates, new Operand.Reference(path));
  }

  /** A field's type in the spec, with a plain value of that type. */
  public enum Type {
    UNKNOWN("\"x\""),
    STRING("\"x\""),
    INTEGER("1"),
    NUMBER("1.5"),
    BOOLEAN("true"),
    DATE("\"2000-01-01\""),
    DATE_TIME("\"2000-01-01T00:00:00Z\""),
    ARRAY("[\"x\"]"),
    OBJECT("{\"x\":\"x\"}");

    private final String sample;

    Type(String sample) {
      this.sample = sample;
    }

    public Json sample() {
      return Json.parse(sample);
    }
  }

  /** The field at this path, with its candidates as JSON texts. */
  public static Field of(String path, Type type, String... candidates) {
    return new Field(
        FieldPath.parse(path), type, Arrays.stream(candidates).map(Json::parse).toList());
  }

  /** The value of a term, with its candidates as JSON texts. */
  public static Field of(Operand subject, Type type, String... candidates) {
    return new Field(
        FieldPath.ROOT, type, Arrays.stream(candidates).map(Json::parse).toList(), subject);
  }

  /** The value of a term, of which the spec says nothing. */
  public static Field of(Operand subject) {
    return of(subject, Type.UNKNOWN);
  }

  /** The clause that applies an operator to this field. */
  public Clause is(Operator operator, Operand... operands) {
    return new Clause(this, operator, List.of(operands));
  }
}
