package io.antigen.runtime.report;

import static io.antigen.runtime.report.Results.CAUGHT;
import static io.antigen.runtime.report.Results.ESCAPED;
import static io.antigen.runtime.report.Results.UNSTABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  @TempDir Path folder;

  private Assessment publish(String build, String test, Verdict verdict) throws IOException {
    return new Results().tried("total", "B." + test, verdict).publish(folder, build);
  }

  private List<String> reported(String... paths) throws IOException {
    Json report = Json.parse(Files.readString(folder.resolve(ReportFolder.JSON)));
    return Stream.of(paths).map(path -> FieldPath.parse(path).valueIn(report).text()).toList();
  }

  private List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> file.getFileName().toString().replaceAll("\\d", ""))
          .toList();
    }
  }

  @Test
  void theJvmsOfOneBuildShareAReportAndTheNextBuildStartsAfresh() throws IOException {
    publish("one", "strong", CAUGHT);
    publish("one", "flaky", UNSTABLE);
    publish("one", "weak", ESCAPED);
    assertThat(reported("invariants[0].status", "summary.replays", "tests[2].escaped"))
        .containsExactly("guarded", "3", "1");

    publish("two", "weak", ESCAPED);
    assertThat(reported("invariants[0].status", "summary.detection_rate"))
        .containsExactly("gap", "0.0");
    assertThat(files())
        .containsOnly(ReportFolder.HTML, ReportFolder.JSON, ReportFolder.MARKDOWN, LedgerFile.NAME);
  }

  @Test
  void aRunThatIsKilledLeavesNoOlderReport() throws IOException {
    publish("one", "strong", CAUGHT);

    new ReportFolder(folder).begin("two");

    assertThat(files()).containsExactly(ReportFolder.UNFINISHED);
  }

  @Test
  void aJvmThatDiedMakesItsOwnBuildPartialAndNoLaterOne() throws IOException {
    new ReportFolder(folder).begin("one");
    Files.createFile(folder.resolve(ReportFolder.UNFINISHED + "0"));

    assertThat(publish("one", "strong", CAUGHT).partial()).isNotEmpty();
    assertThat(publish("two", "strong", CAUGHT).partial()).isEmpty();
  }

  @Test
  void aWriteThatFailsLeavesNoReportAndNothingToMerge() throws IOException {
    publish("one", "strong", CAUGHT);
    Files.createDirectories(folder.resolve(ReportFolder.MARKDOWN + ".tmp/in the way"));

    assertThatThrownBy(() -> publish("one", "weak", ESCAPED)).isInstanceOf(IOException.class);

    assertThat(files()).containsOnly(LedgerFile.NAME, ReportFolder.UNFINISHED);
    assertThatThrownBy(
            () -> Merge.into(new ReportFolder(folder), List.of(folder), Optional.empty()))
        .hasMessageContaining("did not finish");
  }

  @Test
  void resultsOfTheFirstReleaseStillOpen(@TempDir Path old) throws IOException {
    Ledger ledger = Results.saying("text").ledger();
    String text =
        LedgerFile.render(ledger).replace(",\"wasRefused\":false,\"lacksSpec\":false", "");
    assertThat(text).doesNotContain("lacksSpec");
    assertThat(LedgerFile.read(Files.writeString(old.resolve(LedgerFile.NAME), text)))
        .isEqualTo(ledger);
  }
}
