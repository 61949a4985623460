package io.antigen.runtime.plan;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.verdict.Findings;
import java.util.Optional;

/**
 * One fault of one rule, for one exchange.
 *
 * @param scene the exchanges that the rule reads, if it was written in APOSTL
 */
public record Attempt(Exchange exchange, Negation negation, Fault fault, Optional<Scene> scene) {
  public Attempt(Exchange exchange, Negation negation, Fault fault) {
    this(exchange, negation, fault, Optional.empty());
  }

  /** What identifies the fault among those of all rules. */
  public String faultId() {
    return Findings.faultId(negation.rule(), fault);
  }

  /** The classpath resource of the fault's mapping. */
  public String mapping() {
    return Negation.mapping(negation.getClass().getSimpleName(), fault);
  }
}
