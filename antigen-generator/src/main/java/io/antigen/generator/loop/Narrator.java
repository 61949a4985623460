package io.antigen.generator.loop;

import io.antigen.generator.author.Feedback;
import io.antigen.generator.workbench.Examiner.Count;
import io.antigen.generator.workbench.Examiner.Graded;
import io.antigen.runtime.report.Words;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * Tells the user how the loop is going.
 *
 * @param redact takes credentials out of a text
 */
public record Narrator(PrintWriter out, boolean verbose, UnaryOperator<String> redact) {
  private static final int MOST_DETAILS = 5;

  /** Prints text that may come from a server or a model, which must not command the terminal. */
  public void say(String text) {
    redact.apply(text).lines().forEach(line -> out.println(line.replaceAll("\\p{Cc}", " ")));
    out.flush();
  }

  void details(List<String> details) {
    int shown = verbose ? details.size() : Math.min(details.size(), MOST_DETAILS);
    details.subList(0, shown).forEach(detail -> say(detail.indent(5)));
    if (shown < details.size()) {
      say("     and " + (details.size() - shown) + " more, which --verbose shows");
    }
  }

  void attempt(String title, Attempt attempt, Goal goal, Duration writing, Duration checking) {
    String times = " (written in " + seconds(writing) + ", checked in " + seconds(checking);
    if (attempt instanceof Attempt.Rejected rejected) {
      boolean compiles = !(rejected.feedback() instanceof Feedback.DoesNotCompile);
      say(title + (compiles ? ": fails against the API" : ": does not compile") + times + ")");
      details(rejected.feedback().problems().stream().map(Feedback.Problem::text).toList());
    } else if (attempt instanceof Attempt.Passing passing) {
      Graded graded = passing.graded();
      Count count = goal.count(graded);
      say(
          title
              + (goal.isMetBy(graded)
                  ? ": accepted, "
                  : count.total() == 0 ? ": passes, " : ": too weak, ")
              + Words.count(graded.tests(), "test")
              + " caught "
              + count.caught()
              + " of "
              + Words.count(count.total(), goal.noun())
              + times
              + ", of which replays "
              + seconds(graded.gradingTime())
              + ")");
    }
  }

  private static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.2f s", time.toMillis() / 1000.0);
  }
}
