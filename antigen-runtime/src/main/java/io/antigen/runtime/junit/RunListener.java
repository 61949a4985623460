package io.antigen.runtime.junit;

import io.antigen.runtime.session.Session;
import io.antigen.runtime.session.Terms;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Follows the user's own run, and tells the {@link Session} what starts and ends. */
final class RunListener implements TestExecutionListener {
  private final QuarkusApplication quarkus = new QuarkusApplication();
  private final Relauncher relauncher = new Relauncher(quarkus);
  private final Session session;
  private final Map<String, Node> running = new ConcurrentHashMap<>();

  RunListener(Terms terms) {
    session = new Session(relauncher, Nodes::isConstructingTest, terms);
  }

  /** The name of a test or container that has started and not finished. */
  TestName nameOf(TestIdentifier identifier) {
    return Objects.requireNonNull(running.get(identifier.getUniqueId())).name();
  }

  Session session() {
    return session;
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    relauncher.inherit(plan.getConfigurationParameters());
    ReplaySuite.notice(plan);
    if (!ReplaySuite.isChosen()) {
      session.begin();
    }
    quarkus.watch(plan);
  }

  @Override
  public void executionStarted(TestIdentifier identifier) {
    Node node = Nodes.of(identifier, identifier.getParentId().map(running::get).orElse(null));
    running.put(node.id(), node);
    session.started(node);
  }

  @Override
  public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
    Node node = running.remove(identifier.getUniqueId());
    if (node != null) {
      session.finished(node, Nodes.outcome(result, node));
    }
    gradeBeforeItCloses(identifier);
  }

  @Override
  public void executionSkipped(TestIdentifier identifier, String reason) {
    gradeBeforeItCloses(identifier);
  }

  private void gradeBeforeItCloses(TestIdentifier ended) {
    quarkus
        .done(ended)
        .ifPresent(
            loader ->
                session.gradeEarly(
                    node ->
                        node.topClass()
                            .testClass()
                            .map(Class::getClassLoader)
                            .equals(Optional.of(loader))));
  }

  /** Grades what was recorded. What this throws fails the build. */
  void finish() {
    session.finish();
  }
}
