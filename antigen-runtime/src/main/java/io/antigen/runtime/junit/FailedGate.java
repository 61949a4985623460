package io.antigen.runtime.junit;

import io.antigen.runtime.session.GateException;
import io.antigen.runtime.verdict.Gate;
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
 * Fails the build for its gate. Surefire buries whatever a fork throws under two stack traces of
 * its own, so it is told of one failed test instead.
 */
record FailedGate(GateException failure) implements TestEngine {
  private static final String SUREFIRES_STREAM =
      "org.apache.maven.surefire.api.report.ConsoleOutputCapture$ForwardingPrintStream";

  /** Throws the failure, unless Surefire has taken it. */
  void failTheBuild() {
    LauncherFactory.create(
            LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addTestEngines(this)
                .build())
        .execute(
            LauncherDiscoveryRequestBuilder.request().build(),
            surefire().orElseThrow(() -> failure));
    if (!surefire().filter(FailedGate::hasFailures).isPresent()) {
      throw failure;
    }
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
    return "antigen-gate";
  }

  @Override
  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
    TestDescriptor engine = new EngineDescriptor(id, "Antigen");
    TestDescriptor type =
        within(engine, "Gate", ClassSource.from(Gate.class), TestDescriptor.Type.CONTAINER);
    within(
        type, "judge", MethodSource.from(Gate.class.getName(), "judge"), TestDescriptor.Type.TEST);
    return engine;
  }

  private static TestDescriptor within(
      TestDescriptor parent, String name, TestSource source, TestDescriptor.Type type) {
    TestDescriptor child =
        new AbstractTestDescriptor(parent.getUniqueId().append("gate", name), name, source) {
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
