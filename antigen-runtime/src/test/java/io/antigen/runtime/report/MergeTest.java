package io.antigen.runtime.report;

import static io.antigen.runtime.report.Results.CAUGHT;
import static io.antigen.runtime.report.Results.ESCAPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.disk.Disk;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Baseline;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  @TempDir Path root;

  private static Results ofA(Results results) {
    return results
        .on("GET /orders/{id}", Rule.Origin.DECLARED)
        .tried("total", "A.reads", ESCAPED)
        .tried("status", "A.reads", ESCAPED)
        .fix("status", "A.reads", "worse", 5)
        .on("GET /z", Rule.Origin.TRAFFIC)
        .tried("id.type", "A.reads", ESCAPED)
        .under(new Gate(0.5, null));
  }

  private static Results ofB(Results results) {
    return results
        .on("GET /orders/{id}", Rule.Origin.DECLARED)
        .tried("total", "B.reads", CAUGHT)
        .tried("status", "B.reads", ESCAPED)
        .fix("status", "B.reads", "better", 1)
        .on("GET /a", Rule.Origin.TRAFFIC)
        .tried("id.type", "B.reads", CAUGHT)
        .under(new Gate(0.5, null));
  }

  private static Results first() {
    return ofA(new Results()).shard(1, 2, "A", "B");
  }

  private static Results second() {
    return ofB(new Results()).shard(2, 2, "A", "B");
  }

  private Assessment merge(Results... parts) throws IOException {
    for (int i = 0; i < parts.length; i++) {
      Path folder = root.resolve("shards/" + i);
      parts[i].publish(folder, "build");
      Disk.deleteTree(folder.resolve(".build"));
    }
    return Merge.into(
        new ReportFolder(root.resolve("out")), List.of(root.resolve("shards")), Optional.empty());
  }

  private void assertRefused(String cause, Results... parts) throws IOException {
    Disk.writeWhole(root.resolve("out").resolve(ReportFolder.JSON), "an earlier merge's");

    assertThatThrownBy(() -> merge(parts))
        .isInstanceOf(SetUpException.class)
        .hasMessageContaining(cause);
    assertThat(root.resolve("out")).isEmptyDirectory();
    Disk.deleteTree(root.resolve("shards"));
  }

  @Test
  void shardsInAnyOrderGiveTheReportsOfOneMachine() throws IOException {
    ofB(ofA(new Results())).publish(root.resolve("one"), "build");

    Assessment merged = merge(second(), first());

    for (String report : List.of(ReportFolder.JSON, ReportFolder.MARKDOWN, ReportFolder.HTML)) {
      assertThat(root.resolve("out").resolve(report))
          .hasSameTextualContentAs(root.resolve("one").resolve(report));
    }
    assertThat(merged.ruling().result()).isEqualTo(Gate.Result.PASSED);
    assertThat(Gap.open(merged).get(0).advice()).containsExactly("add  better");
  }

  @Test
  void resultsThatAreNotOneWholeRunAreRefusedWithTheCause() throws IOException {
    assertRefused("There is no folder");
    assertRefused("no results for shard 2/2", first());
    assertRefused("Shard 1/2 is there twice", first(), second(), first());
    assertRefused("has shard 2/3", first(), second().shard(2, 3));
    assertRefused(
        "different rules, settings or specs (they disagree on GET /a extra: extra > 0)",
        first(),
        second().on("GET /a", Rule.Origin.DECLARED).rule("extra").compiledFrom("other"));
    assertRefused(
        "different baselines", first(), second().under(new Gate(0.5, Baseline.EMPTY.text())));
    assertRefused("shop.C ran in only one of", first(), second().shard(2, 2, "C"));
    assertRefused("shop.A was graded twice", ofA(new Results()), ofA(new Results()));
  }

  @Test
  void jobsThatRanDifferentClassesNeedNoShardNumbers() throws IOException {
    assertThat(merge(ofA(new Results()), ofB(new Results())).score().tally().caught()).isEqualTo(2);
  }

  @Test
  void aKilledJvmOrABadFileIsNeverTrusted() throws IOException {
    Path extra = root.resolve("shards/extra");
    new ReportFolder(extra).begin("build");
    assertRefused("did not finish", first(), second());

    String whole = LedgerFile.render(first().ledger());
    for (String damaged :
        List.of("", whole.substring(0, whole.length() / 2), whole.replace("\"replays\":3,", ""))) {
      Disk.writeWhole(extra.resolve(LedgerFile.NAME), damaged);
      assertRefused("is cut short or damaged", second());
    }

    Disk.writeWhole(extra.resolve(LedgerFile.NAME), "{\"format\":2,\"other\":[]}");
    assertRefused("has format 2, and this version of Antigen reads format 1", second());
  }

  @Test
  void aLedgerIsReadAsItWasWritten() throws IOException {
    Ledger plain = Results.saying("é \" \\ \n").ledger();
    Findings findings =
        plain
            .findings()
            .plus(
                Findings.notGraded(
                    List.of(new Findings.Ungraded(new TestName("A", "b", "[1]"), "why"))))
            .plus(Map.of("fault", Basis.DOMAIN_ONLY))
            .reusing(2);
    Ledger ledger =
        new Ledger(
            plain.run(),
            plain.rules(),
            findings,
            plain.coverage(),
            plain.gate(),
            plain.suppressions());

    assertThat(
            LedgerFile.read(Files.writeString(root.resolve("ledger"), LedgerFile.render(ledger))))
        .isEqualTo(ledger);
  }
}
