package habits;

import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Logs in for the first test of a run, whichever that is. */
final class LogInOnce implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent("login", key -> Api.logIn("/login/once"));
  }
}
