package io.antigen.runtime.plan;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.derived.Documented;
import io.antigen.runtime.derived.SpecRules;
import io.antigen.runtime.derived.TrafficRules;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules in force in a run: the compiled ones, and those that its responses give rise to. */
public final class Rulebook {
  private final Catalogue compiled;
  private final Map<String, Negation> derived = new LinkedHashMap<>();

  public Rulebook(Catalogue compiled) {
    this.compiled = compiled;
  }

  /** The catalogue to plan from, for what has been recorded so far. */
  public Catalogue about(Recording recording, Secrets secrets) {
    List<Negation> rules = new ArrayList<>();
    if (compiled.origins().contains(Rule.Origin.SPEC)) {
      // A response that fails its test may well be one that breaks its schema.
      rules.addAll(ofSpec(eligible(recording, test -> true)));
    }
    if (compiled.origins().contains(Rule.Origin.TRAFFIC)) {
      Router router = compiled.router();
      Set<String> documented =
          compiled.operations().stream().map(Operation::key).collect(Collectors.toSet());
      rules.addAll(
          TrafficRules.of(
              eligible(recording, Node::isPassedTest),
              recording,
              secrets,
              request ->
                  operation(router, request)
                      .filter(
                          known ->
                              documented.contains(known.key()) || known.key().contains("{}"))));
    }
    // Two rules with one id would share their verdicts. The declared one, or the spec's, stays.
    Set<String> ids =
        compiled.negations().stream()
            .map(Rulebook::id)
            .collect(Collectors.toCollection(HashSet::new));
    rules.removeIf(rule -> !ids.add(id(rule)));
    rules.forEach(rule -> derived.put(id(rule), rule));
    return new InForce(compiled, rules);
  }

  private static String id(Negation negation) {
    return negation.rule().id();
  }

  private static Optional<Operation> operation(Router router, Request request) {
    return router.route(request.method(), request.url().segments()).map(Router.Route::operation);
  }

  private List<Exchange> eligible(Recording recording, Predicate<Node> counts) {
    Map<Node, TestSettings> settings = new HashMap<>();
    return recording.exchanges().stream()
        .filter(exchange -> exchange.response().isPresent())
        .filter(
            exchange ->
                exchange.owners().stream()
                    .filter(owner -> owner.role() != Node.Role.ENGINE)
                    .flatMap(owner -> recording.testsWithin(owner).stream())
                    .filter(counts)
                    .anyMatch(
                        test ->
                            Inspection.admitsHead(
                                settings.computeIfAbsent(
                                    test, key -> compiled.config().of(test.name())),
                                exchange)))
        .toList();
  }

  private List<Negation> ofSpec(List<Exchange> exchanges) {
    List<Operation> operations = compiled.operations();
    Router router = new Router(operations);
    Map<Operation, List<Observation>> seen = new HashMap<>();
    for (Exchange exchange : exchanges) {
      operation(router, exchange.request())
          .ifPresent(
              operation ->
                  seen.computeIfAbsent(operation, key -> new ArrayList<>())
                      .add(Observations.of(operation, exchange)));
    }
    return operations.stream()
        .filter(seen::containsKey)
        .flatMap(
            operation -> specRules(operation).about(requireNonNull(seen.get(operation))).stream())
        .toList();
  }

  private SpecRules specRules(Operation operation) {
    return new SpecRules(
        operation,
        compiled.responses(operation.key()),
        Catalogue.PACKAGE + "." + Documented.CLASS_NAME);
  }

  /**
   * The catalogue to report on. Nobody asked for a derived rule, so one that every response kept
   * and that no fault could try is left out.
   */
  public Catalogue tried(Findings findings) {
    return new InForce(compiled, triedRules(findings).toList());
  }

  private Stream<Negation> triedRules(Findings findings) {
    Set<String> ids =
        Stream.concat(
                findings.trials().stream().filter(this::isWorthShowing).map(Findings.Trial::rule),
                findings.sightings().stream()
                    .filter(
                        sighting ->
                            sighting.truth() == Formula.Truth.BROKEN
                                || sighting.truth() == Formula.Truth.UNDECIDED)
                    .map(Findings.Sighting::rule))
            .collect(Collectors.toSet());
    return derived.values().stream().filter(rule -> ids.contains(id(rule)));
  }

  /**
   * A response that is fetched once and kept, as a health check's is, can take no fault. Its status
   * says so for all of its fields.
   */
  private boolean isWorthShowing(Findings.Trial trial) {
    return !(trial.verdict() instanceof Verdict.Inconclusive why
            && why.reason() == Reason.NOT_ASKED_AGAIN)
        || Optional.ofNullable(derived.get(trial.rule()))
            .filter(
                rule ->
                    rule.rule().formula().then().get(0).field().subject()
                        == Operand.Head.STATUS_CODE)
            .isPresent();
  }

  /** The same for a generated suite, which also answers for the operations that it left out. */
  public Catalogue triedOrUnreached(Findings findings) {
    Set<String> reached =
        triedRules(findings).map(rule -> rule.rule().operation().key()).collect(Collectors.toSet());
    Stream<Negation> unreached =
        compiled.operations().stream()
            .filter(
                operation ->
                    !reached.contains(operation.key())
                        && !compiled.config().defaults().excludes("", operation.path().toString()))
            .flatMap(operation -> specRules(operation).unreached().stream());
    return new InForce(compiled, Stream.concat(triedRules(findings), unreached).toList());
  }
}
