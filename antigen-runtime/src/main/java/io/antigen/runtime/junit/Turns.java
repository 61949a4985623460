package io.antigen.runtime.junit;

import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.suite.Outcome;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;

/** Stands in a test's place within its class, and has the engine run that test again and again. */
final class Turns extends AbstractTestDescriptor
    implements org.junit.platform.engine.support.hierarchical.Node<EngineExecutionContext> {
  private final TestDescriptor test;
  private final Supplier<Optional<Rerunner.Observer>> next;

  private Turns(TestDescriptor test, Supplier<Optional<Rerunner.Observer>> next) {
    super(test.getUniqueId(), test.getDisplayName());
    this.test = test;
    this.next = next;
  }

  /** Takes the test's place. The test still finds its class as its parent. */
  static void replace(TestDescriptor test, Supplier<Optional<Rerunner.Observer>> next) {
    TestDescriptor type = test.getParent().orElseThrow();
    type.removeChild(test);
    type.addChild(new Turns(test, next));
    test.setParent(type);
  }

  @Override
  public Type getType() {
    return test.getType();
  }

  @Override
  public EngineExecutionContext execute(
      EngineExecutionContext context, DynamicTestExecutor executor) throws InterruptedException {
    for (Optional<Rerunner.Observer> turn = next.get(); turn.isPresent(); turn = next.get()) {
      Future<?> unused = executor.execute(test, forwardingTo(turn.get()));
      executor.awaitFinished();
    }
    return context;
  }

  private static EngineExecutionListener forwardingTo(Rerunner.Observer observer) {
    return new EngineExecutionListener() {
      @Override
      public void executionStarted(TestDescriptor descriptor) {
        observer.started(descriptor.getUniqueId().toString());
      }

      @Override
      public void executionSkipped(TestDescriptor descriptor, String reason) {
        observer.finished(
            descriptor.getUniqueId().toString(),
            node -> new Outcome.Aborted(String.valueOf(reason)));
      }

      @Override
      public void executionFinished(TestDescriptor descriptor, TestExecutionResult result) {
        observer.finished(descriptor.getUniqueId().toString(), node -> Nodes.outcome(result, node));
      }
    };
  }
}
