package io.antigen.runtime.plan;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.traffic.Exchange;

/** One fault of one rule, for one exchange. */
public record Attempt(Exchange exchange, Negation negation, Fault fault) {
  /** What identifies the fault among those of all rules. */
  public String faultId() {
    return negation.rule().id() + " " + fault.name();
  }

  /** The classpath resource of the fault's mapping. */
  public String mapping() {
    return Negation.mapping(negation.getClass().getSimpleName(), fault);
  }
}
