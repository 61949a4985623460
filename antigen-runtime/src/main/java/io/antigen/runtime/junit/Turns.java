package io.antigen.runtime.junit;

import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.suite.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;

/** Stands in for a class's tests, and has the engine run each as often as it is asked to. */
final class Turns extends AbstractTestDescriptor
    implements org.junit.platform.engine.support.hierarchical.Node<EngineExecutionContext> {
  private final Map<String, TestDescriptor> tests = new HashMap<>();
  private final Supplier<Optional<Rerunner.Turn>> next;

  private Turns(TestDescriptor first, Supplier<Optional<Rerunner.Turn>> next) {
    // The launcher knows no id but those that it has discovered.
    super(first.getUniqueId(), first.getDisplayName());
    this.next = next;
  }

  /** Takes the place of a test and its siblings. They still find their class as their parent. */
  static void replace(TestDescriptor test, Supplier<Optional<Rerunner.Turn>> next) {
    TestDescriptor type = test.getParent().orElseThrow();
    Turns turns = new Turns(test, next);
    for (TestDescriptor sibling : List.copyOf(type.getChildren())) {
      type.removeChild(sibling);
      sibling.setParent(type);
      turns.tests.put(sibling.getUniqueId().toString(), sibling);
    }
    type.addChild(turns);
  }

  @Override
  public Type getType() {
    return Type.CONTAINER;
  }

  @Override
  public EngineExecutionContext execute(
      EngineExecutionContext context, DynamicTestExecutor executor) throws InterruptedException {
    for (Optional<Rerunner.Turn> turn = next.get(); turn.isPresent(); turn = next.get()) {
      TestDescriptor test =
          turn.get().test().lineage().stream()
              .flatMap(node -> Stream.ofNullable(tests.get(node.id())))
              .findFirst()
              .orElseThrow();
      Future<?> unused = executor.execute(test, forwardingTo(turn.get().observer()));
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
