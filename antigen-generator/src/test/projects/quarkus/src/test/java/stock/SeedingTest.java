package stock;

import static io.restassured.RestAssured.get;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SeedingTest {
  @Inject Stock stock;

  @Test
  void showsWhatWasSeeded() {
    stock.count += 1;
    get("/stock").then().body("count", equalTo(stock.count));
  }
}
