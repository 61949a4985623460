package io.antigen.processor.check;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Invariant;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Scope;
import java.util.List;

/**
 * A rule that is ready to be emitted.
 *
 * @param responses what the spec says that its operation answers; none if it says nothing
 */
public record CheckedRule(
    Invariant source, Operation operation, Formula formula, List<Endpoint.Response> responses) {
  /** The runtime's rule, but for its scope, which exists only as generated code. */
  public Rule rule() {
    return new Rule(
        operation,
        source.name(),
        Rule.Origin.DECLARED,
        source.description(),
        source.at().brief(),
        Scope.EVERY_TEST,
        formula);
  }
}
