package io.antigen.runtime.report;

import static io.antigen.runtime.report.Results.CAUGHT;
import static io.antigen.runtime.report.Results.ESCAPED;
import static io.antigen.runtime.report.Results.UNSTABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Formulas;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.verdict.Baseline;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Gate.Result;
import io.antigen.runtime.verdict.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
  private static final String TEST = "OrdersTest.reads";

  @TempDir Path folder;

  private static Results half() {
    return new Results().tried("total", TEST, ESCAPED).tried("status", TEST, CAUGHT);
  }

  private static Gate.Ruling ruling(Results results, Gate gate) {
    return results.under(gate).assessed().ruling();
  }

  private static Gate accepting(Results results) {
    return Gate.NONE.with(Baseline.EMPTY.updated(results.assessed().score()));
  }

  private static List<String> entries(Baseline baseline) {
    return baseline.text().lines().filter(line -> line.contains(" /")).toList();
  }

  @Test
  void aRateFailsOnlyBelowItsBound() {
    assertThat(ruling(half(), new Gate(0.5, null)).result()).isEqualTo(Result.PASSED);
    assertThat(ruling(half(), new Gate(0.501, null)).message())
        .isEqualTo(
            "Antigen's gate failed. The detection rate is 50% (1 of 2), and gate.min_detection_rate asks for 50.1%.");
    assertThat(ruling(half().tried("id", TEST, UNSTABLE), new Gate(0.5, null)).result())
        .isEqualTo(Result.FAILED);
  }

  @Test
  void aViolationOrARunWithNoVerdictFailsOnceAGateIsSet() {
    for (Gate gate : List.of(new Gate(0.0, null), accepting(half()))) {
      assertThat(ruling(half().broken("id", "id is -1"), gate).failures())
          .containsExactly("Real responses break GET /orders/{id} id.");
      assertThat(ruling(new Results().rule("id"), gate).result()).isEqualTo(Result.FAILED);
      assertThat(ruling(new Results().tried("id", TEST, UNSTABLE), gate).result())
          .isEqualTo(Result.FAILED);
    }
    assertThat(ruling(new Results().broken("id", "id is -1"), Gate.NONE).result())
        .isEqualTo(Result.NOT_SET);
  }

  @Test
  void aPartOfTheSuiteNeitherPassesNorFails() {
    assertThat(Stream.of(0.0, 1.0))
        .map(
            rate ->
                Assessment.of(half().under(new Gate(rate, null)).ledger(), "a shard")
                    .ruling()
                    .result())
        .containsOnly(Result.DEFERRED);
  }

  @Test
  void onlyANewGapFailsUnderABaseline() {
    Gate gate = accepting(half());

    assertThat(ruling(half(), gate).result()).isEqualTo(Result.PASSED);
    assertThat(
            ruling(
                    new Results()
                        .on("GET /orders/{renamed}", Rule.Origin.DECLARED)
                        .tried("total", "OtherTest.a", ESCAPED),
                    gate)
                .result())
        .isEqualTo(Result.PASSED);
    assertThat(ruling(half().tried("id", TEST, ESCAPED), gate).failures())
        .containsExactly("The baseline does not accept the gaps in GET /orders/{id} id.");
  }

  @Test
  void soDoesBeingGradedOnLess() {
    Results other = new Results().on("GET /other", Rule.Origin.DECLARED).tried("id", TEST, CAUGHT);
    assertThat(ruling(other, accepting(half())).message())
        .contains("No fault gets a verdict any more on GET /orders/{id}.");
    Results inferred =
        new Results().on("GET /other", Rule.Origin.TRAFFIC).tried("id.type", TEST, ESCAPED);
    assertThat(ruling(other, accepting(inferred)).message())
        .contains("Add traffic to simulation.sources");
  }

  @Test
  void anUpdateDropsOnlyWhatTheRunProvesNeedless() {
    Results before = new Results();
    Stream.of("closed", "untried", "flaky", "deleted")
        .forEach(rule -> before.tried(rule, TEST, ESCAPED));
    before.on("GET /other", Rule.Origin.TRAFFIC).tried("id.type", TEST, ESCAPED);
    Baseline baseline = accepting(before).accepted().orElseThrow();
    Score partial =
        new Results()
            .tried("closed", TEST, CAUGHT)
            .rule("untried")
            .tried("flaky", TEST, UNSTABLE)
            .tried("new", TEST, ESCAPED)
            .assessed()
            .score();

    assertThat(baseline.stale(partial))
        .containsExactly(
            new Baseline.Stale("GET /orders/{id} closed atBound (declared)", "it is caught now"),
            new Baseline.Stale(
                "GET /orders/{id} deleted atBound (declared)", "no rule has this fault any more"));
    assertThat(entries(baseline.updated(partial)))
        .containsExactly(
            "GET /orders/{id} flaky atBound (declared)",
            "GET /orders/{id} new atBound (declared)",
            "GET /orders/{id} untried atBound (declared)",
            "GET /other id.type atBound (traffic)",
            "GET /orders/{id} (watched)");
  }

  @Test
  void aBaselineSurvivesEditorsAndOddNames() {
    Results odd =
        new Results()
            .on("GET /a b/{id}", Rule.Origin.SPEC)
            .tried("é\n# (x)\t(spec)", TEST, ESCAPED);
    String text = accepting(odd).accepted().orElseThrow().text();

    assertThat(
            ruling(
                    odd,
                    new Gate(null, "\uFEFF" + text.replace(" ", "  ").replace("\n", " \r\n\r\n")))
                .result())
        .isEqualTo(Result.PASSED);
  }

  @Test
  void aBaselineThatCannotBeReadIsNamedAndLeftAlone() throws IOException {
    Path file = folder.resolve("baseline.txt");
    Map<String, String> causes =
        Map.of(
            "antigen-baseline 1\n<<<<<<< HEAD\n", "baseline.txt:2: '<<<<<<< HEAD' is not an entry",
            "antigen-baseline 2\n", "baseline.txt:1: This version of Antigen reads");
    for (Map.Entry<String, String> bad : causes.entrySet()) {
      Files.writeString(file, bad.getKey());

      assertThatThrownBy(() -> new BaselineFile(file).update(half().ledger()))
          .isInstanceOf(SetUpException.class)
          .hasMessageContaining(bad.getValue());
      assertThat(file).hasContent(bad.getKey());
    }
  }

  @Test
  void aSuppressedRuleCountsNowhere() {
    Suppression why = new Suppression("*", "total", "known", "config.yml:2");
    Assessment assessment =
        new Results()
            .rule("total", why)
            .tried("total", TEST, ESCAPED)
            .broken("total", "total is 0")
            .tried("status", TEST, CAUGHT)
            .under(new Gate(1.0, ""))
            .assessed();

    assertThat(assessment.ruling().result()).isEqualTo(Result.PASSED);
    assertThat(assessment.tests().get(0).tally().total()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "*, total, true",
    "get /api/orders/{other}/, tot*, true",
    "GET /orders/{id}, total, true",
    "* */orders/*, *, true",
    "POST /orders/{id}, total, false",
    "GET /orders, total, false",
    "*, tota, false"
  })
  void aSuppressionNamesRulesByGlobsAndAnySpellingOfThePath(
      String operation, String name, boolean covers) {
    Rule rule =
        new Rule(
            Operation.of("GET", "/api/orders/{id}", "/orders/{id}"),
            "total",
            Rule.Origin.DECLARED,
            "",
            "",
            Scope.EVERY_TEST,
            Formula.that(Formulas.clause("total", Operator.GREATER_THAN, "0")));

    assertThat(new Suppression(operation, name, "", "").covers(rule)).isEqualTo(covers);
  }
}
