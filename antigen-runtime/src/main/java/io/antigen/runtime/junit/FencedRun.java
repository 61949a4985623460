package io.antigen.runtime.junit;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.session.Fence;
import io.antigen.runtime.session.Session;
import io.antigen.runtime.session.Terms;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Url;
import java.net.URI;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** One recorded run of a generated suite, which may reach one base URL alone. */
public final class FencedRun implements AutoCloseable {
  private final RunListener listener;
  private final Map<TestName, Url> refused = new ConcurrentHashMap<>();
  private final Deque<TestName> running = new ConcurrentLinkedDeque<>();
  private volatile boolean abandoned;

  /** Takes over the JVM's traffic until it is closed. */
  public FencedRun(Generated rules, URI baseUrl, List<String> credentials) {
    listener =
        new RunListener(
            new Terms(() -> rules, board -> new Fence(baseUrl, board, this::refuse), credentials));
    // WireMock must not start under the tests' class loader, which cannot see it.
    session().begin();
    session().mute();
  }

  public Session session() {
    return listener.session();
  }

  /** For each test that tried to reach something else, where it wanted to go. */
  public Map<TestName, Url> refused() {
    return Map.copyOf(refused);
  }

  private void refuse(Url url) {
    refused.putIfAbsent(current(), url);
  }

  private TestName current() {
    return running.stream().findFirst().orElse(new TestName("", "", ""));
  }

  /** Runs the classes. If time runs out, it gives the test that was running. */
  public Optional<TestName> run(ClassLoader loader, List<String> classNames, Duration limit)
      throws InterruptedException {
    FutureTask<Void> task = new FutureTask<>(() -> launch(classNames), null);
    Thread thread = new Thread(task, "antigen-live");
    thread.setDaemon(true);
    thread.setContextClassLoader(loader);
    thread.start();
    try {
      task.get(limit.toNanos(), TimeUnit.NANOSECONDS);
      return Optional.empty();
    } catch (TimeoutException e) {
      return Optional.of(current());
    } catch (ExecutionException e) {
      throw new IllegalStateException("JUnit could not run the tests", e.getCause());
    } finally {
      if (!task.isDone()) {
        abandoned = true;
        session().cutOff(thread);
        thread.interrupt();
      }
    }
  }

  private void launch(List<String> classNames) {
    Relauncher.newLauncher()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(classNames.stream().map(DiscoverySelectors::selectClass).toList())
                .enableImplicitConfigurationParameters(false)
                .build(),
            listener,
            new Marshal());
  }

  /**
   * Keeps track of what is running. JUnit 5 cannot cancel, so a run that was given up stops here.
   */
  private final class Marshal implements TestExecutionListener {
    @Override
    public void executionStarted(TestIdentifier identifier) {
      running.push(listener.nameOf(identifier));
    }

    @Override
    public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
      running.pop();
      while (abandoned) {
        boolean unused = Thread.interrupted();
        LockSupport.park();
      }
    }
  }

  @Override
  public void close() {
    session().close();
  }
}
