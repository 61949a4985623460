package io.antigen.processor.check;

import io.antigen.processor.data.Nearby;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.source.Claim;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds operators on one field that no value can satisfy together. */
final class Contradictions {
  private Contradictions() {}

  /** Reports, for each field, the first claim that leaves no value. */
  static void report(List<Claim> claims, Diagnostics diagnostics) {
    Map<FieldPath, List<Clause>> byField = new HashMap<>();
    for (Claim claim : claims) {
      Clause clause = claim.clause();
      if (!isAboutLiterals(clause)) {
        continue;
      }
      List<Clause> earlier =
          byField.computeIfAbsent(clause.field().path(), unused -> new ArrayList<>());
      if (earlier.isEmpty()
          || isSatisfiable(Stream.concat(earlier.stream(), Stream.of(clause)).toList())) {
        earlier.add(clause);
      } else {
        diagnostics.report(
            claim.operatorAt(),
            Message.CONTRADICTION,
            clause,
            earlier.stream().map(Clause::toString).collect(Collectors.joining(" and ")));
      }
    }
  }

  /** The witnesses below settle only comparisons, null and emptiness. */
  private static boolean isAboutLiterals(Clause clause) {
    Operator.Takes takes = clause.operator().takes();
    return (takes.isOfField() || takes == Operator.Takes.NOTHING)
        && clause.field().subject() instanceof Operand.Reference
        && clause.operands().stream().allMatch(Operand.Literal.class::isInstance);
  }

  private static boolean isSatisfiable(List<Clause> clauses) {
    return Nearby.witnesses(clauses.stream().flatMap(clause -> literals(clause).stream()).toList())
        .anyMatch(
            value ->
                clauses.stream()
                    .allMatch(clause -> clause.operator().holds(value, literals(clause))));
  }

  private static List<Json> literals(Clause clause) {
    return clause.operands().stream().map(operand -> ((Operand.Literal) operand).value()).toList();
  }
}
