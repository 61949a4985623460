package io.antigen.runtime.report;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.RuleScore.Status;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Score.TestScore;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The console's report: this JVM's tests, then the gaps of the whole build so far. */
public final class ConsoleReport {
  private final ReportFolder.Merged merged;
  private final Score score;
  private final int exchanges;
  private final UnaryOperator<String> redact;
  private final List<String> lines = new ArrayList<>();

  /** {@code exchanges} is how many this JVM recorded. */
  public ConsoleReport(ReportFolder.Merged merged, int exchanges, UnaryOperator<String> redact) {
    this.redact = redact;
    this.merged = merged;
    this.score = merged.score();
    this.exchanges = exchanges;
  }

  /** The report, in ASCII apart from users' own text, as consoles disagree on the rest. */
  public String render() {
    Set<String> own = merged.own().trials().stream().map(Trial::testId).collect(Collectors.toSet());
    List<TestScore> tests = score.tests().stream().filter(test -> own.contains(test.id())).toList();
    lines.clear();
    paragraph(
        List.of(
            "Antigen"
                + (merged.jvms() > 1
                    ? " (this build's " + merged.jvms() + " test JVMs so far)"
                    : "")));
    paragraph(table(tests));
    score
        .rules(Status.VIOLATED)
        .forEach(rule -> rule("VIOLATED", rule, rule.violations().stream().limit(3)));
    score
        .rules(Status.GAP)
        .forEach(rule -> rule("GAP", rule, faults(rule, Kind.ESCAPED).map(Words::escape)));
    score.rules(Status.INCONCLUSIVE).forEach(rule -> rule("INCONCLUSIVE", rule, undecided(rule)));
    paragraph(
        Stream.of(Status.NOT_REACHED, Status.NOT_TRIGGERED)
            .flatMap(status -> score.rules(status).stream())
            .map(rule -> title(rule.status().name().replace('_', ' '), rule))
            .toList());
    obstacles(tests);
    merged
        .own()
        .ungraded()
        .forEach(
            test ->
                paragraph(List.of("NOT GRADED  " + test.test().shortName(), "     " + test.why())));
    paragraph(summary());
    // A response or a message could otherwise send the terminal commands.
    return lines.stream()
        .map(line -> line.replaceAll("\\p{Cc}", " ") + System.lineSeparator())
        .collect(Collectors.joining());
  }

  private void paragraph(List<String> text) {
    if (!text.isEmpty()) {
      lines.add("");
      lines.addAll(text);
    }
  }

  private static List<String> table(List<TestScore> tests) {
    if (tests.isEmpty()) {
      return List.of();
    }
    int width =
        tests.stream().mapToInt(test -> test.test().shortName().length()).max().orElseThrow();
    String row = "%-" + width + "s  %6s  %5s  %7s  %12s";
    List<String> table =
        new ArrayList<>(
            List.of(
                String.format(
                    Locale.ROOT, row, "Test", "Caught", "Total", "Escaped", "Inconclusive")));
    for (TestScore test : tests) {
      Tally tally = test.tally();
      table.add(
          String.format(
              Locale.ROOT,
              row,
              test.test().shortName(),
              tally.caught(),
              tally.total(),
              tally.escaped(),
              tally.inconclusive()));
    }
    return table;
  }

  private static Stream<FaultScore> faults(RuleScore rule, Kind verdict) {
    return rule.faults().stream().filter(fault -> fault.verdict() == verdict);
  }

  private Stream<String> undecided(RuleScore rule) {
    if (rule.faults().isEmpty()) {
      return Stream.of(
          "It holds, but no response that a test asked for could be made to break it.");
    }
    return faults(rule, Kind.INCONCLUSIVE)
        .map(
            fault ->
                redact.apply(fault.fault().description())
                    + ": no verdict from "
                    + Words.names(fault.trials()));
  }

  private void rule(String label, RuleScore rule, Stream<String> details) {
    paragraph(
        Stream.concat(Stream.of(title(label, rule)), details.map(detail -> "     " + detail))
            .toList());
  }

  private static String title(String label, RuleScore score) {
    Rule rule = score.rule();
    return label + "  " + rule.operation() + "  " + rule.name() + "  (" + rule.position() + ")";
  }

  /** Tests that share a reason share its remedy, which is said once. */
  private void obstacles(List<TestScore> tests) {
    Map<Reason, List<String>> byReason = new EnumMap<>(Reason.class);
    for (TestScore test : tests) {
      for (Verdict.Inconclusive why : test.obstacles()) {
        byReason
            .computeIfAbsent(
                why.reason(),
                reason -> new ArrayList<>(List.of("NO VERDICT  " + reason.what() + ".")))
            .add(
                "     "
                    + test.test().shortName()
                    + (why.detail().isEmpty() ? "" : ": " + why.detail()));
      }
    }
    byReason.forEach(
        (reason, text) -> {
          text.add("     To do: " + reason.remedy());
          paragraph(text);
        });
  }

  private List<String> summary() {
    Tally tally = score.tally();
    List<String> text = new ArrayList<>(List.of(Words.headline(score)));
    if (tally.total() > 0) {
      text.add(
          tally.escaped()
              + " escaped, "
              + tally.inconclusive()
              + " inconclusive, "
              + tally.unreached()
              + " unreached; "
              + Words.count(score.replays(), "replay")
              + ".");
    } else if (exchanges == 0) {
      text.add("No HTTP request was recorded in this test JVM.");
    }
    text.addAll(Words.remarks(score));
    text.add("Report: " + merged.html());
    return text;
  }
}
