package io.antigen.generator.loop;

import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Author;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Source;
import io.antigen.generator.workbench.Examiner.Graded;
import io.antigen.generator.workbench.Workbench;
import io.antigen.processor.source.Generation.Faults;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has an author write and rewrite a suite. Of a grading, the author learns one number. */
final class Loop {
  private final Workbench workbench;
  private final Goal goal;
  private final Narrator narrator;
  private Assignment assignment;
  private Attempt.@Nullable Passing best;
  private List<Source> rejected = List.of();

  Loop(Workbench workbench, Goal goal, Narrator narrator, Assignment first) {
    this.workbench = workbench;
    this.goal = goal;
    this.narrator = narrator;
    assignment = first;
  }

  /** The passing attempt with the highest rate. */
  Optional<Attempt.Passing> best() {
    return Optional.ofNullable(best);
  }

  /** The sources of the last attempt that did not pass. */
  List<Source> rejected() {
    return rejected;
  }

  /** Makes attempts until one is accepted, no other could be, or none is left. */
  void run(Author author, int attempts) throws IOException, InterruptedException {
    for (int number = 1; number <= attempts && !isOver(); number++) {
      attempt(author, "Attempt " + number + " of " + attempts);
    }
  }

  private boolean isOver() {
    return best != null
        && (goal.isMetBy(best.graded())
            || goal.count(best.graded()).total() == 0
            || hasOnlyDomainFaultsLeft());
  }

  /** A threshold on the domain-only faults asks for just those, so it never stops for them. */
  boolean hasOnlyDomainFaultsLeft() {
    return best != null
        && goal.faults() != Faults.DOMAIN_ONLY
        && best.graded().specDerivable().missed() == 0;
  }

  void attempt(Author author, String title) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Draft draft = author.write(assignment);
    long written = System.nanoTime();
    if (draft instanceof Draft.Failed failed) {
      narrator.say(title + ": no tests were written");
      narrator.details(failed.reason().lines().toList());
    } else if (draft instanceof Draft.Written suite) {
      Attempt attempt = Attempt.of(suite.sources(), !author.revises(), workbench);
      narrator.attempt(
          title,
          attempt,
          goal,
          Duration.ofNanos(written - start),
          Duration.ofNanos(System.nanoTime() - written));
      narrator.details(suite.notes());
      learnFrom(attempt);
    }
  }

  /** After a step back, the author goes on from the best attempt. */
  private void learnFrom(Attempt attempt) {
    if (attempt instanceof Attempt.Rejected failed) {
      rejected = failed.sources();
      revise(failed.sources(), failed.feedback());
    } else if (attempt instanceof Attempt.Passing passing) {
      Graded graded = passing.graded();
      if (best == null || !goal.prefers(best.graded(), graded)) {
        best = passing;
      }
      revise(best.sources(), new Feedback.TooWeak(goal.count(best.graded()).missed()));
    }
  }

  private void revise(List<Source> sources, Feedback feedback) {
    assignment =
        new Assignment(
            assignment.packageName(),
            assignment.headerNames(),
            assignment.guidance(),
            sources,
            feedback);
  }
}
