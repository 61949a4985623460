package habits;

import static habits.Api.check;
import static habits.Api.thing;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.Response;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Requests around the tests, and responses that are kept for them. */
class LifecycleTest {
  private static Response login;
  private static Response forTheClass;

  private final Response fromTheConstructor = thing("constructor");
  private Response forTheTest;

  @BeforeAll
  static void beforeAll() {
    login = Api.logIn("/login");
    forTheClass = thing("before-all");
  }

  @BeforeEach
  void beforeEach() {
    forTheTest = thing("before-each");
  }

  @Test
  void checksTheLogin() {
    login.then().body("access_token", equalTo("t0ken-9b1e44c7aa"));
  }

  @Test
  void checksWhatTheClassFetched() {
    check(forTheClass);
  }

  @Test
  void checksWhatItsInstanceFetched() {
    check(fromTheConstructor);
    check(forTheTest);
  }

  @AfterEach
  void afterEach() {
    check(thing("after-each"));
  }

  @AfterAll
  static void afterAll() {
    check(thing("after-all"));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> Api.api().delete("/things/at-exit")));
  }
}
