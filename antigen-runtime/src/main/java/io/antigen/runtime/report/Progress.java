package io.antigen.runtime.report;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Says how far a long run has come: one line that redraws on a terminal, else plain lines. */
public final class Progress implements AutoCloseable {
  private static final Duration QUIET_START = Duration.ofSeconds(3);
  private static final Duration BETWEEN_REDRAWS = Duration.ofMillis(200);
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final String CLEAR_LINE = "\r\033[K";

  private final int total;
  private final PrintStream console;
  private final LongSupplier nanoClock;
  private final Optional<PrintStream> terminal;
  private final long start;
  private Duration nextAt = QUIET_START;

  public Progress(
      int total, PrintStream console, LongSupplier nanoClock, Optional<PrintStream> terminal) {
    this.total = total;
    this.console = console;
    this.nanoClock = nanoClock;
    this.terminal = terminal;
    start = nanoClock.getAsLong();
  }

  /** Notes that this many faults have been tried. */
  public void update(int done) {
    Duration elapsed = Duration.ofNanos(nanoClock.getAsLong() - start);
    if (elapsed.compareTo(nextAt) < 0 || done == 0 || done >= total) {
      return;
    }
    nextAt = elapsed.plus(terminal.isPresent() ? BETWEEN_REDRAWS : BETWEEN_LINES);
    Duration left = elapsed.multipliedBy(total - done).dividedBy(done).plusSeconds(1);
    String time = left.toMinutes() < 2 ? left.toSeconds() + " s" : left.toMinutes() + " min";
    String line =
        "Antigen: tried "
            + done
            + " of "
            + total
            + " faults ("
            + 100L * done / total
            + "%), about "
            + time
            + " left";
    terminal.ifPresentOrElse(
        screen -> screen.print(CLEAR_LINE + line), () -> console.println(line));
  }

  @Override
  public void close() {
    terminal.ifPresent(
        screen -> {
          screen.print(nextAt.equals(QUIET_START) ? "" : CLEAR_LINE);
          screen.close();
        });
  }
}
