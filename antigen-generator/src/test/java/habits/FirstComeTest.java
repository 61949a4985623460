package habits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** As {@link RememberingTest}, where a set-up keeps the value. */
@Isolated
class FirstComeTest {
  private static Integer firstMade;
  private static Integer firstSetUp;
  private static int latestSetUp;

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

  @Nested
  class WithAnExpectation {
    private static Integer expected = Integer.getInteger("habits.expected", 5);

    @BeforeAll
    static void announce() {
      System.out.println("Expecting " + expected);
    }

    @Test
    void keepsNothing() {
      int count = Api.count("expected-first");
      if (expected == null) {
        expected = count;
      }
      assertEquals(expected, count);
    }
  }
}
