package io.antigen.generator.cli;

import io.antigen.runtime.report.Assessment;
import io.antigen.runtime.report.BaselineFile;
import io.antigen.runtime.report.ConsoleReport;
import io.antigen.runtime.report.Merge;
import io.antigen.runtime.report.ReportFolder;
import io.antigen.runtime.verdict.Gate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code antigen merge}. */
@Command(
    name = "merge",
    sortOptions = false,
    description = "Joins the results of shards or forks into one report, and applies the gate.",
    footer = "%nExample:%n  antigen merge shards/ --report-dir target/antigen")
final class MergeCommand implements Subcommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = "A folder of reports, or a folder that has several in it.")
  List<Path> folders = new ArrayList<>();

  @Option(names = "--report-dir", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
  Path reportDir = Path.of("target", "antigen");

  @Option(
      names = "--update-baseline",
      paramLabel = "FILE",
      description = "Accepts the gaps that were found, by writing them to this baseline.")
  @Nullable Path baseline;

  @Override
  public boolean run(PrintWriter out) throws IOException {
    ReportFolder target = new ReportFolder(reportDir.toAbsolutePath());
    Optional<BaselineFile> toUpdate = Optional.ofNullable(baseline).map(BaselineFile::new);
    Assessment merged = Merge.into(target, folders, toUpdate);
    out.print(ConsoleReport.ofMerged(merged, target));
    toUpdate.ifPresent(file -> out.print(file.notice()));
    return merged.ruling().result() != Gate.Result.FAILED;
  }
}
