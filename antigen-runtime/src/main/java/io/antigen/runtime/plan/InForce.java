package io.antigen.runtime.plan;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A catalogue, with more rules. */
final class InForce implements Catalogue {
  private final Catalogue compiled;
  private final List<Negation> negations;

  InForce(Catalogue compiled, List<Negation> more) {
    this.compiled = compiled;
    negations = Stream.concat(compiled.negations().stream(), more.stream()).toList();
  }

  @Override
  public List<Negation> negations() {
    return negations;
  }

  @Override
  public List<Operation> operations() {
    return compiled.operations();
  }

  @Override
  public List<ResponseSchema> schemas() {
    return compiled.schemas();
  }

  @Override
  public Config config() {
    return compiled.config();
  }

  @Override
  public List<Rule.Origin> origins() {
    return compiled.origins();
  }

  @Override
  public List<Documented> responses(String operation) {
    return compiled.responses(operation);
  }

  @Override
  public List<String> concrete() {
    return compiled.concrete();
  }
}
