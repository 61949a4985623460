package habits;

import io.restassured.response.Response;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.Isolated;

/** As {@link SwitchesTest}, where the switch is in an object or only an extension reads it. */
@Isolated
@TestMethodOrder(MethodOrderer.MethodName.class)
class HiddenSwitchesTest {
  private enum Options {
    INSTANCE;

    @SuppressWarnings("ImmutableEnumChecker")
    boolean strict;
  }

  private record Policy(boolean strict) {}

  private record Settings(Policy policy) {}

  private static final Map<String, Boolean> CONTEXT = new HashMap<>();
  private static Policy policy = new Policy(false);
  private static Settings settings = new Settings(new Policy(false));

  static final class Audit implements AfterEachCallback {
    static boolean isOn;
    static Response last;

    @Override
    public void afterEach(ExtensionContext context) {
      if (isOn) {
        Api.check(last);
      }
    }
  }

  private static void read(String kind, boolean strict) {
    Response response = Api.thing(kind);
    if (strict) {
      Api.check(response);
    }
  }

  @Test
  void aComesBeforeTheOption() {
    read("before-the-option", Options.INSTANCE.strict);
  }

  @Test
  void bComesBeforeThePolicy() {
    read("before-the-policy", policy.strict());
  }

  @Test
  void bComesBeforeTheSettings() {
    read("before-the-settings", settings.policy().strict());
  }

  @Test
  void bWritesBesideTheSwitch() {
    CONTEXT.put("logged in", true);
    read("beside-the-switch", CONTEXT.containsKey("strict"));
  }

  @Test
  @ExtendWith(Audit.class)
  void cComesBeforeTheAudit() {
    Audit.last = Api.thing("before-the-audit");
  }

  @Test
  @ExtendWith(Audit.class)
  void dSwitchesAllOn() {
    Options.INSTANCE.strict = true;
    policy = new Policy(true);
    settings = new Settings(policy);
    CONTEXT.put("strict", true);
    Audit.isOn = true;
    Audit.last = Api.thing("with-the-audit");
  }
}
