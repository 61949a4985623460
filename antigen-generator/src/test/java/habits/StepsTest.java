package habits;

import static habits.Api.api;
import static org.hamcrest.Matchers.equalTo;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** An ordered flow whose steps share an instance, and random data. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StepsTest extends Inheritable {
  private final List<Integer> created = new ArrayList<>();
  private String text;

  @Override
  void read() {
    Api.thing("inherited-weak").then().statusCode(200);
  }

  @Test
  @Order(1)
  void makesUpAText() {
    text = UUID.randomUUID().toString();
  }

  @Test
  @Order(2)
  void creates() {
    created.add(api().body("{\"text\": \"" + text + "\"}").post("/notes").path("id"));
  }

  @Test
  @Order(3)
  void readsBack() {
    api().get("/notes/" + created.get(0)).then().body("text", equalTo(text));
  }

  @AfterAll
  void cleansUp() {
    created.forEach(id -> api().delete("/notes/" + id));
  }
}
