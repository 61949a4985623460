package io.antigen.runtime.fix;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.CallSite;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds, for each fault that no test caught, the best place to catch it and what to write there.
 */
public final class Fixes {
  /** Enough responses to see which types a field takes. */
  private static final int MOST_SAMPLES = 20;

  /** What counts against a place. Each outweighs all those before it. */
  private enum Drawback {
    CHECKS_NOTHING_THERE_YET(1),
    OUTSIDE_THE_TEST(2),
    NOT_REST_ASSURED(4),
    PLACE_GETS_OTHER_ANSWERS(8);

    private final int weight;

    Drawback(int weight) {
      this.weight = weight;
    }
  }

  /** A response in which a fault got past a test. */
  private record Chance(Unit unit, Attempt attempt, Node test, Set<Drawback> drawbacks) {
    int rank() {
      return drawbacks.stream().mapToInt(drawback -> drawback.weight).sum();
    }
  }

  private final Secrets secrets;
  private final Places places;
  private final Constants constants = new Constants();
  private final Map<String, Set<String>> escapedFrom = new HashMap<>();

  /** Each test's id, with the operations on which it caught something. */
  private final Map<String, Set<String>> watched = new HashMap<>();

  private Fixes(Plan plan, Findings findings, Recording recording, Secrets secrets) {
    this.secrets = secrets;
    Map<String, String> operations = new HashMap<>();
    plan.units().stream()
        .flatMap(unit -> unit.attempts().stream())
        .map(Attempt::negation)
        .distinct()
        .map(Negation::rule)
        .forEach(rule -> operations.put(rule.id(), rule.operation().key()));
    Set<String> caught = new HashSet<>();
    for (Trial trial : findings.trials()) {
      String fault = trial.faultId();
      if (trial.verdict() instanceof Verdict.Caught) {
        caught.add(fault);
        watched
            .computeIfAbsent(trial.testId(), test -> new HashSet<>())
            .add(operations.getOrDefault(trial.rule(), ""));
      } else if (trial.verdict() instanceof Verdict.Escaped) {
        escapedFrom.computeIfAbsent(fault, id -> new HashSet<>()).add(trial.testId());
      }
    }
    escapedFrom.keySet().removeAll(caught);
    places = new Places(recording);
  }

  /** One fix for each fault of the plan that escaped. */
  public static List<Fix> of(Plan plan, Findings findings, Recording recording, Secrets secrets) {
    Fixes fixes = new Fixes(plan, findings, recording, secrets);
    if (fixes.escapedFrom.isEmpty()) {
      return List.of();
    }
    Map<String, List<Chance>> chances = new LinkedHashMap<>();
    for (Unit unit : plan.units()) {
      for (Attempt attempt : unit.attempts()) {
        String fault = attempt.faultId();
        Set<String> passed = fixes.escapedFrom.getOrDefault(fault, Set.of());
        unit.tests().stream()
            .filter(test -> passed.contains(test.id()))
            .findFirst()
            .ifPresent(
                test ->
                    chances
                        .computeIfAbsent(fault, id -> new ArrayList<>())
                        .add(new Chance(unit, attempt, test, fixes.drawbacks(attempt, test))));
      }
    }
    return chances.values().stream().flatMap(own -> fixes.best(own).stream()).toList();
  }

  private Set<Drawback> drawbacks(Attempt attempt, Node test) {
    Optional<CallSite> site = Places.site(attempt.exchange());
    Set<Drawback> drawbacks = EnumSet.noneOf(Drawback.class);
    if (!isRestAssured(attempt.exchange(), test)) {
      drawbacks.add(Drawback.NOT_REST_ASSURED);
    }
    if (!watched
        .getOrDefault(test.id(), Set.of())
        .contains(attempt.negation().rule().operation().key())) {
      drawbacks.add(Drawback.CHECKS_NOTHING_THERE_YET);
    }
    if (!site.map(CallSite::isInTest).orElse(attempt.exchange().owners().contains(test))) {
      drawbacks.add(Drawback.OUTSIDE_THE_TEST);
    }
    if (places.isMixed(attempt)) {
      drawbacks.add(Drawback.PLACE_GETS_OTHER_ANSWERS);
    }
    return drawbacks;
  }

  /** Of equal places the last is taken, since a test's set-up comes before what it tests. */
  private Optional<Fix> best(List<Chance> chances) {
    Chance best =
        chances.stream()
            .reduce(
                (first, next) ->
                    next.rank() < first.rank()
                            || (next.rank() == first.rank() && next.test.equals(first.test))
                        ? next
                        : first)
            .orElseThrow();
    Attempt attempt = best.attempt;
    Quantifier usual = best.unit.settings().get(Setting.DEFAULT_QUANTIFIER);
    List<Fault.Applied> lies =
        best.unit.attempts().stream()
            .filter(
                other ->
                    other.exchange().sequence() == attempt.exchange().sequence()
                        && other.fault().clause().equals(attempt.fault().clause()))
            .flatMap(other -> other.applied(usual).stream())
            .toList();
    Observation seen = Observations.of(attempt.negation().rule().operation(), attempt.exchange());
    List<Json> recorded =
        Stream.of(
                Stream.of(attempt.exchange()),
                places.alike(attempt).limit(MOST_SAMPLES),
                chances.stream().limit(MOST_SAMPLES).map(chance -> chance.attempt.exchange()))
            .flatMap(exchanges -> exchanges)
            .flatMap(exchange -> exchange.response().orElseThrow().message().json().stream())
            .distinct()
            .toList();
    List<Json> bodies = Stream.concat(recorded.stream(), LaterBodies.of(attempt)).toList();
    Rule.Origin origin = attempt.negation().rule().origin();
    boolean isInferred = origin == Rule.Origin.SPEC || origin == Rule.Origin.TRAFFIC;
    return attempt
        .applied(usual)
        .map(
            lie ->
                fix(
                    best,
                    new Gap(
                        attempt.fault(),
                        isInferred,
                        usual,
                        seen,
                        lie,
                        lies,
                        bodies,
                        sent -> fixed(best, seen, sent))));
  }

  /** A line that runs more than once may send another of the class's constants each time. */
  private Optional<Json> fixed(Chance chance, Observation seen, Operand.Sent sent) {
    boolean runsOnce =
        chance.test.name().invocation().isEmpty()
            && places.alike(chance.attempt).limit(2).count() <= 1;
    return chance.test.lineage().stream()
        .flatMap(node -> node.testClass().stream())
        .findFirst()
        .filter(type -> runsOnce)
        .flatMap(type -> constants.find(type, seen.request(), sent))
        .filter(
            value ->
                !secrets.isNamedSecret(sent.path().name(), value)
                    && secrets.redact(value.text()).equals(value.text()));
  }

  private Fix fix(Chance chance, Gap gap) {
    Sentences sentences = new Sentences(secrets);
    Excerpt excerpt = new Excerpt(gap, secrets);
    boolean isPasted =
        !chance.drawbacks.contains(Drawback.NOT_REST_ASSURED)
            && !chance.drawbacks.contains(Drawback.PLACE_GETS_OTHER_ANSWERS)
            && !sentences.givesAway(gap.fault().formula());
    String caveat =
        chance.drawbacks.contains(Drawback.PLACE_GETS_OTHER_ANSWERS)
            ? " That line also gets other kinds of answers, so assert it where only this one arrives."
            : "";
    String code =
        isPasted
            ? Assertion.write(gap).filter(text -> secrets.redact(text).equals(text)).orElse("")
            : "";
    return new Fix(
        chance.attempt.faultId(),
        chance.test.id(),
        chance.test.name(),
        Places.place(chance.attempt),
        code,
        sentences.of(gap) + (isPasted && code.isEmpty() ? sentences.template(gap) : "") + caveat,
        excerpt.before(),
        excerpt.after(),
        chance.rank());
  }

  /** Without a call site, as offline, it is known by the client that it is built on. */
  private static boolean isRestAssured(Exchange exchange, Node test) {
    return Places.site(exchange)
        .map(CallSite::isRestAssured)
        .orElseGet(
            () ->
                exchange.request().message().header("User-Agent").startsWith("Apache-HttpClient/4")
                    && test.topClass()
                        .testClass()
                        .map(type -> type.getResource("/io/restassured/RestAssured.class"))
                        .isPresent());
  }
}
