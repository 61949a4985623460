package io.antigen.generator.loop;

import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Author;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Source;
import io.antigen.generator.service.Service;
import io.antigen.generator.system.OnExit;
import io.antigen.generator.system.Scratch;
import io.antigen.generator.workbench.Build;
import io.antigen.generator.workbench.Classpath;
import io.antigen.generator.workbench.Examiner.Graded;
import io.antigen.generator.workbench.Rules;
import io.antigen.generator.workbench.Workbench;
import io.antigen.processor.source.Generation;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * One run of {@code generate}. It works in a temporary folder, and touches the project only once
 * the loop is over.
 *
 * @param operations how many the spec has
 */
public record Generator(
    Build build,
    Path antigenFolder,
    Path spec,
    int operations,
    Generation settings,
    Service service,
    Goal goal,
    Narrator narrator) {
  private static final String NO_RULES =
      "There are no rules, so no fault can be tried. Write some in src/test/resources/antigen/simulation/invariants/.";

  /**
   * Tells whether a suite met the goal.
   *
   * @param starter writes the suite that the author starts from
   */
  public boolean run(Author author, Optional<Author> starter, int attempts)
      throws IOException, InterruptedException {
    String packageName = new OutputFolder(settings.outputDir()).packageName();
    Reachability.check(service.baseUrl());
    try (Scratch scratch = new Scratch();
        Workbench workbench = workbench(packageName, scratch)) {
      if (!workbench.hasRules() && author.revises()) {
        throw new SetUpException(NO_RULES);
      }
      narrator.say("API: " + service + ". Goal: " + goal + ".");
      Assignment first =
          new Assignment(
              packageName,
              List.copyOf(service.headers().keySet()),
              settings.guidance(),
              List.of(),
              new Feedback.None());
      Loop loop = new Loop(workbench, goal, narrator, first);
      try {
        if (starter.isPresent()) {
          loop.attempt(starter.get(), "Starting point");
        }
        loop.run(author, author.revises() ? attempts : 1);
      } catch (SetUpException e) {
        // A key that runs out of credit must not cost the work that it has paid for.
        if (loop.best().isPresent()) {
          keep(loop.best().orElseThrow(), workbench);
        }
        throw e;
      } finally {
        author.cost().ifPresent(narrator::say);
      }
      return conclude(loop, workbench);
    }
  }

  private Workbench workbench(String packageName, Scratch scratch)
      throws IOException, InterruptedException {
    Path rules = Rules.compile(antigenFolder, spec, scratch);
    List<Path> libraries = Classpath.of(build, scratch.folder("build"));
    return new Workbench(libraries, rules, service, packageName, settings.timeouts(), scratch);
  }

  private boolean conclude(Loop loop, Workbench workbench) throws IOException {
    Attempt.Passing best = loop.best().orElse(null);
    if (best == null) {
      narrator.say("No attempt passed against the API, so no test was added to the project.");
      showRejected(loop.rejected());
      return false;
    }
    keep(best, workbench);
    if (goal.count(best.graded()).total() == 0) {
      throw new SetUpException(
          workbench.hasRules()
              ? "The rules give no " + goal.noun() + " that can be tried, so there is no rate."
              : NO_RULES);
    }
    boolean isMet = goal.isMetBy(best.graded());
    if (!isMet && loop.hasOnlyDomainFaultsLeft()) {
      narrator.say(
          "Stopped early: only domain-only faults remain, and the spec does not say how to catch them."
              + " Put them into the spec or the requirements, or set 'threshold_on: spec_derivable'.");
    }
    narrator.say((isMet ? "Goal met: " : "Goal not met: ") + goal + ".");
    return isMet;
  }

  private void showRejected(List<Source> sources) throws IOException {
    if (!sources.isEmpty()) {
      Path folder = reports().resolve("rejected");
      Disk.deleteTree(folder);
      for (Source source : sources) {
        Disk.writeWhole(folder.resolve(source.fileName()), source.text());
      }
      narrator.say("The last one is in " + folder + ".");
    }
  }

  private Path reports() {
    return build.outputFolder().resolve("antigen");
  }

  private void keep(Attempt.Passing best, Workbench workbench) throws IOException {
    Graded graded = best.graded();
    List<String> notes = saveWhole(workbench.completed(best.sources()), graded.reports());
    narrator.say(graded.report().replace(graded.reports().toString(), reports().toString()));
    if (!best.findings().isEmpty()) {
      narrator.say(
          "\nThese tests follow the spec and fail against the API. They are kept under @Disabled.");
      best.findings().forEach(finding -> narrator.say("FINDING  " + finding));
    }
    narrator.say(
        "\nThe tests got a 2xx from "
            + graded.answered()
            + " of "
            + operations
            + " operations. They are in "
            + settings.outputDir()
            + ".");
    notes.forEach(narrator::say);
  }

  /** A JVM that is told to stop meanwhile waits, so that no half of a suite is left. */
  private List<String> saveWhole(List<Source> suite, Path gradedReports) throws IOException {
    Semaphore saved = new Semaphore(0);
    OnExit waiting = new OnExit(saved::acquireUninterruptibly);
    try (waiting) {
      try (Stream<Path> files = Files.list(gradedReports)) {
        for (Path report : files.filter(Files::isRegularFile).toList()) {
          Disk.writeWhole(reports().resolve(report.getFileName()), Files.readString(report));
        }
        return new OutputFolder(settings.outputDir()).save(suite);
      } finally {
        saved.release();
      }
    }
  }
}
