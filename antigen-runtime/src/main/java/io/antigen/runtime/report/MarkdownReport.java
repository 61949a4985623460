package io.antigen.runtime.report;

import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.Status;
import io.antigen.runtime.verdict.Score;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** antigen_summary.md, for a pull request's comment or a job's summary. */
final class MarkdownReport {
  /** GitHub takes 65,536 characters in a comment. The rest is room for the lists after the gaps. */
  private static final int ROOM_FOR_GAPS = 30_000;

  private static final int MOST_GAPS = 20;
  private static final int MOST_ITEMS = 10;
  private static final int MOST_LINES = 3;
  private static final int LONGEST_TEXT = 300;
  private static final Pattern TICKS = Pattern.compile("`+");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");

  private final Assessment assessment;
  private final StringBuilder text = new StringBuilder();

  private MarkdownReport(Assessment assessment) {
    this.assessment = assessment;
  }

  static String render(Assessment assessment) {
    MarkdownReport report = new MarkdownReport(assessment);
    Score score = assessment.score();
    report.summary();
    report.list(
        "Rules that real responses break",
        score.rules(Status.VIOLATED),
        rule -> title(rule) + ": " + code(rule.violations().get(0)));
    report.gaps();
    report.list(
        "Tests that catch nothing", assessment.idleTests(), test -> code(test.test().shortName()));
    report.list(
        "Stale lines in the baseline",
        assessment.ruling().stale(),
        stale -> code(stale.line()) + ": " + stale.why());
    report.list(
        "Suppressed",
        score.suppressed(),
        rule -> title(rule) + ": " + code(Words.suppression(rule.rule())));
    return report.text.toString();
  }

  private void summary() {
    Summary summary = Summary.of(assessment);
    Gate.Result result = assessment.ruling().result();
    text.append("## Antigen\n\n**").append(summary.headline()).append("** ");
    text.append(summary.cause().isEmpty() ? summary.counts() : code(summary.cause()))
        .append("\n\n");
    if (!assessment.partial().isEmpty()) {
      text.append("**These results may be partial.** ").append(assessment.partial());
      text.append(
          result == Gate.Result.DEFERRED ? " `antigen merge` applies the gate.\n\n" : "\n\n");
    } else if (result != Gate.Result.NOT_SET) {
      text.append("**Gate ").append(Words.key(result)).append(".**\n\n");
      summary
          .gate()
          .forEach(
              line ->
                  text.append("- ")
                      .append(result == Gate.Result.FAILED ? code(line) : line)
                      .append('\n'));
      text.append('\n');
    }
    summary.remarks().forEach(remark -> text.append(remark).append("\n\n"));
  }

  private void gaps() {
    List<Gap> gaps = Gap.open(assessment);
    if (gaps.isEmpty()) {
      return;
    }
    text.append(assessment.ruling().baseline().isPresent() ? "### New gaps (" : "### Gaps (")
        .append(gaps.size())
        .append(")\n\n");
    int end = text.length() + ROOM_FOR_GAPS;
    int shown = 0;
    while (shown < Math.min(gaps.size(), MOST_GAPS) && text.length() < end) {
      gap(gaps.get(shown++));
    }
    more(gaps.size() - shown);
  }

  private void gap(Gap gap) {
    text.append("- ")
        .append(code(gap.operation()))
        .append(" **")
        .append(code(gap.name()))
        .append("** ")
        .append(code(gap.source()))
        .append('\n');
    gap.changes().stream()
        .limit(MOST_LINES)
        .forEach(escape -> text.append("  - ").append(code(escape)).append('\n'));
    for (Fix fix : gap.fixes().stream().limit(MOST_LINES).toList()) {
      // An assertion that is cut short could not be pasted.
      boolean fits = !fix.code().isEmpty() && fix.code().length() <= LONGEST_TEXT;
      text.append("  - In ").append(code(Words.where(fix)));
      text.append(fits ? " add " + span(fix.code()) : ": " + code(fix.words())).append('\n');
    }
  }

  private <T> void list(String title, List<T> items, Function<T, String> line) {
    if (!items.isEmpty()) {
      text.append("### ").append(title).append(" (").append(items.size()).append(")\n\n");
      items.stream()
          .limit(MOST_ITEMS)
          .forEach(item -> text.append("- ").append(line.apply(item)).append('\n'));
      more(items.size() - MOST_ITEMS);
    }
  }

  private void more(int left) {
    text.append(left > 0 ? "- and " + left + " more, in `" + ReportFolder.HTML + "`\n\n" : "\n");
  }

  private static String title(RuleScore rule) {
    return code(rule.rule().operation() + " " + rule.rule().name());
  }

  /** Users' text, on one line and cut short. */
  private static String code(String written) {
    String line = BLANKS.matcher(written).replaceAll(" ");
    return span(
        line.codePointCount(0, line.length()) <= LONGEST_TEXT
            ? line
            : line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT)) + "...");
  }

  /** Only a code span keeps mentions, issue numbers and URLs from turning into links. */
  private static String span(String written) {
    String line = written.replaceAll("\\R", " ");
    Set<Integer> taken =
        TICKS
            .matcher(line)
            .results()
            .map(run -> run.end() - run.start())
            .collect(Collectors.toSet());
    String fence =
        "`"
            .repeat(
                IntStream.iterate(1, length -> length + 1)
                    .filter(length -> !taken.contains(length))
                    .findFirst()
                    .orElseThrow());
    String pad = taken.isEmpty() && !line.isEmpty() ? "" : " ";
    return fence + pad + line + pad + fence;
  }
}
