package io.antigen.runtime.plan;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Layer;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Traffic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The recording of one class, written line by line, and the plan that some rules make of it. */
final class Recorded {
  private record Compiled(Rule rule, List<Fault> faults) implements Negation {}

  private record Compilation(List<Negation> negations, List<Operation> operations, Config config)
      implements Catalogue {}

  private final Node engine =
      new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);
  private final Node type =
      new Node("class", engine, new TestName("Suite", "", ""), Node.Role.CONTAINER, null);
  private final List<Node> nodes = new ArrayList<>(List.of(engine));
  private final List<Exchange> exchanges = new ArrayList<>();
  private final List<Negation> negations = new ArrayList<>();
  private final List<Layer> layers = new ArrayList<>();

  Recorded rule(String operation, Formula formula) {
    return rule(operation, formula, Rule.Origin.DECLARED, Scope.EVERY_TEST);
  }

  Recorded rule(String operation, Formula formula, Rule.Origin origin, Scope scope) {
    String[] parts = operation.split(" ", 2);
    Rule rule = new Rule(Operation.of(parts[0], parts[1]), "rule", origin, "", "", scope, formula);
    negations.add(new Compiled(rule, formula.faults(Set.of(Quantifier.ALL))));
    return this;
  }

  Recorded under(Layer layer) {
    layers.add(layer);
    return this;
  }

  /** The exchanges that follow are the class's. Until then, they are no test's. */
  Recorded setUp() {
    if (!nodes.contains(type)) {
      nodes.add(type);
      type.finish(new Outcome.Passed());
    }
    return this;
  }

  Recorded test(String name) {
    return test(name, new Outcome.Passed());
  }

  Recorded test(String name, Outcome outcome) {
    setUp();
    Node test = new Node(name, type, new TestName("Suite", name, ""), Node.Role.TEST, null);
    test.finish(outcome);
    nodes.add(test);
    return this;
  }

  /** Each line is like {@code GET /a 200 {"n":1}}. */
  Recorded sent(String... lines) {
    for (String line : lines) {
      String[] parts = (line + " ").split(" ", 4);
      exchanges.add(
          new Exchange(
              exchanges.size(),
              List.of(nodes.get(nodes.size() - 1)),
              Traffic.request(parts[0] + " " + parts[1], ""),
              Optional.of(
                  new Response(Integer.parseInt(parts[2]), "", Traffic.message(parts[3].strip()))),
              false));
    }
    return this;
  }

  Plan plan() {
    return Planner.plan(
        new Compilation(negations, List.of(), new Config(layers, Map.of())),
        new Recording(nodes, exchanges, Map.of()),
        new Secrets(),
        node -> true);
  }

  /** Each attempt as its tests and the number of its exchange. */
  List<String> attempts() {
    List<String> all = new ArrayList<>();
    for (Unit unit : plan().units()) {
      List<String> tests = unit.tests().stream().map(Node::id).toList();
      unit.attempts().forEach(attempt -> all.add(tests + " " + attempt.exchange().sequence()));
    }
    return all;
  }

  /** What the recording shows of the rules, with any evidence. */
  List<String> sightings() {
    return plan().sightings().stream()
        .map(seen -> (seen.truth() + " " + seen.evidence()).strip())
        .toList();
  }
}
