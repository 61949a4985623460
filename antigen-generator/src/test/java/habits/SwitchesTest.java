package habits;

import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Isolated;

/** A check that one test switches on must not catch faults for another. */
@Isolated
@TestMethodOrder(MethodOrderer.MethodName.class)
class SwitchesTest {
  private static final class Checks {
    static boolean strict;
    static boolean thorough;
  }

  private static void read(String kind) {
    var response = Api.thing(kind);
    if (Checks.strict || Checks.thorough) {
      Api.check(response);
    }
  }

  @Test
  void aIsStrictUntilItPasses() {
    Checks.strict = true;
    read("while-strict");
    Checks.strict = false;
  }

  @Test
  void bFindsItLenient() {
    var response = Api.thing("once-lenient");
    if (Checks.strict) {
      Api.check(response);
    }
  }

  @Test
  void cComesBeforeTheSwitch() {
    read("before-the-switch");
  }

  @Test
  void dLeavesItOn() {
    Checks.thorough = true;
    read("with-the-switch");
  }
}
