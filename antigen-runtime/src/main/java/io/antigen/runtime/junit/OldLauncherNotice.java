package io.antigen.runtime.junit;

import com.google.auto.service.AutoService;
import io.antigen.runtime.config.Config;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestPlan;

/** A launcher that has no sessions never starts Antigen, and this is all of it that one loads. */
@AutoService(TestExecutionListener.class)
public final class OldLauncherNotice implements TestExecutionListener {
  @Override
  public void testPlanExecutionFinished(TestPlan plan) {
    if (Config.meansOn(System.getProperty("runWithAntigen"))
        && TestPlan.class.getResource("LauncherSessionListener.class") == null) {
      System.err.println(
          "Antigen cannot grade. These tests ran on a junit-platform-launcher older than 1.8, which Surefire 2 brings."
              + " Use Surefire 3.2 or later, or the launcher that matches your JUnit.");
    }
  }
}
