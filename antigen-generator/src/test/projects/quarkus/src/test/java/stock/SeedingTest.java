package stock;

import static io.restassured.RestAssured.get;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SeedingTest {
  @Inject Stock stock;

  @Test
  void showsWhatWasSeeded() {
    stock.count = ThreadLocalRandom.current().nextInt(1, 1000);
    get("/stock").then().body("count", equalTo(stock.count));
  }
}
