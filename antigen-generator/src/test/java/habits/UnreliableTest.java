package habits;

import static habits.Api.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Tests whose failures say nothing about a fault. */
class UnreliableTest {
  private static final AtomicInteger FLAKY_RUNS = new AtomicInteger();

  @Test
  void failsByChanceOnItsFirstFault() {
    count("flaky");
    assertThat(FLAKY_RUNS.incrementAndGet()).isNotEqualTo(3);
  }

  @Test
  void passesOnlyOnce() throws IOException {
    count("once");
    Files.createFile(Path.of("target/claimed-" + ProcessHandle.current().pid()));
  }

  @Test
  void assumes() {
    assumeTrue(count("assumed") > 0);
  }

  @Test
  void alreadyFails() {
    assertThat(count("failing")).isEqualTo(6);
  }

  @Test
  void asksForMoreWhenTheAnswerIsWrong() {
    if (count("branch") < 1) {
      Api.api().post("/alarms").then().statusCode(200);
    }
  }
}
