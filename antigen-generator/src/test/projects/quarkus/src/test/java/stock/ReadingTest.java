package stock;

import static io.restassured.RestAssured.get;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReadingTest {
  @Test
  void answers() {
    get("/stock").then().statusCode(200);
  }
}
