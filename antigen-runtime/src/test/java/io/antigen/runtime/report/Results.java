package io.antigen.runtime.report;

import io.antigen.runtime.config.Shard;
import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Builds a ledger from a few words about each trial. Every rule has one fault. */
final class Results {
  static final Verdict CAUGHT =
      new Verdict.Caught(new Failure("expected 5", "OrdersTest.java:9", "x"));
  static final Verdict ESCAPED = new Verdict.Escaped();
  static final Verdict UNSTABLE = new Verdict.Inconclusive(Reason.UNSTABLE, "once");

  private static final String FAULT = "atBound";

  private final Map<String, RuleFacts> rules = new LinkedHashMap<>();
  private final Set<Sighting> sightings = new LinkedHashSet<>();
  private final List<Trial> trials = new ArrayList<>();
  private final List<Fix> fixes = new ArrayList<>();
  private final List<Suppression> suppressions = new ArrayList<>();
  private final Set<String> classes = new TreeSet<>();
  private Rule.Origin origin = Rule.Origin.DECLARED;
  private String operation = "GET /orders/{id}";
  private Coverage coverage = Coverage.NONE;
  private Gate gate = Gate.NONE;
  private Shard shard = Shard.WHOLE;
  private String inputs = "same";
  private boolean lacksSpec;

  /** The rules that follow are of this operation and origin. */
  Results on(String next, Rule.Origin from) {
    operation = next;
    origin = from;
    return this;
  }

  /** A rule that no response has reached yet. */
  Results rule(String name, Suppression... because) {
    suppressions.addAll(List.of(because));
    rules.putIfAbsent(
        id(name),
        new RuleFacts(
            id(name),
            endpoint(),
            operation,
            name,
            origin,
            "",
            name + " > 0",
            origin == Rule.Origin.DECLARED ? "orders.yml:7" : "",
            "",
            List.of(because),
            List.of(new RuleFacts.FaultFacts(FAULT, name + " at its bound 0", "", true))));
    return this;
  }

  /** {@code test} is like {@code OrdersTest.reads}. */
  Results tried(String rule, String test, Verdict verdict) {
    rule(rule);
    classes.add(name(test).className());
    sightings.add(new Sighting(id(rule), Formula.Truth.HOLDS, ""));
    trials.add(new Trial(id(rule), FAULT, test, name(test), rule + " 5 -> 0", verdict, false));
    return this;
  }

  Results fix(String rule, String test, String code, int rank) {
    fixes.add(
        new Fix(
            id(rule) + " " + FAULT,
            test,
            name(test),
            name(test).simpleClassName() + ".java:41",
            code,
            "Assert that " + rule + " is above 0.",
            "{\"" + rule + "\": 5}",
            "{\"" + rule + "\": 0}",
            rank));
    return this;
  }

  Results broken(String rule, String evidence) {
    sightings.add(new Sighting(id(rule), Formula.Truth.BROKEN, evidence));
    return rule(rule);
  }

  Results undecided(String rule, String evidence) {
    sightings.add(new Sighting(id(rule), Formula.Truth.UNDECIDED, evidence));
    return rule(rule);
  }

  Results lackingSpec() {
    lacksSpec = true;
    return this;
  }

  Results covering(Coverage calls) {
    coverage = calls;
    return this;
  }

  Results under(Gate given) {
    gate = given;
    return this;
  }

  /** {@code ran} are the classes that the shard ran, graded or not. */
  Results shard(int number, int of, String... ran) {
    shard = new Shard(number, of);
    Stream.of(ran).forEach(type -> classes.add("shop." + type));
    return this;
  }

  Results compiledFrom(String hash) {
    inputs = hash;
    return this;
  }

  Ledger ledger() {
    return new Ledger(
        new Ledger.Run(
            "shop",
            inputs,
            Score.Suite.WRITTEN,
            shard,
            1,
            List.copyOf(classes),
            "GET /api/orders/7",
            !sightings.isEmpty(),
            "2026-01-31T10:00:00Z",
            false,
            lacksSpec),
        List.copyOf(rules.values()),
        new Findings(List.copyOf(sightings), List.copyOf(trials), List.of(), trials.size())
            .fixedBy(fixes),
        coverage,
        gate,
        List.copyOf(suppressions));
  }

  Assessment assessed() {
    return Assessment.of(ledger(), "");
  }

  /** Adds these results to a folder, as a JVM of this build does. */
  Assessment publish(Path folder, String build) throws IOException {
    return new ReportFolder(folder)
        .publish(
            build,
            ledger(),
            (all, unfinished) -> Assessment.of(all, unfinished ? "unfinished" : ""));
  }

  /** Results with one of everything, in which all that users write is this text. */
  static Results saying(String text) {
    Coverage.Example bodies = new Coverage.Example("shop.OrdersTest.reads", text, text);
    return new Results()
        .tried(text, "OrdersTest.reads" + text, ESCAPED)
        .fix(text, "OrdersTest.reads" + text, text, 0)
        .tried("held", "OrdersTest.checks", new Verdict.Caught(new Failure(text, text, "")))
        .tried("held", "OrdersTest.flakes", new Verdict.Inconclusive(Reason.UNSTABLE, text))
        .broken("broken" + text, text)
        .rule("off", new Suppression("*", "off", text, "config.yml:3"))
        .rule("far")
        .under(new Gate(0.9, "antigen-baseline 1\nGET /gone rule atBound (declared)\n"))
        .covering(
            new Coverage(
                List.of(
                    new Coverage.Documented("GET /a", List.of("200", "404")),
                    new Coverage.Documented("PUT /" + text, List.of("204"))),
                List.of(new Coverage.Calls("GET /a", "GET /a", 200, 2, List.of(text), bodies))));
  }

  private String endpoint() {
    return operation.replaceAll("\\{\\w+}", "{}");
  }

  private String id(String rule) {
    return endpoint() + " " + rule;
  }

  private static TestName name(String test) {
    String[] parts = test.split("\\.", 2);
    return new TestName("shop." + parts[0], parts[1], "");
  }
}
