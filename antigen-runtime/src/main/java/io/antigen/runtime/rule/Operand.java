package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;

/** What a field is compared with. */
public sealed interface Operand permits Operand.Literal, Operand.Reference, Term {
  /** A value written in the rule. */
  record Literal(Json value) implements Operand {
    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** Another field of the same response. */
  record Reference(FieldPath path) implements Operand {
    @Override
    public String toString() {
      return path.toString();
    }
  }

  static Operand text(String text) {
    return new Literal(Json.string(text));
  }

  /** A number, from its JSON spelling, which no floating-point type has rounded. */
  static Operand number(String digits) {
    return new Literal(Json.parse(digits));
  }

  static Operand bool(boolean value) {
    return new Literal(Json.parse(String.valueOf(value)));
  }

  static Operand field(String path) {
    return new Reference(FieldPath.parse(path));
  }
}
