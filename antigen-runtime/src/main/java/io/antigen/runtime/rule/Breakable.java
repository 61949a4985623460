package io.antigen.runtime.rule;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A clause that a statement needs to be true, turned so that its subject is a part of a response.
 *
 * @param targets where its faults go, given the quantifiers around it
 */
record Breakable(Clause clause, List<Target> targets) {
  private record Around(boolean isAffirmed, List<Target> targets, Set<String> inResponses) {}

  /** The breakable clauses of a statement. A condition only selects, so it has none. */
  static List<Breakable> in(Statement statement) {
    Set<String> seen = new HashSet<>();
    return in(statement, new Around(true, List.of(Target.FIELD), Set.of()))
        .filter(breakable -> seen.add(breakable.clause.toString()))
        .toList();
  }

  private static Stream<Breakable> in(Statement statement, Around around) {
    if (statement instanceof Statement.Not not) {
      return in(not.of(), new Around(!around.isAffirmed, around.targets, around.inResponses));
    } else if (statement instanceof Statement.Joined joined) {
      return joined.connective() == Statement.Connective.IMPLIES
          ? in(joined.right(), around)
          : Stream.concat(in(joined.left(), around), in(joined.right(), around));
    } else if (statement instanceof Statement.Quantified quantified) {
      boolean oneWillDo =
          quantified.isUniversal() != around.isAffirmed
              || around.targets.contains(Target.EACH_OF_ANY);
      Set<String> variables = new HashSet<>(around.inResponses);
      variables.remove(quantified.variable());
      if (isInResponse(quantified.domain(), around)) {
        variables.add(quantified.variable());
      }
      List<Target> targets =
          oneWillDo
              ? List.of(Target.EACH_OF_ANY)
              : List.of(Target.FIRST_OF_ALL, Target.LAST_OF_ALL);
      return in(quantified.body(), new Around(around.isAffirmed, targets, variables));
    }
    Clause written = (Clause) statement;
    return (around.isAffirmed ? written : written.opposite())
        .turns()
        .filter(turned -> isInResponse(turned.field().subject(), around))
        .map(turned -> new Breakable(turned, around.targets));
  }

  private static boolean isInResponse(Operand operand, Around around) {
    Operand root = Term.root(operand);
    return root == Term.Own.RESPONSE_BODY
        || root == Term.Own.RESPONSE_CODE
        || root instanceof Term.Get
        || (root instanceof Term.Variable variable && around.inResponses.contains(variable.name()));
  }
}
