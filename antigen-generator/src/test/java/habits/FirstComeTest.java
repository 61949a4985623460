package habits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** As {@link RememberingTest}, where a set-up keeps the value or the tests declare no order. */
@Isolated
class FirstComeTest {
  private static Integer firstOfTwo;
  private static Integer firstMade;
  private static Integer firstSetUp;
  private static int latestSetUp;

  @ParameterizedTest
  @ValueSource(strings = {"first-come", "second-come"})
  void bothAgree(String kind) {
    int count = Api.count(kind);
    if (firstOfTwo == null) {
      firstOfTwo = count;
    }
    assertEquals(firstOfTwo, count);
  }

  @Nested
  class InAConstructor {
    private final int count = Api.count("first-made");

    InAConstructor() {
      keep(count);
    }

    private static void keep(int count) {
      if (firstMade == null) {
        firstMade = count;
      }
    }

    @Test
    void agreesWithItself() {
      assertEquals(firstMade, count);
    }
  }

  @Nested
  class BeforeAllTests {
    @BeforeAll
    static void keep() {
      latestSetUp = Api.count("first-set-up");
      if (firstSetUp == null) {
        firstSetUp = latestSetUp;
      }
    }

    @Test
    void agreesWithItself() {
      assertEquals(firstSetUp, latestSetUp);
    }
  }
}
