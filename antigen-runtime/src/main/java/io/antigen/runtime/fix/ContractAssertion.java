package io.antigen.runtime.fix;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The assertion for one clause of a contract, if the response that took its fault can show it. */
record ContractAssertion(Fault fault, Value body) implements Assertion {
  @Override
  public Optional<String> plain() throws Check.Unsayable {
    Statement part = part(requireNonNull(fault.formula().statement()));
    return part instanceof Clause
            || (part instanceof Statement.Not not && not.of() instanceof Clause)
        ? Hamcrest.assertion(check(fault.clause(), Map.of()), Optional.empty())
        : Optional.empty();
  }

  @Override
  public String condition() throws Check.Unsayable {
    return write(part(requireNonNull(fault.formula().statement())), Map.of(), false);
  }

  /** The least of a statement that must hold by itself and has the fault's clause. */
  private Statement part(Statement statement) {
    if (statement instanceof Statement.Joined joined) {
      if (joined.connective() == Statement.Connective.AND) {
        boolean isLeft =
            Formula.stating(joined.left()).then().stream()
                .map(Clause::toString)
                .anyMatch(fault.clause().toString()::equals);
        return part(isLeft ? joined.left() : joined.right());
      }
      // The test gets the same status each time, and it was one for which the rest applies.
      if (joined.connective() == Statement.Connective.IMPLIES
          && Statement.operands(joined.left())
              .allMatch(
                  each -> each == Term.Own.RESPONSE_CODE || each instanceof Operand.Literal)) {
        return part(joined.right());
      }
    }
    return statement;
  }

  private String write(Statement statement, Map<String, Value> variables, boolean selects)
      throws Check.Unsayable {
    if (statement instanceof Statement.Not not) {
      return Groovy.not(write(not.of(), variables, true));
    } else if (statement instanceof Statement.Quantified quantified) {
      Value array = value(quantified.domain(), variables);
      Value element = array.elements(variables.isEmpty() ? "e" : "e" + (variables.size() + 1));
      Map<String, Value> more = new HashMap<>(variables);
      if (more.put(quantified.variable(), element) != null) {
        throw new Check.Unsayable();
      }
      return Groovy.over(
          array,
          quantified.isUniversal() ? Quantifier.ALL : Quantifier.ANY,
          element,
          write(quantified.body(), more, selects || !quantified.isUniversal()));
    } else if (statement instanceof Statement.Joined joined) {
      String left =
          write(
              joined.left(), variables, selects || joined.connective() != Statement.Connective.AND);
      String right =
          write(
              joined.right(), variables, selects || joined.connective() == Statement.Connective.OR);
      return switch (joined.connective()) {
        case AND -> Groovy.and(List.of(left, right));
        case OR -> Groovy.or(left, right);
        case IMPLIES -> Groovy.or(Groovy.not(left), right);
      };
    }
    Clause clause = (Clause) statement;
    // In APOSTL, null is equal to null and unequal to anything else, as it is in Groovy.
    boolean nullsCompare =
        clause.operator().takes() == Operator.Takes.VALUE
            && clause.sides().stream().allMatch(Term.class::isInstance);
    return check(clause, variables).groovy(selects && !nullsCompare);
  }

  private Check check(Clause clause, Map<String, Value> variables) throws Check.Unsayable {
    List<Side> operands = new ArrayList<>();
    for (Operand operand : clause.operands()) {
      operands.add(
          operand instanceof Operand.Literal literal
              ? new Side.Constant(literal.value())
              : value(operand, variables));
    }
    return new Check(
        value(clause.field().subject(), variables),
        clause.field().type(),
        clause.operator(),
        operands);
  }

  private Value value(Operand operand, Map<String, Value> variables) throws Check.Unsayable {
    if (operand.equals(fault.laterGet().map(Operand.class::cast).orElse(Term.Own.RESPONSE_BODY))) {
      return body;
    } else if (operand instanceof Operand.Literal literal
        && literal.value().text().matches("\\d+")) {
      return new Value(literal.value().text(), List.of(literal.value()));
    } else if (operand instanceof Term.Variable variable) {
      return requireNonNull(variables.get(variable.name()));
    } else if (operand instanceof Term.Member member) {
      Value of = value(member.of(), variables);
      return member.name().equals(Term.Member.LENGTH) && of.isAlways(Json.Kind.ARRAY)
          ? of.length()
          : of.at(List.of(new FieldPath.Key(member.name())));
    } else if (operand instanceof Term.Sum sum) {
      Value left = value(sum.left(), variables);
      Value right = value(sum.right(), variables);
      List<Json> samples = Stream.concat(left.present(), right.present()).toList();
      Form form = Form.of(samples);
      if (form == Form.INTEGER || form == Form.DECIMAL) {
        return new Value(
            left.as(form) + (sum.subtracts() ? ".minus(" : ".plus(") + right.as(form) + ")",
            samples.stream()
                .map(sample -> Json.parse(Form.position(sample).toPlainString()))
                .toList());
      }
    }
    throw new Check.Unsayable();
  }
}
