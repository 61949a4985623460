package io.antigen.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream console = new ByteArrayOutputStream();
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

  /** One fault a second. */
  private void run(int faults, Optional<PrintStream> terminal) {
    AtomicLong now = new AtomicLong();
    try (Progress progress =
        new Progress(faults, new PrintStream(console, true, UTF_8), now::get, terminal)) {
      for (int done = 1; done <= faults; done++) {
        now.addAndGet(Duration.ofSeconds(1).toNanos());
        progress.update(done);
      }
    }
  }

  @Test
  void aShortRunSaysNothing() {
    run(2, Optional.empty());
    assertThat(console.size()).isZero();
  }

  @Test
  void withoutATerminalItPrintsPlainLinesNowAndThen() {
    run(20, Optional.empty());
    assertThat(console.toString(UTF_8).lines())
        .containsExactly(
            "Antigen: tried 3 of 20 faults (15%), about 18 s left",
            "Antigen: tried 13 of 20 faults (65%), about 8 s left");
  }

  @Test
  void onATerminalItRedrawsOneLineAndClearsIt() {
    run(5, Optional.of(new PrintStream(screen, true, UTF_8)));
    assertThat(console.size()).isZero();
    assertThat(screen.toString(UTF_8))
        .contains("tried 3 of 5", "tried 4 of 5")
        .doesNotContain("\n")
        .endsWith("\r\033[K");
  }
}
