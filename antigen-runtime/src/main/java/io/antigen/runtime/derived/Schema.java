package io.antigen.runtime.derived;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operand;
import java.util.List;

/** What the spec allows in one place. Generated code builds it. */
public interface Schema {
  /** The alternatives for a value that is not null. */
  List<Form> forms();

  boolean isNullable();

  default Schema orNull() {
    return new Alternatives(List.of(this), true);
  }

  static Schema anyOf(Schema... alternatives) {
    return new Alternatives(List.of(alternatives), false);
  }

  /** The schema that a generated class defines. It is built when a response first leads to it. */
  static Schema of(Class<? extends Definition> definition) {
    return new Defined(definition);
  }

  /**
   * The operands in a JSON array, which comes in pieces as a class file limits a string's length.
   */
  static Operand[] values(String... json) {
    return Json.parse(String.join("", json)).items().stream()
        .map(Operand.Literal::new)
        .toArray(Operand[]::new);
  }
}
