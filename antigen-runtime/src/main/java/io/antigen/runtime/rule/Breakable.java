package io.antigen.runtime.rule;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A clause that a statement needs to be true, turned so that its subject is a part of a response.
 *
 * @param source the call that gives that response
 * @param targets where its faults go, given the quantifiers around it
 */
record Breakable(Clause clause, Operand source, List<Target> targets) {
  private record Around(boolean isAffirmed, List<Target> targets, Map<Operand, Operand> sources) {
    Operand sourceOf(Operand operand) {
      return sources.getOrDefault(Term.root(operand), Term.root(operand));
    }
  }

  /** The breakable clauses of a statement. A condition only selects, so it has none. */
  static List<Breakable> in(Statement statement) {
    Set<String> seen = new HashSet<>();
    return in(statement, new Around(true, List.of(Target.FIELD), Map.of()))
        .filter(Breakable::isInResponse)
        .filter(breakable -> seen.add(breakable.clause.toString()))
        .toList();
  }

  private static Stream<Breakable> in(Statement statement, Around around) {
    if (statement instanceof Statement.Not not) {
      return in(not.of(), new Around(!around.isAffirmed, around.targets, around.sources));
    } else if (statement instanceof Statement.Joined joined) {
      return joined.connective() == Statement.Connective.IMPLIES
          ? in(joined.right(), around)
          : Stream.concat(in(joined.left(), around), in(joined.right(), around));
    } else if (statement instanceof Statement.Quantified quantified) {
      boolean oneWillDo =
          quantified.isUniversal() != around.isAffirmed
              || around.targets.contains(Target.EACH_OF_ANY);
      Map<Operand, Operand> sources = new HashMap<>(around.sources);
      sources.put(new Term.Variable(quantified.variable()), around.sourceOf(quantified.domain()));
      List<Target> targets =
          oneWillDo
              ? List.of(Target.EACH_OF_ANY)
              : List.of(Target.FIRST_OF_ALL, Target.LAST_OF_ALL);
      return in(quantified.body(), new Around(around.isAffirmed, targets, sources));
    }
    Clause written = (Clause) statement;
    return (around.isAffirmed ? written : written.opposite())
        .turns()
        .map(
            turned ->
                new Breakable(turned, around.sourceOf(turned.field().subject()), around.targets));
  }

  private boolean isInResponse() {
    return source == Term.Own.RESPONSE_BODY
        || source == Term.Own.RESPONSE_CODE
        || source instanceof Term.Get;
  }
}
