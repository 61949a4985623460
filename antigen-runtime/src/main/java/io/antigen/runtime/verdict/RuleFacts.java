package io.antigen.runtime.verdict;

import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * All that a report needs to know of a rule, as plain data with no credential in it.
 *
 * @param endpoint what identifies its operation, whatever the parameters are called
 * @param negation the binary name of its generated class; empty if it has none
 * @param suppressions those of config.yml that name it
 */
public record RuleFacts(
    String id,
    String endpoint,
    String operation,
    String name,
    Rule.Origin origin,
    String description,
    String formula,
    String position,
    String negation,
    List<Suppression> suppressions,
    List<FaultFacts> faults) {
  /** Written rules keep their order. The others are found in any order, so they are sorted. */
  static final Comparator<RuleFacts> IN_ORDER =
      Comparator.comparing((RuleFacts rule) -> rule.isWritten() ? "" : rule.id());

  /**
   * One of the rule's faults.
   *
   * @param mapping its WireMock mapping on the classpath; empty if it has none
   * @param usual whether it exists under the {@code default_quantifier} of config.yml
   */
  public record FaultFacts(String name, String description, String mapping, boolean usual) {}

  /** Describes a rule. {@code redact} takes credentials out of its text. */
  public static RuleFacts of(
      Negation negation,
      Quantifier usual,
      List<Suppression> suppressions,
      UnaryOperator<String> redact) {
    Rule rule = negation.rule();

    List<FaultFacts> faults = new ArrayList<>();
    for (Fault fault : negation.faults()) {
      faults.add(
          new FaultFacts(
              fault.name(),
              redact.apply(fault.description()),
              negation.mapping(fault).orElse(""),
              fault.existsUnder(usual)));
    }
    return new RuleFacts(
        rule.id(),
        rule.operation().key(),
        rule.operation().toString(),
        rule.name(),
        rule.origin(),
        redact.apply(rule.description()),
        redact.apply(rule.formula().toString()),
        rule.position(),
        negation.generatedClass().orElse(""),
        suppressions.stream().filter(each -> each.covers(rule)).toList(),
        faults);
  }

  static boolean isWritten(Rule.Origin origin) {
    return origin == Rule.Origin.DECLARED || origin == Rule.Origin.CONTRACT;
  }

  /** Whether somebody wrote it. Every JVM knows those rules, and only some of the others. */
  public boolean isWritten() {
    return isWritten(origin);
  }

  public boolean isSuppressed() {
    return !suppressions.isEmpty();
  }

  /** What it is shown under: a written rule's name, or else the field that it is named for. */
  public String subject() {
    int dot = name.lastIndexOf('.');
    return isWritten() || dot < 1 ? name : name.substring(0, dot);
  }

  /** This rule, with any further faults that another JVM found for it. */
  RuleFacts plus(RuleFacts other) {

    return new RuleFacts(
        id,
        endpoint,
        operation,
        name,
        origin,
        description,
        formula,
        position,
        negation,
        suppressions,
        Union.byKey(faults, other.faults, FaultFacts::name, (first, same) -> first));
  }
}
