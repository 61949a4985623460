package io.antigen.runtime.junit;

import io.antigen.runtime.session.Forks;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/** Tells {@link Forks} which classes the build tool gave to this JVM. */
final class OfferedClasses implements LauncherDiscoveryListener {
  @Override
  public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
    request
        .getSelectorsByType(ClassSelector.class)
        .forEach(selector -> Forks.offered(selector.getClassName()));
  }
}
