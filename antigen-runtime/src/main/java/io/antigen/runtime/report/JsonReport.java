package io.antigen.runtime.report;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Score.TestScore;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** fault_simulation_report.json. schemas/report.schema.json describes it. */
final class JsonReport {
  private static final int SCHEMA_VERSION = 1;

  private final Assessment assessment;
  private final Score score;
  private final JsonText out;
  private final Map<String, Integer> indexes = new HashMap<>();

  private JsonReport(Assessment assessment, JsonText out) {
    this.assessment = assessment;
    this.score = assessment.score();
    this.out = out;
    assessment.tests().forEach(test -> indexes.put(test.id(), indexes.size()));
  }

  static String render(Assessment assessment) throws IOException {
    return JsonText.of(true, out -> new JsonReport(assessment, out).write());
  }

  private void write() throws IOException {
    out.count("schema_version", SCHEMA_VERSION);
    out.object("summary", score.tally(), this::summary);
    out.object("gate", assessment.ruling(), this::gate);
    out.objects(
        "endpoints",
        score.endpoints(),
        endpoint -> {
          out.text("operation", endpoint.operation());
          counts(endpoint.tally());
        });
    out.objects(
        "invariants",
        Stream.concat(score.rules().stream(), score.suppressed().stream()).toList(),
        this::invariant);
    out.objects("tests", assessment.tests(), this::test);
    out.objects(
        "not_graded",
        score.ungraded(),
        test -> {
          out.text("test", test.test().toString());
          out.text("reason", test.why());
        });
    out.object("coverage", assessment.ledger().coverage(), this::coverage);
  }

  private void summary(Tally tally) throws IOException {
    allCounts(tally);
    out.count("replays", score.replays());
    out.count("reused", assessment.ledger().findings().reused());
    out.text("suite", Words.key(score.suite()));
    out.textOrNull("partial", assessment.partial());
    for (Basis basis : Basis.values()) {
      out.object(Words.key(basis), score.tally(basis), this::allCounts);
    }
    out.object(
        "origins",
        score.origins(),
        origins -> {
          for (Map.Entry<Rule.Origin, Tally> origin : origins.entrySet()) {
            out.object(Words.key(origin.getKey()), origin.getValue(), this::allCounts);
          }
        });
  }

  private void counts(Tally tally) throws IOException {
    out.count("caught", tally.caught());
    out.count("escaped", tally.escaped());
    out.count("inconclusive", tally.inconclusive());
    OptionalDouble rate = tally.detectionRate();
    out.rate("detection_rate", rate.isPresent() ? rate.getAsDouble() : null);
  }

  private void allCounts(Tally tally) throws IOException {
    counts(tally);
    out.count("unreached", tally.unreached());
  }

  private void gate(Gate.Ruling ruling) throws IOException {
    out.text("result", Words.key(ruling.result()));
    out.rate("min_detection_rate", assessment.ledger().gate().minRate());
    out.texts("failures", ruling.failures());
    out.object(
        "baseline",
        ruling.baseline().orElse(null),
        baseline -> {
          out.count("entries", baseline.size());
          out.objects(
              "stale",
              ruling.stale(),
              stale -> {
                out.text("entry", stale.line());
                out.text("reason", stale.why());
              });
        });
  }

  private void invariant(RuleScore scored) throws IOException {
    RuleFacts rule = scored.rule();
    out.text("operation", rule.operation());
    out.text("name", rule.name());
    out.text("origin", Words.key(rule.origin()));
    out.text("status", Words.key(scored.status()));
    out.flag("caught_by_any_test", scored.status() == RuleScore.Status.GUARDED);
    out.text("subject", rule.subject());
    out.text("description", rule.description());
    out.text("formula", rule.formula());
    out.text("position", rule.position());
    out.textOrNull("negation", rule.negation());
    out.textOrNull("suppressed", Words.suppression(rule));
    counts(scored.tally());
    out.texts("violations", scored.violations());
    out.texts("unchecked", scored.unchecked());
    out.objects("faults", scored.faults(), fault -> fault(scored, fault));
  }

  private void fault(RuleScore rule, FaultScore fault) throws IOException {
    out.text("name", fault.fault().name());
    out.text("description", fault.fault().description());
    out.text("verdict", Words.key(fault.verdict()));
    out.text("basis", fault.basis().map(Words::key).orElse(null));
    out.textOrNull("mapping", fault.fault().mapping());
    out.flag("accepted", assessment.ruling().accepts(rule, fault));
    out.object("fix", fault.fix().orElse(null), this::fix);
    out.objects("tests", fault.trials(), this::trial);
  }

  private void fix(Fix fix) throws IOException {
    out.text("test", fix.test().toString());
    out.text("place", fix.place());
    out.text("code", fix.code());
    out.text("words", fix.words());
    out.text("before", fix.before());
    out.text("after", fix.after());
  }

  private void trial(Trial trial) throws IOException {
    out.text("test", trial.test().toString());
    Integer index = indexes.get(trial.testId());
    if (index != null) {
      out.count("test_index", index);
    }
    out.text("verdict", Words.key(trial.verdict().kind()));
    if (!trial.change().isEmpty()) {
      out.text("change", trial.change());
    }
    if (trial.verdict() instanceof Verdict.Caught caught) {
      out.text("message", caught.failure().message());
      out.text("place", caught.failure().place());
    } else if (trial.verdict() instanceof Verdict.Inconclusive why) {
      out.text("reason", Words.key(why.reason()));
      out.text("message", Words.obstacle(why));
      out.text("remedy", why.reason().remedy());
    }
  }

  private void test(TestScore test) throws IOException {
    out.text("test", test.test().toString());
    out.text("id", test.id());
    counts(test.tally());
    out.flag("catches_nothing", test.catchesNothing());
  }

  private void coverage(Coverage coverage) throws IOException {
    out.objects(
        "calls",
        coverage.calls(),
        calls -> {
          out.text("operation", calls.operation());
          out.textOrNull("spec_operation", calls.specOperation());
          out.count("status", calls.status());
          out.count("count", calls.count());
          out.texts("tests", calls.tests());
          out.textOrNull("request_body", calls.example().request());
          out.textOrNull("response_body", calls.example().response());
        });
    out.objects(
        "spec",
        coverage.reach(),
        reach -> {
          out.text("operation", reach.operation());
          out.flag("called", reach.called());
          out.texts("untested_statuses", reach.untested());
        });
  }
}
