package io.antigen.runtime.junit;

import com.google.auto.service.AutoService;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.session.GateException;
import io.antigen.runtime.session.Session;
import io.antigen.runtime.session.Terms;
import io.antigen.runtime.verdict.Gate;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestPlan;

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
    if (Config.meansOn(System.getProperty("runWithAntigen"))
        && GRADED.compareAndSet(null, session)) {
      listener = new RunListener(Terms.USUAL);
      session.getLauncher().registerLauncherDiscoveryListeners(new OfferedClasses());
    }
    session
        .getLauncher()
        .registerTestExecutionListeners(listener != null ? listener : new SuiteSpotter());
  }

  /** Without it, the replay suite could not tell whether it was asked for. */
  private static final class SuiteSpotter implements TestExecutionListener {
    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
      ReplaySuite.notice(plan);
    }
  }

  @Override
  public void launcherSessionClosed(LauncherSession session) {
    RunListener open = listener;
    if (open != null && session.equals(GRADED.get())) {
      try {
        open.finish();
      } catch (GateException failed) {
        if (!new BuildFailure(failed, Gate.class, "judge").isReported()) {
          throw failed;
        }
      } catch (SetUpException mistake) {
        if (!new BuildFailure(mistake, Session.class, "finish").isReported()) {
          throw mistake;
        }
      } finally {
        listener = null;
        GRADED.set(null);
      }
    }
  }
}
