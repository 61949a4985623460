package habits;

import io.restassured.RestAssured;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Isolated;

/** A filter that a later test leaves behind must not catch faults for an earlier one. */
@Isolated
@TestMethodOrder(MethodOrderer.MethodName.class)
class GlobalSettingsTest {
  @Test
  void first() {
    Api.thing("before-the-filter").then().statusCode(200);
  }

  @Test
  void second() {
    RestAssured.filters(
        (request, expected, next) -> {
          var response = next.next(request, expected);
          if (request.getURI().endsWith("-the-filter")) {
            Api.check(response);
          }
          return response;
        });
    Api.thing("with-the-filter");
  }
}
