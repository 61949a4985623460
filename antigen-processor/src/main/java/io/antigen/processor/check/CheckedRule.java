package io.antigen.processor.check;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Invariant;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Scope;
import java.util.List;
import java.util.Map;

/**
 * A rule that is ready to be emitted.
 *
 * @param responses what the spec says that its operation answers; none if it says nothing
 * @param calls the operations that its formula GETs, by their URLs there
 */
public record CheckedRule(
    Invariant source,
    Rule.Origin origin,
    Operation operation,
    Formula formula,
    List<Endpoint.Response> responses,
    Map<String, Match> calls) {
  /** The runtime's rule, but for its scope, which exists only as generated code. */
  public Rule rule() {
    return new Rule(
        operation,
        source.name(),
        origin,
        source.description(),
        source.at().brief(),
        Scope.EVERY_TEST,
        formula);
  }
}
