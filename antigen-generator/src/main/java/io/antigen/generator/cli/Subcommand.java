package io.antigen.generator.cli;

import java.io.IOException;
import java.io.PrintWriter;

/** A command of {@link Antigen}: a class with picocli's {@code @Command}. */
interface Subcommand {
  /**
   * Does the work.
   *
   * @return whether the goal was met, which exits 0, or not, which exits 1
   * @throws io.antigen.runtime.catalogue.SetUpException for bad usage, input or set-up: its message
   *     is printed, and the exit code is 2
   */
  boolean run(PrintWriter out) throws IOException, InterruptedException;
}
