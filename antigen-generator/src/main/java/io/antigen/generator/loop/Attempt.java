package io.antigen.generator.loop;

import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Feedback.Problem;
import io.antigen.generator.author.Source;
import io.antigen.generator.workbench.Examiner;
import io.antigen.generator.workbench.Examiner.Failure;
import io.antigen.generator.workbench.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A draft, and what the workbench made of it. */
sealed interface Attempt {
  List<Source> sources();

  /** It cannot be kept. */
  record Rejected(List<Source> sources, Feedback feedback) implements Attempt {}

  /**
   * It passes.
   *
   * @param findings the tests that had to be disabled for that
   */
  record Passing(List<Source> sources, Examiner.Graded graded, List<Failure> findings)
      implements Attempt {}

  /**
   * Compiles, runs and grades a draft.
   *
   * @param isFinal whether its author cannot mend a failing test, which is then set aside
   */
  static Attempt of(List<Source> draft, boolean isFinal, Workbench workbench)
      throws IOException, InterruptedException {
    List<Source> sources = draft;
    List<Failure> findings = new ArrayList<>();
    while (true) {
      Workbench.Compiled compiled = workbench.compile(sources);
      if (!compiled.problems().isEmpty()) {
        return new Rejected(sources, new Feedback.DoesNotCompile(compiled.problems()));
      }
      Examiner.Result result = workbench.examine(compiled);
      if (result instanceof Examiner.Graded graded) {
        return graded.tests() > 0
            ? new Passing(sources, graded, findings)
            : nothingPassed(draft, findings);
      }
      List<Failure> failures = ((Examiner.Failed) result).failures();
      List<Source> rest = isFinal ? workbench.without(sources, failures) : sources;
      if (rest.equals(sources) || failures.stream().anyMatch(findings::contains)) {
        return failing(draft, failures);
      }
      findings.addAll(failures);
      sources = rest;
    }
  }

  private static Attempt nothingPassed(List<Source> draft, List<Failure> findings) {
    String why =
        "No test ran to its end. A test class's name ends in Test, and it has @Test methods.";
    return failing(
        draft,
        findings.isEmpty()
            ? draft.stream().map(source -> new Failure(source.className(), "", why)).toList()
            : findings);
  }

  private static Attempt failing(List<Source> draft, List<Failure> failures) {
    return new Rejected(
        draft,
        new Feedback.FailsAgainstApi(
            failures.stream()
                .map(failure -> new Problem(failure.topClass(), failure.toString()))
                .toList()));
  }
}
