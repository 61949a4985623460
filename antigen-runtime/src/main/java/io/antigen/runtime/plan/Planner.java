package io.antigen.runtime.plan;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Ungraded;
import io.antigen.runtime.verdict.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks the rules on a recording, and finds the faults that each exchange can take. */
public final class Planner {
  private static final TestName NO_TEST = new TestName("", "", "");

  private final Config config;
  private final Router router;
  private final Map<String, List<Negation>> byOperation;
  private final Recording recording;
  private final Secrets secrets;

  private final Map<Node, TestSettings> settings = new HashMap<>();
  private final Map<List<Node>, List<Attempt>> attempts = new LinkedHashMap<>();
  private final List<Attempt> ownerless = new ArrayList<>();
  private final Set<Sighting> sightings = new LinkedHashSet<>();

  private Planner(Catalogue catalogue, Recording recording, Secrets secrets) {
    this.config = catalogue.config();
    this.router = catalogue.router();
    this.byOperation =
        catalogue.negations().stream()
            .collect(Collectors.groupingBy(negation -> negation.rule().operation().key()));
    this.recording = recording;
    this.secrets = secrets;
  }

  /** Plans for the exchanges of the nodes that are {@code due}. */
  public static Plan plan(
      Catalogue catalogue, Recording recording, Secrets secrets, Predicate<Node> due) {
    Planner planner = new Planner(catalogue, recording, secrets);
    List<Node> nodes = recording.nodes().stream().filter(due).toList();
    for (Node node : nodes) {
      recording.exchangesOf(node).forEach(exchange -> planner.consider(node, exchange));
    }
    List<Unit> units =
        planner.attempts.entrySet().stream()
            .map(
                entry ->
                    new Unit(
                        entry.getKey(),
                        planner.settingsOf(entry.getKey().get(0)),
                        List.copyOf(entry.getValue())))
            .toList();
    return new Plan(
        units,
        List.copyOf(planner.ownerless),
        List.copyOf(planner.sightings),
        nodes.stream().flatMap(node -> planner.ungraded(node).stream()).toList());
  }

  private TestSettings settingsOf(Node test) {
    return settings.computeIfAbsent(test, key -> config.of(test.name()));
  }

  private void consider(Node owner, Exchange exchange) {
    Request request = exchange.request();
    List<Negation> negations =
        router
            .route(request.method(), request.url().segments())
            .map(route -> byOperation.get(route.operation().key()))
            .orElse(List.of());
    Json body =
        exchange
            .response()
            .filter(unused -> !negations.isEmpty())
            .flatMap(response -> response.message().json())
            .orElse(null);
    if (body == null) {
      return;
    }
    if (owner.role() == Node.Role.ENGINE) {
      considerOwnerless(exchange, body, negations);
      return;
    }
    List<Node> tests =
        recording.testsWithin(owner).stream()
            .filter(test -> admits(settingsOf(test), exchange, body))
            .toList();
    for (Negation negation : negations) {
      tests.stream()
          .filter(test -> negation.rule().scope().includes(test.name()))
          .collect(
              Collectors.groupingBy(this::replayShape, LinkedHashMap::new, Collectors.toList()))
          .values()
          .forEach(alike -> consider(alike, exchange, body, negation));
    }
  }

  private void consider(List<Node> tests, Exchange exchange, Json body, Negation negation) {
    List<Node> passed = tests.stream().filter(Node::isPassedTest).toList();
    Quantifier quantifier = settingsOf(tests.get(0)).get(Setting.DEFAULT_QUANTIFIER);
    Sighting sighting = sight(negation.rule(), exchange, body, quantifier, tests.get(0).name());
    if (sighting.truth() == Truth.BROKEN || !passed.isEmpty()) {
      sightings.add(sighting);
    }
    if (!passed.isEmpty()) {
      faults(exchange, body, negation, quantifier)
          .forEach(
              attempt -> attempts.computeIfAbsent(passed, key -> new ArrayList<>()).add(attempt));
    }
  }

  private void considerOwnerless(Exchange exchange, Json body, List<Negation> negations) {
    TestSettings defaults = config.defaults();
    Quantifier quantifier = defaults.get(Setting.DEFAULT_QUANTIFIER);
    for (Negation negation : negations) {
      if (admits(defaults, exchange, body) && negation.rule().scope().includes(NO_TEST)) {
        sightings.add(sight(negation.rule(), exchange, body, quantifier, NO_TEST));
        ownerless.addAll(faults(exchange, body, negation, quantifier));
      }
    }
  }

  /** Tests can share a replay only if they agree on these. */
  private List<Object> replayShape(Node test) {
    TestSettings own = settingsOf(test);
    return List.of(
        own.get(Setting.DEFAULT_QUANTIFIER),
        own.get(Setting.REPLAY),
        own.get(Setting.STOP_ON_FIRST_CATCH));
  }

  private static boolean admits(TestSettings settings, Exchange exchange, Json body) {
    Url url = exchange.request().url();
    return !settings.excludesTest()
        && settings.isEligible(
            url.toString(), url.path(), exchange.response().orElseThrow().status(), body);
  }

  private Sighting sight(
      Rule rule, Exchange exchange, Json body, Quantifier quantifier, TestName test) {
    Truth truth = rule.formula().check(body, quantifier);
    String evidence = "";
    if (truth == Truth.BROKEN) {
      evidence =
          rule.formula().counterexample(body, quantifier, secrets::show)
              + " in the answer to "
              + secrets.redact(exchange.request().toString())
              + (test.equals(NO_TEST) ? "" : " (" + test.shortName() + ")");
    }
    return new Sighting(rule.id(), truth, evidence);
  }

  private static List<Attempt> faults(
      Exchange exchange, Json body, Negation negation, Quantifier quantifier) {
    return negation.faults().stream()
        .filter(fault -> fault.applyTo(body, quantifier).isPresent())
        .map(fault -> new Attempt(exchange, negation, fault))
        .toList();
  }

  private Optional<Ungraded> ungraded(Node node) {
    if (node.role() == Node.Role.ENGINE || settingsOf(node).excludesTest()) {
      return Optional.empty();
    }
    List<Unrecorded> unrecorded = recording.unrecordedOf(node);
    boolean madeRequests =
        node.lineage().stream()
            .anyMatch(
                each -> each.role() != Node.Role.ENGINE && !recording.exchangesOf(each).isEmpty());
    boolean stoppedTests = node.role() == Node.Role.TEST || recording.testsWithin(node).isEmpty();
    String why;
    if (madeRequests && stoppedTests && node.outcome() instanceof Outcome.Failed failed) {
      why = "It already fails: " + failed.failure();
    } else if (madeRequests && stoppedTests && node.outcome() instanceof Outcome.Aborted aborted) {
      why = "It was aborted: " + aborted.why();
    } else if (!unrecorded.isEmpty()) {
      why = Reason.UNRECORDED_TRAFFIC.what() + ": " + unrecorded.get(0);
    } else {
      return Optional.empty();
    }
    return Optional.of(new Ungraded(node.name(), secrets.brief(why, 400)));
  }
}
