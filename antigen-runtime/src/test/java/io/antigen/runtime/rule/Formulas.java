package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Short ways to write formulas in tests. */
public final class Formulas {
  private Formulas() {}

  /** Each operand is JSON, or a path that starts with {@code $}. */
  public static Clause clause(String path, Operator operator, String... operands) {
    return Field.of(path, Field.Type.UNKNOWN)
        .is(
            operator,
            Arrays.stream(operands)
                .map(
                    text ->
                        FieldPath.isReference(text)
                            ? Operand.field(text)
                            : new Operand.Literal(Json.parse(text)))
                .toArray(Operand[]::new));
  }

  /** The body after each of the formula's faults that it can take. */
  static List<String> lies(Formula formula, String body) {
    return formula.faults(Set.of(Quantifier.ALL)).stream()
        .flatMap(fault -> fault.applyTo(Json.parse(body), Quantifier.ALL).stream())
        .map(applied -> applied.after().document())
        .toList();
  }
}
