package io.antigen.runtime.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Formulas;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  private static final String MARKUP = "</script><b onclick=\"x\">";
  private static final Formula FORMULA =
      Formula.that(Formulas.clause("n", Operator.GREATER_THAN_OR_EQUAL, "1"));
  private static final Rule RULE =
      new Rule(
          Operation.of("GET", "/a"),
          "name" + MARKUP,
          Rule.Origin.DECLARED,
          "",
          "a.yml:1",
          Scope.EVERY_TEST,
          FORMULA);

  record Compiled(Rule rule, List<Fault> faults) implements Negation {}

  @TempDir Path folder;

  private ReportFolder.Merged publish(String build, String test, Verdict verdict)
      throws IOException {
    Negation negation = new Compiled(RULE, FORMULA.faults(Set.of(Quantifier.ALL)));
    Trial trial =
        new Trial(
            RULE.id(),
            negation.faults().get(0).name(),
            test,
            new TestName("a.B", test, ""),
            "n 5 -> \033[2J" + MARKUP,
            verdict);
    Findings findings =
        new Findings(
            List.of(new Sighting(RULE.id(), Formula.Truth.HOLDS, "")),
            List.of(trial),
            List.of(),
            3);
    return new ReportFolder(folder)
        .publish(
            build, findings, all -> Score.of(List.of(negation), Quantifier.ALL, all), text -> text);
  }

  private String reported(String path) throws IOException {
    return FieldPath.parse(path)
        .valueIn(Json.parse(Files.readString(folder.resolve("fault_simulation_report.json"))))
        .text();
  }

  @Test
  void theJvmsOfOneBuildShareAReportAndTheNextBuildStartsAfresh() throws IOException {
    publish("one", "strong", new Verdict.Caught(new Failure("no", "B.java:1", "")));
    publish("one", "flaky", new Verdict.Inconclusive(Reason.UNSTABLE, ""));
    publish("one", "weak", new Verdict.Escaped());
    assertThat(
            List.of(
                reported("invariants[0].status"),
                reported("summary.replays"),
                reported("tests[2].escaped")))
        .containsExactly("guarded", "9", "1");

    publish("two", "weak", new Verdict.Escaped());
    assertThat(List.of(reported("invariants[0].status"), reported("summary.detection_rate")))
        .containsExactly("gap", "0.0");
  }

  @Test
  void aGapNamesTheTestsThatCouldNotBeTried() throws IOException {
    publish("one", "flaky", new Verdict.Inconclusive(Reason.UNSTABLE, ""));
    assertThat(
            new ConsoleReport(publish("one", "weak", new Verdict.Escaped()), 1, text -> text)
                .render())
        .contains(
            "GAP  GET /a",
            "B.weak still passed (B.flaky could not be tried)",
            "caught 0 of 1 fault (0%)")
        .doesNotContain("\033");
  }

  @Test
  void usersTextStaysTextInHtml() throws IOException {
    assertThat(Files.readString(publish("one", MARKUP, new Verdict.Escaped()).html()))
        .contains("&lt;/script&gt;")
        .doesNotContain("<b ", "</script>");
  }
}
