package habits;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** A listener like Allure's: it writes down each test that it hears of. */
public final class Events implements TestExecutionListener {
  static {
    SetUpStateTest.plugIn = Api::check;
  }

  static synchronized void note(String event) {
    try {
      Files.writeString(
          Path.of("target/events"),
          event + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    note(test.getUniqueId() + " " + result.getStatus());
  }
}
