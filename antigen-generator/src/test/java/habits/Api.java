package habits;

import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.net.URL;

/** The calls that the tests share. Every thing has the count 5. */
final class Api {
  static final String URL = System.getProperty("api");

  private Api() {}

  static RequestSpecification api() {
    return given().baseUri(URL).contentType(ContentType.JSON);
  }

  static Response thing(String kind) {
    return api().get("/things/" + kind);
  }

  static int count(String kind) {
    return thing(kind).path("count");
  }

  static void check(Response response) {
    response.then().body("count", equalTo(5));
  }

  static Response logIn(String path) {
    return api().body("{\"password\": \"open-sesame\"}").post(path);
  }
}
