package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.List;

/** One operator, applied to one field. */
public record Clause(Field field, Operator operator, List<Operand> operands) {
  /** The field's path, then those of the operands that are fields. */
  public List<FieldPath> paths() {
    List<FieldPath> paths = new ArrayList<>(List.of(field.path()));
    for (Operand operand : operands) {
      if (operand instanceof Operand.Reference reference) {
        paths.add(reference.path());
      }
    }
    return paths;
  }

  boolean holds(Binding binding) {
    return operator.holds(binding.value(field.path()), operandValues(binding));
  }

  List<Json> operandValues(Binding binding) {
    return operands.stream()
        .map(
            operand ->
                operand instanceof Operand.Reference reference
                    ? binding.value(reference.path())
                    : ((Operand.Literal) operand).value())
        .toList();
  }

  @Override
  public String toString() {
    String subject = field.path() + " " + operator.key().replace('_', ' ');
    return switch (operator.takes()) {
      case NOTHING -> subject;
      case LIST -> subject + " " + operands;
      case BOUND, VALUE -> subject + " " + operands.get(0);
    };
  }
}
