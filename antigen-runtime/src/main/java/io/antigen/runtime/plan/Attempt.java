package io.antigen.runtime.plan;

import io.antigen.runtime.rule.Change;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.verdict.Findings;
import java.util.Optional;

/**
 * One fault of one rule, for one exchange.
 *
 * @param scene the exchanges that the rule reads, if it was written in APOSTL
 * @param change what the fault does to the recorded response
 * @param faultId what identifies the fault among those of all rules
 */
public record Attempt(
    Exchange exchange,
    Negation negation,
    Fault fault,
    Optional<Scene> scene,
    Change change,
    String faultId) {
  public Attempt(
      Exchange exchange, Negation negation, Fault fault, Optional<Scene> scene, Fault.Applied lie) {
    this(
        exchange,
        negation,
        fault,
        scene,
        lie.change(),
        Findings.faultId(negation.rule(), fault).intern());
  }

  /** The same for an exchange that says the same. */
  Attempt on(Exchange twin) {
    return new Attempt(twin, negation, fault, scene, change, faultId);
  }

  /** The classpath resource of the fault's mapping, if it has one. */
  public Optional<String> mapping() {
    return negation.mapping(fault);
  }

  /** The recorded response with the fault in it, under that {@code default_quantifier}. */
  public Optional<Fault.Applied> applied(Quantifier fallback) {
    return scene.isPresent()
        ? scene.get().apply(fault)
        : fault.applyTo(Observations.of(negation.rule().operation(), exchange), fallback);
  }
}
