package io.antigen.runtime.junit;

import java.io.PrintStream;
import java.util.Optional;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Fails the build with one message. Surefire buries whatever a fork throws under two stack traces
 * of its own, so it is told of one failed test instead. Gradle hides it, unless it is one of its
 * own.
 *
 * @param type with {@code method}, what that test is called
 */
record BuildFailure(Throwable failure, Class<?> type, String method) implements TestEngine {
  private static final String SUREFIRES_STREAM =
      "org.apache.maven.surefire.api.report.ConsoleOutputCapture$ForwardingPrintStream";

  /** Whether Surefire has taken the failure. Under Gradle it is thrown from here. */
  boolean isReported() {
    forGradle()
        .ifPresent(
            exception -> {
              throw exception;
            });
    return surefire().filter(this::tell).isPresent();
  }

  private Optional<RuntimeException> forGradle() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith("org.gradle.api."))
                    .findFirst())
        .flatMap(
            frame -> {
              try {
                return Optional.of(
                    Class.forName(
                            "org.gradle.api.InvalidUserCodeException",
                            true,
                            frame.getDeclaringClass().getClassLoader())
                        .asSubclass(RuntimeException.class)
                        .getConstructor(String.class)
                        .newInstance(failure.getMessage()));
              } catch (ReflectiveOperationException unknownVersion) {
                return Optional.empty();
              }
            });
  }

  private boolean tell(TestExecutionListener surefire) {
    LauncherFactory.create(
            LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addTestEngines(this)
                .build())
        .execute(LauncherDiscoveryRequestBuilder.request().build(), surefire);
    return hasFailures(surefire);
  }

  /** Surefire's listener also takes the tests' output, and there is no other way to it. */
  private static Optional<TestExecutionListener> surefire() {
    PrintStream out = System.out;
    if (!out.getClass().getName().equals(SUREFIRES_STREAM)) {
      return Optional.empty();
    }
    try {
      var target = out.getClass().getDeclaredField("target");
      target.setAccessible(true);
      return target.get(out) instanceof TestExecutionListener listener
          ? Optional.of(listener)
          : Optional.empty();
    } catch (ReflectiveOperationException unknownVersion) {
      return Optional.empty();
    }
  }

  /** JUnit only logs what a listener throws, and a gate must never pass by mistake. */
  private static boolean hasFailures(TestExecutionListener surefire) {
    try {
      var asked = surefire.getClass().getDeclaredMethod("hasFailingTests");
      asked.setAccessible(true);
      return Boolean.TRUE.equals(asked.invoke(surefire));
    } catch (ReflectiveOperationException unknownVersion) {
      return false;
    }
  }

  @Override
  public String getId() {
    return "antigen";
  }

  @Override
  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
    TestDescriptor engine = new EngineDescriptor(id, "Antigen");
    TestDescriptor container =
        within(engine, type.getSimpleName(), ClassSource.from(type), TestDescriptor.Type.CONTAINER);
    within(container, method, MethodSource.from(type.getName(), method), TestDescriptor.Type.TEST);
    return engine;
  }

  private static TestDescriptor within(
      TestDescriptor parent, String name, TestSource source, TestDescriptor.Type type) {
    TestDescriptor child =
        new AbstractTestDescriptor(parent.getUniqueId().append("failure", name), name, source) {
          @Override
          public Type getType() {
            return type;
          }
        };
    parent.addChild(child);
    return child;
  }

  @Override
  public void execute(ExecutionRequest request) {
    run(request.getRootTestDescriptor(), request.getEngineExecutionListener());
  }

  private void run(TestDescriptor node, EngineExecutionListener listener) {
    listener.executionStarted(node);
    node.getChildren().forEach(child -> run(child, listener));
    listener.executionFinished(
        node,
        node.isTest() ? TestExecutionResult.failed(failure) : TestExecutionResult.successful());
  }
}
