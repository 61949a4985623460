package io.antigen.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;

/** The terminal that the build runs in. */
public final class Terminal {
  private Terminal() {}

  /**
   * Opens it, if someone is watching. Surefire gives a fork pipes and passes on whole lines only,
   * so a line that redraws itself is written to the terminal that Maven itself writes to.
   */
  public static Optional<PrintStream> open() {
    if (System.getenv("CI") != null || "dumb".equals(System.getenv("TERM"))) {
      return Optional.empty();
    }
    return Stream.iterate(
            Optional.of(ProcessHandle.current()),
            Optional::isPresent,
            process -> process.orElseThrow().parent())
        .map(Optional::orElseThrow)
        .filter(process -> process.info().command().orElse("").endsWith("/java"))
        .limit(2)
        .flatMap(process -> standardOutput(process).stream())
        .findFirst();
  }

  private static Optional<PrintStream> standardOutput(ProcessHandle process) {
    try {
      Path device = Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/fd/1"));
      return device.toString().matches("/dev/(pts/|tty)\\d+")
          ? Optional.of(
              new PrintStream(Files.newOutputStream(device, StandardOpenOption.WRITE), true, UTF_8))
          : Optional.empty();
    } catch (IOException noSuchFileSystem) {
      return Optional.empty();
    }
  }
}
