package io.antigen.runtime.shortcut;

import io.antigen.runtime.code.Lifecycle;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.replay.Pace;
import io.antigen.runtime.suite.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The shortcuts that are in force for one batch of replays. */
public final class Shortcuts implements Pace, AutoCloseable {
  private final boolean isPlain;
  private final Lifecycle lifecycle = new Lifecycle(new ProjectCode(ProjectCode.classpath()));
  private final Map<List<Class<?>>, Boolean> repeatable = new HashMap<>();
  private Optional<Runnable> undo = Optional.empty();
  private Function<Runnable, Thread> threads = Thread::new;

  /** Takes each shortcut that applies, unless the user asks for the plain method. */
  public Shortcuts(Config config, int attempts) {
    isPlain = attempts == 0 || config.isOn(Config.PLAIN);
    try {
      if (!isPlain
          && Shortcuts.class.getClassLoader().getResource("io/restassured/RestAssured.class")
              != null) {
        undo = Optional.of(ShellPaths.install());
        threads = LoaderPaths.threads();
      }
    } catch (LinkageError unknownGroovy) {
      // RestAssured then compiles each path each time, as it always does.
    }
  }

  @Override
  public Thread newThread(Runnable work) {
    return threads.apply(work);
  }

  @Override
  public boolean maySit(Node test) {
    List<Class<?>> classes =
        test.lineage().stream().<Class<?>>flatMap(node -> node.testClass().stream()).toList();
    try {
      return !isPlain
          && !classes.isEmpty()
          && repeatable.computeIfAbsent(classes, lifecycle::isRepeatable);
    } catch (LinkageError namesMissingClass) {
      return false;
    }
  }

  @Override
  public void close() {
    undo.ifPresent(Runnable::run);
  }
}
