package io.antigen.runtime.rule;

import java.util.stream.Stream;

/** Clauses, joined by logic. Each prints as APOSTL. */
public sealed interface Statement
    permits Clause, Statement.Not, Statement.Joined, Statement.Quantified {
  /** The ways to join two statements. */
  enum Connective {
    AND("&&"),
    OR("||"),
    IMPLIES("=>");

    private final String sign;

    Connective(String sign) {
      this.sign = sign;
    }
  }

  /** A negation. */
  record Not(Statement of) implements Statement {
    @Override
    public String toString() {
      return "!(" + of + ")";
    }
  }

  /** Two statements and their connective. */
  record Joined(Statement left, Connective connective, Statement right) implements Statement {
    @Override
    public String toString() {
      return bracket(left) + " " + connective.sign + " " + bracket(right);
    }

    private String bracket(Statement part) {
      boolean isPlain =
          part instanceof Clause
              || part instanceof Not
              || (part instanceof Joined inner
                  && inner.connective == connective
                  && connective != Connective.IMPLIES);
      return isPlain ? part.toString() : "(" + part + ")";
    }
  }

  /** {@code for}, or else {@code exists}. */
  record Quantified(boolean isUniversal, String variable, Operand domain, Statement body)
      implements Statement {
    @Override
    public String toString() {
      return (isUniversal ? "for " : "exists ") + variable + " in " + domain + " :- " + body;
    }
  }

  /** Every operand in a statement, at any depth. */
  static Stream<Operand> operands(Statement statement) {
    if (statement instanceof Not not) {
      return operands(not.of());
    } else if (statement instanceof Joined joined) {
      return Stream.concat(operands(joined.left()), operands(joined.right()));
    } else if (statement instanceof Quantified quantified) {
      return Stream.concat(Term.within(quantified.domain()), operands(quantified.body()));
    }
    return ((Clause) statement).sides().stream().flatMap(Term::within);
  }
}
