package ide;

import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a package's tests as an IDE does: it discovers them for its tree, and then runs them. */
public final class Runner {
  private Runner() {}

  public static void main(String[] args) {
    LauncherDiscoveryRequest request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectPackage(args[0]))
            .build();
    Launcher launcher = LauncherFactory.create();
    launcher.execute(launcher.discover(request));
  }
}
