package io.antigen.runtime.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import java.util.function.UnaryOperator;

/** fault_simulation_report.json. docs/reports.md describes it. */
record JsonReport(Score score, UnaryOperator<String> redact) {
  private static final int SCHEMA_VERSION = 1;

  String render() {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("schema_version", SCHEMA_VERSION);
    ObjectNode summary =
        counts(root.putObject("summary"), score.tally())
            .put("unreached", score.tally().unreached())
            .put("replays", score.replays())
            .put("suite", Words.key(score.suite()));
    for (Basis basis : Basis.values()) {
      Tally tally = score.tally(basis);
      counts(summary.putObject(Words.key(basis)), tally).put("unreached", tally.unreached());
    }

    ArrayNode endpoints = root.putArray("endpoints");
    score
        .endpoints()
        .forEach(
            endpoint ->
                counts(
                    endpoints.addObject().put("operation", endpoint.operation()),
                    endpoint.score().tally()));

    ArrayNode invariants = root.putArray("invariants");
    score.rules().forEach(rule -> invariant(invariants.addObject(), rule));

    ArrayNode tests = root.putArray("tests");
    score
        .tests()
        .forEach(
            test ->
                counts(
                    tests.addObject().put("test", test.test().toString()).put("id", test.id()),
                    test.tally()));

    ArrayNode ungraded = root.putArray("not_graded");
    score
        .ungraded()
        .forEach(
            test ->
                ungraded.addObject().put("test", test.test().toString()).put("reason", test.why()));
    return root.toPrettyString() + "\n";
  }

  private static ObjectNode counts(ObjectNode node, Tally tally) {
    node.put("caught", tally.caught())
        .put("escaped", tally.escaped())
        .put("inconclusive", tally.inconclusive());
    return node.put(
        "detection_rate", tally.detectionRate().stream().boxed().findFirst().orElse(null));
  }

  private void invariant(ObjectNode node, RuleScore score) {
    Rule rule = score.rule();
    node.put("operation", rule.operation().toString())
        .put("name", rule.name())
        .put("origin", Words.key(rule.origin()))
        .put("status", Words.key(score.status()))
        .put("caught_by_any_test", score.status() == RuleScore.Status.GUARDED)
        .put("description", redact.apply(rule.description()))
        .put("formula", redact.apply(rule.formula().toString()))
        .put("position", rule.position())
        .put("negation", score.negation().getClass().getName());
    counts(node, score.tally());
    score.violations().forEach(node.putArray("violations")::add);
    ArrayNode faults = node.putArray("faults");
    for (FaultScore fault : score.faults()) {
      ArrayNode trials =
          faults
              .addObject()
              .put("name", fault.fault().name())
              .put("description", redact.apply(fault.fault().description()))
              .put("verdict", Words.key(fault.verdict()))
              .put("basis", fault.basis().map(Words::key).orElse(null))
              .put(
                  "mapping",
                  Negation.mapping(score.negation().getClass().getSimpleName(), fault.fault()))
              .putArray("tests");
      fault.trials().forEach(trial -> trial(trials.addObject(), trial));
    }
  }

  private static void trial(ObjectNode node, Trial trial) {
    node.put("test", trial.test().toString()).put("verdict", Words.key(trial.verdict().kind()));
    if (!trial.change().isEmpty()) {
      node.put("change", trial.change());
    }
    if (trial.verdict() instanceof Verdict.Caught caught) {
      node.put("message", caught.failure().message()).put("place", caught.failure().place());
    } else if (trial.verdict() instanceof Verdict.Inconclusive why) {
      node.put("reason", Words.key(why.reason()))
          .put("message", Words.obstacle(why))
          .put("remedy", why.reason().remedy());
    }
  }
}
