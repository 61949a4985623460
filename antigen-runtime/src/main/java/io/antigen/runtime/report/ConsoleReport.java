package io.antigen.runtime.report;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Score.TestScore;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The console's report: one JVM's tests, then the gaps of the whole build so far, then the gate.
 */
public final class ConsoleReport {
  private static final int MOST_NAMES = 10;

  private final Assessment assessment;
  private final Summary summary;
  private final Paragraphs out = new Paragraphs();

  private ConsoleReport(Assessment assessment) {
    this.assessment = assessment;
    summary = Summary.of(assessment);
  }

  /**
   * The report, in ASCII apart from users' own text, as consoles disagree on the rest.
   *
   * @param own the findings whose tests are listed
   */
  public static String render(Assessment assessment, Findings own, ReportFolder folder) {
    Ledger.Run run = assessment.ledger().run();
    String heading =
        "Antigen"
            + (run.shard().equals(Shard.WHOLE) ? "" : ", shard " + run.shard())
            + (run.jvms() == 1 ? "" : " (this build's " + run.jvms() + " test JVMs so far)");
    return render(heading, assessment, own, folder);
  }

  /** The report of merged results, with all their tests. */
  public static String ofMerged(Assessment merged, ReportFolder folder) {
    return render(
        "Antigen, merged from " + Words.count(merged.ledger().run().jvms(), "test JVM"),
        merged,
        merged.ledger().findings(),
        folder);
  }

  private static String render(
      String heading, Assessment assessment, Findings own, ReportFolder folder) {
    Set<String> ids = own.trials().stream().map(Trial::testId).collect(Collectors.toSet());
    List<TestScore> tests =
        assessment.tests().stream().filter(test -> ids.contains(test.id())).toList();
    ConsoleReport report = new ConsoleReport(assessment);
    report.out.add(List.of(heading));
    report.out.add(table(tests));
    new ConsoleRules(assessment, report.out).write();
    report.idle(tests);
    report.obstacles(tests);
    own.ungraded().stream()
        .distinct()
        .forEach(
            test -> report.out.add("NOT GRADED  " + test.test().shortName(), List.of(test.why())));
    report.summary(folder);
    report.gate(folder);
    return report.out.toString();
  }

  private static List<String> table(List<TestScore> tests) {
    if (tests.isEmpty()) {
      return List.of();
    }
    int width =
        tests.stream().mapToInt(test -> test.test().shortName().length()).max().orElseThrow();
    List<String> table =
        new ArrayList<>(List.of(padded("Test", width) + "  Caught  Total  Escaped  Inconclusive"));
    for (TestScore test : tests) {
      Tally tally = test.tally();
      table.add(
          String.join(
              "",
              padded(test.test().shortName(), width),
              cell(tally.caught(), 8),
              cell(tally.total(), 7),
              cell(tally.escaped(), 9),
              cell(tally.inconclusive(), 14)));
    }
    return table;
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  private static String cell(int number, int width) {
    String digits = String.valueOf(number);
    return " ".repeat(Math.max(1, width - digits.length())) + digits;
  }

  private void idle(List<TestScore> tests) {
    List<String> idle =
        tests.stream()
            .filter(TestScore::catchesNothing)
            .map(test -> test.test().shortName())
            .toList();
    if (!idle.isEmpty()) {
      out.add(
          "CATCHES NOTHING  "
              + Words.count(idle.size(), "test")
              + " noticed none of the faults that were tried:",
          Paragraphs.atMost(MOST_NAMES, idle));
    }
  }

  /** Tests that share a reason share its remedy, which is said once. */
  private void obstacles(List<TestScore> tests) {
    Map<Reason, List<String>> byReason = new EnumMap<>(Reason.class);
    for (TestScore test : tests) {
      for (Verdict.Inconclusive why : test.obstacles()) {
        byReason
            .computeIfAbsent(why.reason(), reason -> new ArrayList<>())
            .add(test.test().shortName() + (why.detail().isEmpty() ? "" : ": " + why.detail()));
      }
    }
    byReason.forEach(
        (reason, names) ->
            out.add(
                "NO VERDICT  " + reason.what() + ".",
                Stream.concat(
                        Paragraphs.atMost(2 * MOST_NAMES, names).stream(),
                        Stream.of("To do: " + reason.remedy()))
                    .toList()));
  }

  private void summary(ReportFolder folder) {
    List<String> text =
        new ArrayList<>(
            List.of(
                summary.headline(),
                summary.cause().isEmpty() ? summary.counts() : summary.cause()));
    text.addAll(summary.remarks());
    text.add("Report: " + folder.html());
    out.add(text);
  }

  private void gate(ReportFolder folder) {
    Gate.Ruling ruling = assessment.ruling();
    if (!ruling.stale().isEmpty()) {
      out.add(
          "STALE  The baseline no longer needs these lines. -D"
              + Config.UPDATE_BASELINE
              + " removes them.",
          Paragraphs.atMost(
              MOST_NAMES,
              ruling.stale().stream().map(stale -> stale.line() + ": " + stale.why()).toList()));
    }
    boolean isShard = !assessment.ledger().run().shard().equals(Shard.WHOLE);
    String next =
        isShard
            ? "Keep "
                + folder.folder()
                + " from every shard, and run: antigen merge <those folders>"
            : "When the build is over, run: antigen merge \""
                + folder.folder()
                + "\" --report-dir \""
                + folder.folder()
                + "\"";
    if (ruling.result() == Gate.Result.DEFERRED) {
      out.add("GATE NOT APPLIED  " + assessment.partial(), List.of(next));
    } else if (ruling.result() != Gate.Result.NOT_SET) {
      out.add("GATE " + ruling.result(), summary.gate());
    } else if (isShard) {
      out.add(List.of(next));
    }
  }
}
