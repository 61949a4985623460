package io.antigen.runtime.derived;

import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import java.util.List;
import java.util.Optional;

/** A rule that was made for this run. Its faults have no mappings. */
record Derived(Rule rule, List<Fault> faults, Source source) implements Negation {
  @Override
  public Optional<String> generatedClass() {
    return Optional.of(source.className()).filter(name -> !name.isEmpty());
  }

  @Override
  public Optional<String> mapping(Fault fault) {
    return Optional.empty();
  }
}
