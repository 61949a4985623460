package io.antigen.runtime.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A {@link Ledger} on disk. Its keys are the names of the records' components. Every run writes
 * one, so that is done by hand; few read one, and they can afford data binding.
 */
final class LedgerFile {
  /** Not hidden, as CI systems leave hidden files out of their artifacts. */
  static final String NAME = "antigen_results.json";

  private static final int FORMAT = 1;

  private final JsonText out;

  private LedgerFile(JsonText out) {
    this.out = out;
  }

  static Ledger read(Path file) throws IOException {
    ObjectMapper mapper =
        new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    try {
      JsonNode root = mapper.readTree(file.toFile());
      if (root.has("format") && root.get("format").asInt() != FORMAT) {
        throw new SetUpException(
            "%s has format %s, and this version of Antigen reads format %s. Grade and merge with the same version."
                .formatted(file, root.get("format"), FORMAT));
      }
      if (root.at("/ledger/run") instanceof ObjectNode run) {
        // The first release did not write these.
        List.of("wasRefused", "lacksSpec")
            .forEach(flag -> run.putIfAbsent(flag, BooleanNode.FALSE));
        return mapper.treeToValue(root.get("ledger"), Ledger.class);
      }
      throw damaged(file);
    } catch (JacksonException e) {
      throw damaged(file);
    }
  }

  private static SetUpException damaged(Path file) {
    return new SetUpException(file + " is cut short or damaged. Run its tests again.");
  }

  static String render(Ledger ledger) throws IOException {
    return JsonText.of(
        false,
        out -> {
          out.count("format", FORMAT);
          out.object("ledger", ledger, new LedgerFile(out)::ledger);
        });
  }

  private void ledger(Ledger ledger) throws IOException {
    out.object("run", ledger.run(), this::run);
    out.objects("rules", ledger.rules(), this::rule);
    out.object("findings", ledger.findings(), this::findings);
    out.object("coverage", ledger.coverage(), this::coverage);
    out.object(
        "gate",
        ledger.gate(),
        gate -> {
          out.rate("minRate", gate.minRate());
          out.text("baseline", gate.baseline());
        });
    out.objects("suppressions", ledger.suppressions(), this::suppression);
  }

  private void run(Ledger.Run run) throws IOException {
    out.text("project", run.project());
    out.text("inputs", run.inputs());
    out.text("suite", run.suite().name());
    out.object(
        "shard",
        run.shard(),
        shard -> {
          out.count("number", shard.number());
          out.count("of", shard.of());
        });
    out.count("jvms", run.jvms());
    out.texts("classes", run.classes());
    out.text("request", run.request());
    out.flag("matched", run.matched());
    out.text("finished", run.finished());
    out.flag("wasRefused", run.wasRefused());
    out.flag("lacksSpec", run.lacksSpec());
  }

  private void rule(RuleFacts rule) throws IOException {
    out.text("id", rule.id());
    out.text("endpoint", rule.endpoint());
    out.text("operation", rule.operation());
    out.text("name", rule.name());
    out.text("origin", rule.origin().name());
    out.text("description", rule.description());
    out.text("formula", rule.formula());
    out.text("position", rule.position());
    out.text("negation", rule.negation());
    out.objects("suppressions", rule.suppressions(), this::suppression);
    out.objects(
        "faults",
        rule.faults(),
        fault -> {
          out.text("name", fault.name());
          out.text("description", fault.description());
          out.text("mapping", fault.mapping());
          out.flag("usual", fault.usual());
        });
  }

  private void suppression(Suppression suppression) throws IOException {
    out.text("operation", suppression.operation());
    out.text("rule", suppression.rule());
    out.text("reason", suppression.reason());
    out.text("position", suppression.position());
  }

  private void findings(Findings findings) throws IOException {
    out.objects(
        "sightings",
        findings.sightings(),
        sighting -> {
          out.text("rule", sighting.rule());
          out.text("truth", sighting.truth().name());
          out.text("evidence", sighting.evidence());
        });
    out.objects("trials", findings.trials(), this::trial);
    out.objects(
        "ungraded",
        findings.ungraded(),
        ungraded -> {
          out.object("test", ungraded.test(), this::test);
          out.text("why", ungraded.why());
        });
    out.count("replays", findings.replays());
    out.count("reused", findings.reused());
    out.object(
        "bases",
        findings.bases(),
        bases -> {
          for (Map.Entry<String, Basis> basis : bases.entrySet()) {
            out.text(basis.getKey(), basis.getValue().name());
          }
        });
    out.objects("fixes", findings.fixes(), this::fix);
  }

  private void trial(Findings.Trial trial) throws IOException {
    out.text("rule", trial.rule());
    out.text("fault", trial.fault());
    out.text("testId", trial.testId());
    out.object("test", trial.test(), this::test);
    out.text("change", trial.change());
    out.object("verdict", trial.verdict(), this::verdict);
    out.flag("inSetUp", trial.inSetUp());
  }

  private void test(TestName test) throws IOException {
    out.text("className", test.className());
    out.text("method", test.method());
    out.text("invocation", test.invocation());
  }

  private void verdict(Verdict verdict) throws IOException {
    out.text("@type", verdict.getClass().getSimpleName());
    if (verdict instanceof Verdict.Caught caught) {
      out.object(
          "failure",
          caught.failure(),
          failure -> {
            out.text("message", failure.message());
            out.text("place", failure.place());
            out.text("signature", failure.signature());
          });
    } else if (verdict instanceof Verdict.Inconclusive why) {
      out.text("reason", why.reason().name());
      out.text("detail", why.detail());
    }
  }

  private void fix(Fix fix) throws IOException {
    out.text("fault", fix.fault());
    out.text("testId", fix.testId());
    out.object("test", fix.test(), this::test);
    out.text("place", fix.place());
    out.text("code", fix.code());
    out.text("words", fix.words());
    out.text("before", fix.before());
    out.text("after", fix.after());
    out.count("rank", fix.rank());
  }

  private void coverage(Coverage coverage) throws IOException {
    out.objects(
        "documented",
        coverage.documented(),
        documented -> {
          out.text("operation", documented.operation());
          out.texts("codes", documented.codes());
        });
    out.objects(
        "calls",
        coverage.calls(),
        calls -> {
          out.text("operation", calls.operation());
          out.text("specOperation", calls.specOperation());
          out.count("status", calls.status());
          out.count("count", calls.count());
          out.texts("tests", calls.tests());
          out.object(
              "example",
              calls.example(),
              example -> {
                out.text("test", example.test());
                out.text("request", example.request());
                out.text("response", example.response());
              });
        });
  }
}
