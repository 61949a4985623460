package io.antigen.runtime.shortcut;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.code.Sight;
import io.antigen.runtime.code.TestClass;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.replay.Pace;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Sharing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The shortcuts that are in force for one batch of replays. */
public final class Shortcuts implements Pace {
  private final Optional<ProjectCode> code;

  private final List<Runnable> undo = new ArrayList<>();
  private Function<Runnable, Thread> threads = Thread::new;

  /** Takes each shortcut that applies. */
  public Shortcuts(Optional<ProjectCode> code, int attempts) {
    this.code = code;
    if (attempts > 0 && attempts <= QuickCompiler.MOST_ATTEMPTS) {
      QuickCompiler.install().ifPresent(undo::add);
    }
    try {
      if (Shortcuts.class.getClassLoader().getResource("io/restassured/RestAssured.class")
          != null) {
        undo.add(ShellPaths.install());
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
  public Sharing sharing(Node test) {
    return code.flatMap(project -> project.classOf(test))
        .map(TestClass::sharing)
        .orElse(Sharing.NONE);
  }

  @Override
  public Optional<Predicate<FieldPath>> unseenBy(List<Node> tests, Set<String> senders) {
    if (code.filter(project -> senders.stream().allMatch(project::has)).isEmpty()) {
      return Optional.empty();
    }
    List<Optional<Sight>> sights =
        tests.stream()
            .collect(
                Collectors.groupingBy(
                    code.get()::classOf,
                    Collectors.mapping(test -> test.name().method(), Collectors.toSet())))
            .entrySet()
            .stream()
            .map(methods -> methods.getKey().flatMap(type -> type.sight(methods.getValue())))
            .toList();
    return sights.stream().allMatch(Optional::isPresent)
        ? Optional.of(
            changed -> sights.stream().allMatch(sight -> sight.orElseThrow().misses(changed)))
        : Optional.empty();
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
