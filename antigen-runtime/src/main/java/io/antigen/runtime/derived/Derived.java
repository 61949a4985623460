package io.antigen.runtime.derived;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import java.util.List;
import java.util.Optional;

/** A rule that was made for this run. Its faults have no mappings. */
record Derived(Rule rule, List<Fault> faults, Source source, List<Site.Slack> slacks)
    implements Negation {
  @Override
  public List<Edit> slack(FieldPath value) {
    return slacks.stream()
        .filter(slack -> slack.depth() <= value.steps().size())
        .map(slack -> new Edit(value.prefix(slack.depth()), slack.value()))
        .toList();
  }

  @Override
  public Optional<String> generatedClass() {
    return Optional.of(source.className()).filter(name -> !name.isEmpty());
  }

  @Override
  public Optional<String> mapping(Fault fault) {
    return Optional.empty();
  }
}
