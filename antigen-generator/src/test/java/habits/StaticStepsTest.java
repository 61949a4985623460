package habits;

import static habits.Api.api;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** An ordered flow whose state is static, and whose method names another class has too. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class StaticStepsTest {
  private static int stars;
  private static int id;
  private static int keptCount;

  @Test
  void creates() {
    stars = ThreadLocalRandom.current().nextInt(1, 1000);
    id =
        api()
            .body("{\"stars\": " + stars + "}")
            .post("/notes/starred")
            .then()
            .body("stars", equalTo(stars))
            .extract()
            .path("id");
  }

  @Test
  void keepsACount() {
    keptCount = Api.count("kept");
  }

  @Test
  void looksAtWhatWasKept() {
    assertThat(keptCount).isEqualTo(5);
  }

  @Test
  void readsBack() {
    api().get("/notes/" + id).then().body("stars", equalTo(stars));
  }
}
