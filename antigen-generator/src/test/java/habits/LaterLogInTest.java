package habits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Isolated;

/** Beside a step that makes a request only once, the first step's value cannot be forgotten. */
@Isolated
@TestMethodOrder(MethodOrderer.MethodName.class)
class LaterLogInTest {
  private static Integer first;
  private static boolean isLoggedIn;

  @Test
  void aKeepsIt() {
    int count = Api.count("before-the-login");
    if (first == null) {
      first = count;
    }
    assertEquals(first, count);
  }

  @Test
  void bLogsInOnce() {
    if (!isLoggedIn) {
      Api.thing("later-login");
      isLoggedIn = true;
    }
    Api.check(Api.thing("after-the-login"));
  }
}
