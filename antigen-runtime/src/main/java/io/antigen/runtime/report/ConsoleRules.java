package io.antigen.runtime.report;

import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.Status;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The console's part on the rules that need attention. It stays short however many there are. */
record ConsoleRules(Assessment assessment, Paragraphs out) {
  private static final int MOST_WRITTEN = 40;
  private static final int MOST_OTHERS = 10;
  private static final int MOST_PER_ENDPOINT = 3;
  private static final int MOST_LINES = 3;

  void write() {
    each(Status.VIOLATED, rule -> rule.violations().stream().limit(MOST_LINES).toList());
    gaps();
    each(Status.INCONCLUSIVE, ConsoleRules::undecided);
    out.add(
        Stream.of(Status.NOT_REACHED, Status.NOT_TRIGGERED)
            .flatMap(status -> untried(status).stream())
            .toList());
    out.add(
        Paragraphs.atMost(
            MOST_OTHERS,
            assessment.score().suppressed().stream()
                .map(rule -> title("SUPPRESSED", rule) + ": " + Words.suppression(rule.rule()))
                .toList()));
    out.add(
        assessment.ledger().idleSuppressions().stream()
            .filter(unused -> assessment.partial().isEmpty())
            .map(
                idle ->
                    "The suppression of '"
                        + idle.rule()
                        + "' ("
                        + idle.position()
                        + ") names no rule of this run.")
            .toList());
  }

  private void each(Status status, Function<RuleScore, List<String>> details) {
    List<RuleScore> rules = assessment.score().rules(status);
    int written = (int) rules.stream().filter(rule -> rule.rule().isWritten()).count();
    int shown = Math.min(rules.size(), Math.min(written + MOST_LINES, MOST_WRITTEN));
    rules
        .subList(0, shown)
        .forEach(rule -> out.add(title(status.name(), rule), details.apply(rule)));
    if (shown < rules.size()) {
      out.add(
          List.of(
              status + "  " + Words.count(rules.size() - shown, "more rule") + ", in the report"));
    }
  }

  private void gaps() {
    Map<String, Integer> shown = new HashMap<>();
    Map<String, List<String>> rest = new LinkedHashMap<>();
    int written = 0;
    int others = 0;
    for (Gap gap : Gap.open(assessment)) {
      boolean hasRoom =
          gap.first().isWritten()
              ? ++written <= MOST_WRITTEN
              : shown.merge(gap.operation(), 1, Integer::sum) <= MOST_PER_ENDPOINT
                  && ++others <= MOST_OTHERS;
      if (hasRoom) {
        out.add(title("GAP", gap.operation(), gap.name(), gap.source()), details(gap));
      } else {
        rest.computeIfAbsent(gap.operation(), unused -> new ArrayList<>())
            .add(gap.first().subject());
      }
    }
    if (!rest.isEmpty()) {
      out.add(
          "MORE GAPS  The report has each with its fix.",
          Paragraphs.atMost(
              2 * MOST_OTHERS,
              rest.entrySet().stream()
                  .map(each -> each.getKey() + "  " + Words.some(each.getValue(), 6))
                  .toList()));
    }
  }

  /** A field's constraints are in its title and its fixes, so one of its changes is enough. */
  private static List<String> details(Gap gap) {
    List<String> changes = gap.changes();
    return Stream.concat(
            gap.first().isWritten()
                ? Paragraphs.atMost(MOST_LINES, changes).stream()
                : changes.stream().limit(1),
            Paragraphs.atMost(MOST_LINES + 1, gap.advice()).stream())
        .toList();
  }

  private static List<String> undecided(RuleScore rule) {
    if (rule.faults().isEmpty() && rule.unchecked().isEmpty()) {
      return List.of("It holds, but no response that a test asked for could be made to break it.");
    }
    return Stream.concat(
            Paragraphs.atMost(MOST_LINES, rule.unchecked()).stream(),
            rule.faults(Kind.INCONCLUSIVE).stream()
                .filter(fault -> !fault.trials().isEmpty())
                .map(
                    fault ->
                        fault.fault().description()
                            + ": no verdict from "
                            + Words.names(fault.trials())))
        .toList();
  }

  /** Written rules by name. The others are only counted: a spec has many for each operation. */
  private List<String> untried(Status status) {
    String label = status.name().replace('_', ' ');
    List<RuleScore> rules = assessment.score().rules(status);
    List<String> lines =
        new ArrayList<>(
            rules.stream()
                .filter(rule -> rule.rule().isWritten())
                .limit(MOST_WRITTEN)
                .map(rule -> title(label, rule))
                .toList());
    if (lines.size() < rules.size()) {
      lines.add(
          label
              + "  "
              + Words.count(rules.size() - lines.size(), lines.isEmpty() ? "rule" : "more rule")
              + ", in the report");
    }
    return lines;
  }

  private static String title(String label, RuleScore score) {
    return title(label, score.rule().operation(), score.rule().name(), Words.source(score.rule()));
  }

  private static String title(String label, String operation, String name, String source) {
    return label + "  " + operation + "  " + name + "  (" + source + ")";
  }
}
