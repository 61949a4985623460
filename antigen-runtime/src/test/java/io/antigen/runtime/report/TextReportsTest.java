package io.antigen.runtime.report;

import static io.antigen.runtime.report.Results.CAUGHT;
import static io.antigen.runtime.report.Results.ESCAPED;
import static io.antigen.runtime.report.Results.UNSTABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextReportsTest {
  private static String console(Assessment assessment) {
    return ConsoleReport.render(
            assessment, assessment.ledger().findings(), new ReportFolder(Path.of("out")))
        .replace(System.lineSeparator(), "\n");
  }

  private static Results thousandsOfGaps(String prefix) {
    Results results = new Results();
    for (int endpoint = 0; endpoint < 100; endpoint++) {
      results.on("GET /things" + endpoint, Rule.Origin.SPEC);
      for (int field = 0; field < 10; field++) {
        for (String constraint : List.of("minimum", "required", "type")) {
          String rule = prefix + field + "." + constraint;
          results
              .tried(rule, "ThingsTest.reads", ESCAPED)
              .fix(rule, "ThingsTest.reads", ".check(" + rule + ")", 0)
              .broken("x" + rule, rule);
        }
      }
    }
    return results;
  }

  @Test
  void aGapShowsTheBestFixAmongTheTestsThatItEscaped() {
    Assessment assessment =
        new Results()
            .tried("total", "A.flaky", UNSTABLE)
            .fix("total", "A.flaky", "unproven", 0)
            .tried("total", "B.weak", ESCAPED)
            .fix("total", "B.weak", "worse", 2)
            .tried("total", "C.near", ESCAPED)
            .fix("total", "C.near", ".body(\"total\", greaterThan(0))", 1)
            .tried("status", "C.near", CAUGHT)
            .assessed();

    assertThat(console(assessment))
        .contains(
            """
            GAP  GET /orders/{id}  total  (orders.yml:7)
                 total 5 -> 0 and C.near, B.weak still passed (C.java:41) (A.flaky could not be tried)
                 add  .body("total", greaterThan(0))

            CATCHES NOTHING  1 test noticed none of the faults that were tried:
                 B.weak
            """);
    assertThat(MarkdownReport.render(assessment))
        .contains("In `C.java:41` add `.body(\"total\", greaterThan(0))`");
  }

  @Test
  void theConsoleStaysShortAndTheSummaryFitsInAComment() {
    String console = console(thousandsOfGaps("field").assessed());

    assertThat(console.lines()).hasSizeLessThan(150);
    assertThat(console)
        .contains(
            "GAP  GET /things0  field0: minimum, required, type  (spec)",
            "GET /things0  field3, field4,",
            "VIOLATED  2997 more rules",
            "By origin: spec 0 of 3000 caught");
    assertThat(MarkdownReport.render(thousandsOfGaps("long".repeat(200)).assessed()))
        .hasSizeLessThan(65_536)
        .contains("more, in `antigen_report.html`");
  }

  @Test
  void usersTextStaysText() {
    Assessment assessment =
        Results.saying("@team `a` ``b`` <img src=x> [c](d) |\n# \033[2J").assessed();
    String markdown = MarkdownReport.render(assessment);

    assertThat(console(assessment))
        .doesNotContain("\033")
        .contains("SUPPRESSED  GET /orders/{id}  off  (orders.yml:7): @team");
    assertThat(markdown).contains("``` @team `a` ``b`` <img src=x>");
    assertThat(markdown.replaceAll("(?<!`)(`+)(?!`).*?(?<!`)\\1(?!`)", ""))
        .doesNotContain("@team", "<img", "[c]", "`", "\n# ");
  }

  @Test
  void aRunWithNoFaultNamesTheCause() {
    assertThat(console(new Results().rule("total").assessed()))
        .contains(
            "Error: no fault could be tried",
            "the tests sent GET /api/orders/7, and a rule is about GET /orders/{id}");
  }

  @Test
  void aShardSaysWhatToRunAndReusedVerdictsAreCounted() throws IOException {
    Ledger plain =
        new Results()
            .tried("total", "A.a", ESCAPED)
            .shard(2, 8)
            .under(new Gate(0.5, null))
            .ledger();
    Assessment assessment =
        Assessment.of(
            new Ledger(
                plain.run(),
                plain.rules(),
                plain.findings().reusing(7),
                null,
                plain.gate(),
                List.of()),
            "It is a shard.");

    assertThat(console(assessment))
        .contains(
            "Antigen, shard 2/8",
            "GATE NOT APPLIED  It is a shard.",
            "antigen merge",
            "7 verdicts reused");
    assertThat(JsonReport.render(assessment))
        .contains("\"reused\" : 7", "\"result\" : \"deferred\"");
  }

  @Test
  void thePublishedSchemaDescribesEveryKeyOfTheJson() throws IOException {
    ObjectMapper json = new ObjectMapper();
    // The published schema lets later versions add keys.
    String closed =
        Files.readString(Path.of("../schemas/report.schema.json"))
            .replace("\"required\":", "\"additionalProperties\": false, \"required\":");
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(json.readTree(closed));

    for (Results results :
        List.of(
            Results.saying("text"),
            new Results(),
            new Results().on("GET /a", Rule.Origin.TRAFFIC).tried("a.type", "A.a", ESCAPED))) {
      assertThat(schema.validate(json.readTree(JsonReport.render(results.assessed())))).isEmpty();
    }
    JsonNode definitions = json.readTree(closed).get("definitions");
    Map.of(
            "origin",
            Rule.Origin.values(),
            "status",
            RuleScore.Status.values(),
            "verdict",
            Verdict.Kind.values(),
            "result",
            Gate.Result.values())
        .forEach(
            (name, values) ->
                assertThat(definitions.get(name).get("enum"))
                    .map(JsonNode::asText)
                    .containsExactlyElementsOf(Stream.of(values).map(Words::key).toList()));
  }

  @Test
  void aSpecWhoseBasePathMatchesNoRequestIsNamedAsTheCause() {
    List<Coverage.Documented> spec =
        List.of(new Coverage.Documented("GET /orders/{id}", List.of("200")));
    Function<String, String> console =
        inSpec ->
            console(
                new Results()
                    .covering(
                        new Coverage(
                            spec,
                            List.of(
                                new Coverage.Calls(
                                    "GET /api/orders/{id}",
                                    inSpec,
                                    200,
                                    1,
                                    List.of(),
                                    new Coverage.Example("", "", "")))))
                    .assessed());
    assertThat(console.apply(""))
        .contains(
            "No request is for an operation of the spec: the tests sent GET /api/orders/7. Give the spec a server");
    assertThat(console.apply("GET /orders/{id}")).doesNotContain("Give the spec a server");
  }

  @Test
  void aMissingSpecIsNamedOnceWithItsFix() {
    for (Results results : List.of(new Results(), new Results().tried("total", "A.a", CAUGHT))) {
      assertThat(console(results.assessed())).doesNotContain("api-specs.yaml");
      assertThat(console(results.lackingSpec().assessed()))
          .containsOnlyOnce("simulation.sources names the spec")
          .contains("api-specs.yaml")
          .doesNotContain("There are no rules");
    }
  }

  @Test
  void aRuleThatCouldNotBeCheckedIsInconclusiveAndSaysWhy() throws IOException {
    Assessment assessment =
        new Results()
            .undecided("never", "given up in /a")
            .tried("once", "A.a", CAUGHT)
            .undecided("once", "given up in /b")
            .assessed();
    assertThat(assessment.score().rules())
        .map(RuleScore::status)
        .containsOnly(RuleScore.Status.INCONCLUSIVE);
    assertThat(assessment.score().tally().detectionRate()).hasValue(0.5);
    assertThat(console(assessment))
        .contains(
            "never  (orders.yml:7)\n     given up in /a\n\n",
            "given up in /b",
            "2 rules could not be checked on every response");
    assertThat(JsonReport.render(assessment)).contains("\"unchecked\" : [ \"given up in /a\" ]");
  }
}
