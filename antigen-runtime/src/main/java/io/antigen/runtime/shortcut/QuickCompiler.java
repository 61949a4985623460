package io.antigen.runtime.shortcut;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimising compiler out of the replays. Their code is wide and shallow, so that
 * compiler takes more time from them than it gives back.
 */
final class QuickCompiler {
  /** A longer run earns that time back. */
  static final int MOST_ATTEMPTS = 5_000;

  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  private QuickCompiler() {}

  /** Takes effect, and gives the way to undo it. Nothing, on a JVM that has no such command. */
  static Optional<Runnable> install() {
    // Without tiers there is no other compiler, and the replays would be interpreted.
    if (ManagementFactory.getRuntimeMXBean()
        .getInputArguments()
        .contains("-XX:-TieredCompilation")) {
      return Optional.empty();
    }
    try {
      Path file = Files.createTempFile("antigen", ".json");
      try {
        return command("compilerDirectivesAdd", Files.writeString(file, DIRECTIVE).toString())
            .filter(answer -> answer.contains("added"))
            .map(added -> () -> command("compilerDirectivesRemove"));
      } finally {
        Files.delete(file);
      }
    } catch (IOException noTemporaryFolder) {
      return Optional.empty();
    }
  }

  private static Optional<String> command(String name, String... arguments) {
    boolean bare = arguments.length == 0;
    try {
      return Optional.of(
          String.valueOf(
              ManagementFactory.getPlatformMBeanServer()
                  .invoke(
                      new ObjectName("com.sun.management:type=DiagnosticCommand"),
                      name,
                      bare ? new Object[0] : new Object[] {arguments},
                      bare ? new String[0] : new String[] {String[].class.getName()})));
    } catch (JMException | JMRuntimeException notHotSpot) {
      return Optional.empty();
    }
  }
}
