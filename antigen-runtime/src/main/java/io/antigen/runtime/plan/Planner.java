package io.antigen.runtime.plan;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Unrecorded;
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
import java.util.stream.Stream;

/** Checks the rules on a recording, and finds the faults that each exchange can take. */
public final class Planner {
  private static final TestName NO_TEST = new TestName("", "", "");

  private static final int LONGEST_MESSAGE = 400;

  private final Config config;
  private final Router router;
  private final Map<String, List<Negation>> byOperation;
  private final Recording recording;
  private final Secrets secrets;

  private final Map<Node, TestSettings> settings = new HashMap<>();
  private final Map<List<Node>, List<Attempt>> attempts = new LinkedHashMap<>();
  private final Map<List<Object>, List<Attempt>> known = new HashMap<>();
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
      if (!planner.isLongSetUp(node)) {
        recording.exchangesOf(node).forEach(exchange -> planner.consider(node, exchange));
      }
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

  private boolean isLongSetUp(Node node) {
    return node.role() != Node.Role.TEST
        && node.role() != Node.Role.ENGINE
        && recording.exchangesOf(node).size() > Recording.MOST_EXCHANGES;
  }

  private TestSettings settingsOf(Node test) {
    return settings.computeIfAbsent(test, key -> config.of(test.name()));
  }

  private void consider(Node owner, Exchange exchange) {
    Request request = exchange.request();
    if (exchange.response().isPresent()) {
      router
          .routes(request.method(), request.url().segments())
          .forEach(route -> consider(owner, exchange, route));
    }
  }

  private void consider(Node owner, Exchange exchange, Router.Route route) {
    for (Negation negation : byOperation.getOrDefault(route.operation().key(), List.of())) {
      Rule rule = negation.rule();
      Inspection inspection =
          new Inspection(negation, exchange, route, recording.exchangesOf(owner), secrets, known);
      if (owner.role() != Node.Role.ENGINE) {
        recording.testsWithin(owner).stream()
            .filter(test -> inspection.isAdmittedBy(settingsOf(test)))
            .filter(test -> rule.scope().includes(test.name()))
            .collect(
                Collectors.groupingBy(this::replayShape, LinkedHashMap::new, Collectors.toList()))
            .values()
            .forEach(alike -> consider(alike, inspection));
      } else if (inspection.isAdmittedBy(config.defaults()) && rule.scope().includes(NO_TEST)) {
        inspection.sighting(config.defaults(), "").ifPresent(sightings::add);
        ownerless.addAll(inspection.attempts(config.defaults()));
      }
    }
  }

  private void consider(List<Node> tests, Inspection inspection) {
    List<Node> passed = tests.stream().filter(Node::isPassedTest).toList();
    TestSettings shared = settingsOf(tests.get(0));
    inspection
        .sighting(shared, " (" + tests.get(0).name().shortName() + ")")
        .filter(sighting -> sighting.truth() == Truth.BROKEN || !passed.isEmpty())
        .ifPresent(sightings::add);
    if (!passed.isEmpty()) {
      inspection
          .attempts(shared)
          .forEach(
              attempt -> attempts.computeIfAbsent(passed, key -> new ArrayList<>()).add(attempt));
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

  private Optional<Ungraded> ungraded(Node node) {
    if (node.role() == Node.Role.ENGINE || settingsOf(node).excludesTest()) {
      return Optional.empty();
    }
    List<Unrecorded> unrecorded = recording.unrecordedOf(node);
    boolean madeRequests =
        Stream.concat(node.lineage().stream(), recording.testsWithin(node).stream())
            .anyMatch(
                each -> each.role() != Node.Role.ENGINE && !recording.exchangesOf(each).isEmpty());
    boolean stoppedTests = node.role() == Node.Role.TEST || recording.testsWithin(node).isEmpty();
    String why;
    if (madeRequests && node.outcome() instanceof Outcome.Failed failed) {
      why = "It already fails: " + secrets.brief(failed.failure().toString(), LONGEST_MESSAGE);
    } else if (madeRequests && stoppedTests && node.outcome() instanceof Outcome.Aborted aborted) {
      why = "It was aborted: " + secrets.brief(aborted.why(), LONGEST_MESSAGE);
    } else if (isLongSetUp(node)) {
      why =
          "Its set-up and clean-up make over "
              + Recording.MOST_EXCHANGES
              + " requests, so those take no fault. Its tests' own requests do.";
    } else if (!unrecorded.isEmpty()) {
      why = Reason.UNRECORDED_TRAFFIC.what() + ": " + unrecorded.get(0);
    } else {
      return Optional.empty();
    }
    return Optional.of(new Ungraded(node.name(), why));
  }
}
