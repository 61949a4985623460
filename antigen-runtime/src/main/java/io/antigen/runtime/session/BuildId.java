package io.antigen.runtime.session;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the test JVMs of one build from those of another, so that only they share a report. */
final class BuildId {
  private BuildId() {}

  static String current() {
    String given = System.getProperty("antigen.build");
    if (given != null) {
      return given;
    }
    ProcessHandle self = ProcessHandle.current();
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

  private static String of(ProcessHandle process) {
    return process.pid() + "@" + process.info().startInstant().map(Instant::toString).orElse("");
  }
}
