package io.antigen.runtime.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the test JVMs of one build from those of another, so that only they share a report. */
final class BuildId {
  /** The property that names the build. */
  static final String PROPERTY = "antigen.build";

  private BuildId() {}

  static String current() {
    String given = System.getProperty(PROPERTY);
    if (given != null) {
      return given;
    }
    ProcessHandle self = ProcessHandle.current();
    String gradleWork = System.getProperty("org.gradle.internal.worker.tmpdir");
    if (gradleWork != null) {
      return gradleTaskRun(Path.of(gradleWork)).orElseGet(() -> of(self));
    }
    if (System.getProperty("sun.java.command", "").contains("surefire")) {
      // Surefire starts a fork through a shell, so Maven is the nearest Java above it.
      return Stream.iterate(
              self.parent(), Optional::isPresent, process -> process.orElseThrow().parent())
          .map(Optional::orElseThrow)
          .filter(
              process -> process.info().command().orElse("").matches(".*[/\\\\]javaw?(\\.exe)?"))
          .findFirst()
          .filter(maven -> !maven.info().commandLine().orElse("").contains("mvnd"))
          .map(BuildId::of)
          .orElseGet(() -> of(self));
    }
    return of(self);
  }

  /**
   * Gradle's daemon outlives a build, but it empties a test task's results folder each time that
   * the task starts. {@code work} is {@code build/tmp/TASK/work}.
   */
  private static Optional<String> gradleTaskRun(Path work) {
    try {
      Path task = work.getName(work.getNameCount() - 2);
      Path results =
          work.resolve("../../../test-results").resolve(task).resolve("binary").normalize();
      return Optional.of(task + "@" + Files.getLastModifiedTime(results));
    } catch (IOException resultsAreElsewhere) {
      return Optional.empty();
    }
  }

  private static String of(ProcessHandle process) {
    return process.pid() + "@" + process.info().startInstant().map(Instant::toString).orElse("");
  }
}
