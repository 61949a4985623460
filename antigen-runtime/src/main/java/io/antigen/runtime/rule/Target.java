package io.antigen.runtime.rule;

import java.util.List;
import java.util.function.Predicate;

/** Where in a body a fault goes. */
public enum Target {
  /** The one field of a rule that has no wildcard. */
  FIELD(Quantifier.ALL),
  FIRST_OF_ALL(Quantifier.ALL),
  LAST_OF_ALL(Quantifier.ALL),
  /** Each element that satisfies the rule. */
  EACH_OF_ANY(Quantifier.ANY),
  FIRST_OF_NONE(Quantifier.NONE),
  LAST_OF_NONE(Quantifier.NONE);

  private final Quantifier quantifier;

  Target(Quantifier quantifier) {
    this.quantifier = quantifier;
  }

  /** The quantifier of the rules that have such faults. */
  public Quantifier quantifier() {
    return quantifier;
  }

  /** To break "none of them", one element is made to satisfy the clause. */
  Operator operatorToBreak(Clause clause) {
    return quantifier == Quantifier.NONE ? clause.operator().opposite() : clause.operator();
  }

  <T> List<T> pick(List<T> selected, Predicate<T> satisfies) {
    return switch (this) {
      case FIELD, FIRST_OF_ALL, FIRST_OF_NONE -> selected.subList(0, 1);
      case LAST_OF_ALL, LAST_OF_NONE ->
          selected.subList(Math.max(1, selected.size() - 1), selected.size());
      case EACH_OF_ANY -> selected.stream().filter(satisfies).toList();
    };
  }
}
