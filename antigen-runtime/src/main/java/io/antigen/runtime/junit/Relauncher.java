package io.antigen.runtime.junit;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs recorded tests again through a launcher that none of the build's listeners hears. */
final class Relauncher implements Rerunner {
  private static final Map<String, String> IN_REPLAYS =
      Map.of(
          "junit.jupiter.execution.parallel.enabled", "false",
          "junit.vintage.execution.parallel.enabled", "false",
          "cucumber.execution.parallel.enabled", "false",
          "junit.platform.output.capture.stdout", "false",
          "junit.platform.output.capture.stderr", "false");

  private final QuarkusApplication quarkus;
  private final ClassLoader sessionLoader = Thread.currentThread().getContextClassLoader();
  private final ThreadLocal<Launcher> launcher = ThreadLocal.withInitial(Relauncher::newLauncher);
  private volatile @Nullable ConfigurationParameters parameters;

  Relauncher(QuarkusApplication quarkus) {
    this.quarkus = quarkus;
  }

  /** Replays take the configuration of the user's run. */
  void inherit(ConfigurationParameters own) {
    parameters = own;
  }

  static Launcher newLauncher() {
    return LauncherFactory.create(
        LauncherConfig.builder()
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addPostDiscoveryFilters(new EngineSpotter())
            .build());
  }

  @Override
  public void run(List<Node> tests, Observer observer) {
    Thread.currentThread()
        .setContextClassLoader(
            tests.get(0).topClass().testClass().map(Class::getClassLoader).orElse(sessionLoader));
    launcher
        .get()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(
                    tests.stream()
                        .map(test -> DiscoverySelectors.selectUniqueId(test.id()))
                        .toList())
                .enableImplicitConfigurationParameters(false)
                .parentConfigurationParameters(requireNonNull(parameters))
                .configurationParameters(IN_REPLAYS)
                .build(),
            forwardingTo(observer));
  }

  /** Each container or enabled test within a class that can be found without running it. */
  Map<String, TestName> discover(String id) {
    TestPlan plan;
    try {
      plan =
          launcher
              .get()
              .discover(
                  LauncherDiscoveryRequestBuilder.request()
                      .selectors(DiscoverySelectors.selectUniqueId(id))
                      .build());
    } catch (JUnitException noSuchClass) {
      return Map.of();
    }
    Map<String, TestName> names = new LinkedHashMap<>();
    plan.getRoots().forEach(engine -> collect(plan, engine, null, names));
    return names;
  }

  private static void collect(
      TestPlan plan,
      TestIdentifier identifier,
      @Nullable Node parent,
      Map<String, TestName> names) {
    if (identifier.getSource().orElse(null) instanceof MethodSource method && isDisabled(method)) {
      return;
    }
    Node node = Nodes.of(identifier, parent);
    names.put(node.id(), node.name());
    plan.getChildren(identifier).forEach(child -> collect(plan, child, node, names));
  }

  private static boolean isDisabled(MethodSource source) {
    return source.getJavaMethod().isAnnotationPresent(Disabled.class);
  }

  private TestExecutionListener forwardingTo(Observer observer) {
    return new TestExecutionListener() {
      @Override
      public void testPlanExecutionStarted(TestPlan plan) {
        quarkus.lendContext();
      }

      @Override
      public void executionStarted(TestIdentifier identifier) {
        observer.started(identifier.getUniqueId());
      }

      @Override
      public void executionSkipped(TestIdentifier identifier, String reason) {
        observer.finished(
            identifier.getUniqueId(), node -> new Outcome.Aborted(String.valueOf(reason)));
      }

      @Override
      public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
        observer.finished(identifier.getUniqueId(), node -> Nodes.outcome(result, node));
      }
    };
  }
}
