package io.antigen.runtime.junit;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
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

  /** The test method that this thread discovered last. */
  private static final ThreadLocal<TestDescriptor> METHOD = new ThreadLocal<>();

  private final ThreadLocal<Launcher> launcher =
      ThreadLocal.withInitial(() -> newLauncher(new EngineSpotter(), Relauncher::spotMethod));
  private volatile @Nullable ConfigurationParameters parameters;

  Relauncher(QuarkusApplication quarkus) {
    this.quarkus = quarkus;
  }

  /** Replays take the configuration of the user's run. */
  void inherit(ConfigurationParameters own) {
    parameters = own;
  }

  /** Filters nothing. A filter is the only hook that is shown an engine's own descriptors. */
  private static FilterResult spotMethod(TestDescriptor descriptor) {
    descriptor
        .getSource()
        .filter(MethodSource.class::isInstance)
        .ifPresent(source -> METHOD.set(descriptor));
    return FilterResult.included(null);
  }

  static Launcher newLauncher(PostDiscoveryFilter... filters) {
    return LauncherFactory.create(
        LauncherConfig.builder()
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addPostDiscoveryFilters(filters)
            // Otherwise the classpath is searched for them before each run.
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(
                ServiceLoader.load(TestEngine.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .toArray(TestEngine[]::new))
            .build());
  }

  @Override
  public void run(List<Node> tests, Observer observer) {
    launch(tests, forwardingTo(id -> Optional.of(observer), quarkus::lendContext));
  }

  @Override
  public boolean isOrdinary(Node test) {
    ConfigurationParameters own = requireNonNull(parameters);
    return test.id().startsWith("[engine:junit-jupiter]")
        && !own.getBoolean("junit.jupiter.extensions.autodetection.enabled").orElse(false)
        && own.get("junit.jupiter.testinstance.lifecycle.default")
            .filter(mode -> !mode.strip().equalsIgnoreCase("per_method"))
            .isEmpty();
  }

  @Override
  public void repeat(List<Node> tests, Supplier<Observer> ofClass, Supplier<Optional<Turn>> turns) {
    Predicate<String> isClass =
        id ->
            tests.get(0).lineage().stream()
                .anyMatch(
                    node ->
                        node.id().equals(id)
                            && (node.testClass().isPresent() || node.role() == Node.Role.ENGINE));
    launch(
        tests,
        forwardingTo(
            id -> Optional.of(ofClass.get()).filter(unused -> isClass.test(id)),
            () -> Turns.replace(requireNonNull(METHOD.get()), turns)));
  }

  private void launch(List<Node> tests, TestExecutionListener listener) {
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
            listener);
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

  /**
   * {@code observers} gives the one that is to hear of a node. {@code onPlan} runs after discovery.
   */
  private static TestExecutionListener forwardingTo(
      Function<String, Optional<Observer>> observers, Runnable onPlan) {
    return new TestExecutionListener() {
      @Override
      public void testPlanExecutionStarted(TestPlan plan) {
        onPlan.run();
      }

      @Override
      public void executionStarted(TestIdentifier identifier) {
        observers
            .apply(identifier.getUniqueId())
            .ifPresent(observer -> observer.started(identifier.getUniqueId()));
      }

      @Override
      public void executionSkipped(TestIdentifier identifier, String reason) {
        finished(identifier.getUniqueId(), node -> new Outcome.Aborted(String.valueOf(reason)));
      }

      @Override
      public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
        finished(identifier.getUniqueId(), node -> Nodes.outcome(result, node));
      }

      private void finished(String id, Function<Node, Outcome> outcome) {
        observers.apply(id).ifPresent(observer -> observer.finished(id, outcome));
      }
    };
  }
}
