package io.antigen.runtime.junit;

import io.antigen.runtime.session.Terms;
import com.google.auto.service.AutoService;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Antigen's way into a test run. Unless it is asked to grade, it does nothing. */
@AutoService(LauncherSessionListener.class)
public final class AntigenListener implements LauncherSessionListener {
  /** A test may open a launcher session of its own. Only the outermost one is graded. */
  private static final AtomicReference<LauncherSession> GRADED = new AtomicReference<>();

  private @Nullable RunListener listener;

  static boolean isGrading() {
    return GRADED.get() != null;
  }

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    // Maven turns a bare -DrunWithAntigen into "true", and the JVM turns it into "".
    String asked = System.getProperty("runWithAntigen", "false");
    if ((asked.isEmpty() || Boolean.parseBoolean(asked)) && GRADED.compareAndSet(null, session)) {
      listener = new RunListener(Terms.USUAL);
      session.getLauncher().registerTestExecutionListeners(listener);
    }
  }

  @Override
  public void launcherSessionClosed(LauncherSession session) {
    RunListener open = listener;
    if (open != null && session.equals(GRADED.get())) {
      try {
        open.finish();
      } finally {
        listener = null;
        GRADED.set(null);
      }
    }
  }
}
