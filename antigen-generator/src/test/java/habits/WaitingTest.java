package habits;

import static habits.Api.count;

import io.restassured.response.Response;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Tests that wait for the API, some of them for ever. */
class WaitingTest {
  @Test
  void polls() {
    Response job = Api.api().get("/jobs/export");
    for (int polls = 1; polls < 6 && !job.<Boolean>path("done"); polls++) {
      job = Api.api().get("/jobs/export");
    }
    Api.check(job);
  }

  @Test
  void loops() {
    while (count("loop") < 1) {
      Thread.onSpinWait();
    }
  }

  @Test
  void blocks() throws InterruptedException {
    new CountDownLatch(count("block") < 1 ? 1 : 0).await();
  }
}
