package io.antigen.runtime.fix;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The assertion for a rule that is made of clauses about the body.
 *
 * @param claims those of its {@code then} that are asserted
 * @param quantifier how many of the selected elements must satisfy them
 */
record InvariantAssertion(
    Formula formula, List<Clause> claims, Quantifier quantifier, Quantifier usual, Value body)
    implements Assertion {
  @Override
  public Optional<String> plain() throws Check.Unsayable {
    Elements top = new Elements(body, Map.of());
    List<FieldPath> wildcards = top.open(claims);
    if (!formula.when().isEmpty() || claims.size() > 1 || wildcards.size() > 1) {
      return Optional.empty();
    }
    if (wildcards.isEmpty()) {
      return Hamcrest.assertion(check(claims.get(0), top), Optional.empty());
    }
    // GPath takes a plain key from each element of a list, and leaves out those that are null.
    FieldPath wildcard = wildcards.get(0);
    Value array = top.arrayOf(wildcard);
    Value each = array.elements(array.code());
    List<FieldPath.Step> steps = subject(claims.get(0)).steps();
    List<FieldPath.Step> within =
        steps.subList(Math.min(wildcard.steps().size(), steps.size()), steps.size());
    boolean spreads =
        !array.mayBeNull()
            && !each.mayBeNull()
            && within.size() <= 1
            && within.stream()
                .allMatch(
                    step ->
                        step instanceof FieldPath.Key key
                            && Value.isPlain(key.name())
                            && each.isAlways(Json.Kind.OBJECT));
    return spreads
        ? Hamcrest.assertion(
            check(claims.get(0), new Elements(body, Map.of(wildcard, each))),
            Optional.of(quantifier))
        : Optional.empty();
  }

  @Override
  public String condition() throws Check.Unsayable {
    Elements top = new Elements(body, Map.of());
    List<FieldPath> shared = top.open(formula.when());
    List<FieldPath> wildcards =
        top.open(formula.then()).stream()
            .filter(each -> shared.contains(each) || top.open(claims).contains(each))
            .toList();
    boolean isOutside = wildcards.stream().noneMatch(shared::contains);
    String claim =
        top.over(
            wildcards,
            quantifier,
            elements -> {
              String then = all(claims, elements, quantifier != Quantifier.ALL);
              if (isOutside) {
                return then;
              }
              return quantifier == Quantifier.ALL
                  ? Groovy.or(Groovy.not(when(elements)), then)
                  : Groovy.and(List.of(when(elements), then));
            });
    return isOutside && !formula.when().isEmpty() ? Groovy.or(Groovy.not(when(top)), claim) : claim;
  }

  private String when(Elements elements) throws Check.Unsayable {
    List<FieldPath> own = elements.open(formula.when());
    Quantifier overOwn = Objects.requireNonNullElse(formula.quantifier(), usual);
    String holds = elements.over(own, overOwn, inner -> all(formula.when(), inner, true));
    // A condition on no elements selects nothing.
    return own.isEmpty() || overOwn == Quantifier.ANY
        ? holds
        : Groovy.and(List.of(elements.over(own, Quantifier.ANY, inner -> "true"), holds));
  }

  private String all(List<Clause> clauses, Elements elements, boolean selects)
      throws Check.Unsayable {
    List<String> each = new ArrayList<>();
    for (Clause clause : clauses) {
      each.add(check(clause, elements).groovy(selects));
    }
    return Groovy.and(each);
  }

  private Check check(Clause clause, Elements elements) throws Check.Unsayable {
    List<Side> operands = new ArrayList<>();
    if (clause.operator() == Operator.IS_PRESENT) {
      if (!clause.field().path().endsInKey()) {
        throw new Check.Unsayable();
      }
      operands.add(new Side.Constant(Json.string(clause.field().path().name())));
    }
    for (Operand operand : clause.operands()) {
      if (operand instanceof Operand.Reference reference) {
        operands.add(elements.at(reference.path()));
      } else if (operand instanceof Operand.Literal literal) {
        operands.add(new Side.Constant(literal.value()));
      } else {
        throw new Check.Unsayable();
      }
    }
    return new Check(
        guarded(clause, elements.at(subject(clause))),
        clause.field().type(),
        clause.operator(),
        operands);
  }

  /** A claim meets only the values that a condition on its field's type lets through. */
  private Value guarded(Clause clause, Value subject) {
    List<Json> types =
        formula.when().stream()
            .filter(
                guard ->
                    guard.operator() == Operator.TYPE
                        && guard.field().path().equals(subject(clause)))
            .flatMap(guard -> guard.operands().stream())
            .map(type -> ((Operand.Literal) type).value())
            .toList();
    return types.isEmpty() || formula.when().contains(clause)
        ? subject
        : new Value(
            subject.code(),
            subject.samples().stream()
                .filter(sample -> Operator.TYPE.holds(sample, types))
                .toList());
  }

  private static FieldPath subject(Clause clause) {
    FieldPath path = clause.field().path();
    return clause.operator() == Operator.IS_PRESENT && path.endsInKey()
        ? path.prefix(path.steps().size() - 1)
        : path;
  }
}
