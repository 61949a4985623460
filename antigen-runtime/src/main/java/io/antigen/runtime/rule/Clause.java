package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Judgement.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One operator, applied to one field. */
public record Clause(Field field, Operator operator, List<Operand> operands) implements Statement {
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

  Answer judge(Binding binding) {
    return operator.judge(binding.read(field.subject()), operandValues(binding));
  }

  /** Whether it holds, if the world can tell. */
  Optional<Boolean> holds(Context context) {
    List<Json> values =
        sides().stream().flatMap(side -> context.read(side).stream()).map(Reading::value).toList();
    if (values.size() < sides().size()) {
      return Optional.empty();
    }
    if (operator.takes() == Operator.Takes.VALUE
        && sides().stream().allMatch(Term.class::isInstance)) {
      return Optional.of(agree(values.get(0), values.get(1)) == (operator == Operator.EQUALS));
    }
    return Optional.of(operator.holds(values.get(0), values.subList(1, values.size())));
  }

  /**
   * Two values that were both read agree if neither is there. A server adds ids and defaults to
   * what it was sent, so only what was sent is compared.
   */
  private boolean agree(Json left, Json right) {
    if (Term.root(field.subject()) == Term.Own.REQUEST_BODY) {
      return Values.covers(right, left);
    }
    return Term.root(operands.get(0)) == Term.Own.REQUEST_BODY
        ? Values.covers(left, right)
        : Values.same(left, right);
  }

  /** The subject, then the operands. */
  public List<Operand> sides() {
    return Stream.concat(Stream.of(field.subject()), operands.stream()).toList();
  }

  /** The sides, or of two objects that differ, the fields in which they do. */
  Stream<Operand> telling(Context context) {
    List<Json> objects =
        sides().stream()
            .filter(Term.class::isInstance)
            .flatMap(side -> context.read(side).stream())
            .map(Reading::value)
            .filter(value -> value.kind() == Json.Kind.OBJECT)
            .toList();
    if (operator != Operator.NOT_EQUALS || objects.size() != 2) {
      return sides().stream();
    }
    boolean isRightSent = Term.root(operands.get(0)) == Term.Own.REQUEST_BODY;
    List<Operand> fields =
        objects.get(isRightSent ? 1 : 0).members().keySet().stream()
            .map(
                name ->
                    Field.of(new Term.Member(field.subject(), name))
                        .is(operator, new Term.Member(operands.get(0), name)))
            .filter(differs -> differs.holds(context).orElse(false))
            .flatMap(differs -> differs.telling(context))
            .toList();
    return (fields.isEmpty() ? sides() : fields).stream();
  }

  Clause opposite() {
    return new Clause(field, operator.opposite(), operands);
  }

  /** This clause, said with each of its sides as the subject, alone. */
  Stream<Clause> turns() {
    Stream<Clause> mirrored =
        operands.stream()
            .filter(operand -> operands.size() == 1 && operand instanceof Term)
            .map(operand -> Field.of(operand).is(operator.mirrored(), field.subject()));
    return Stream.concat(Stream.of(this), mirrored).map(Clause::solved);
  }

  private Clause solved() {
    return field.subject() instanceof Term.Sum sum && operands.size() == 1
        ? Field.of(sum.left())
            .is(operator, new Term.Sum(operands.get(0), sum.right(), !sum.subtracts()))
            .solved()
        : this;
  }

  /** Whether the other clause is one of this one's {@link #turns}. */
  boolean supports(Clause other) {
    return turns().anyMatch(turned -> turned.toString().equals(other.toString()));
  }

  List<Json> operandValues(Binding binding) {
    return operands.stream().map(binding::read).toList();
  }

  /**
   * Of {@code unique} and {@code sorted}: the values that are compared, such as {@code
   * items[*].id}.
   */
  public FieldPath series() {
    return field
        .path()
        .plus(new FieldPath.Each())
        .plus(FieldPath.parse(((Operand.Literal) operands.get(0)).value().text()));
  }

  @Override
  public String toString() {
    if (field.subject() instanceof Term || field.subject() instanceof Operand.Literal) {
      return field.subject()
          + " "
          + operator.sign()
          + " "
          + (operands.isEmpty() ? "null" : operands.get(0));
    }
    String words = " " + operator.key().replace('_', ' ');
    return switch (operator.takes()) {
      case NOTHING -> field.subject() + words;
      case KEY -> series() + words;
      case LIST -> field.subject() + words + " " + operands;
      case TYPES ->
          field.subject()
              + words
              + " "
              + operands.stream()
                  .map(Operand::toString)
                  .collect(Collectors.joining(" or "))
                  .replace("\"", "");
      case BOUND, VALUE, PATTERN, LENGTH, FORMAT, STEP ->
          field.subject() + words + " " + operands.get(0);
    };
  }
}
