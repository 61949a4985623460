package io.antigen.runtime.code;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows calls through the project's code, and gathers their {@link Effects}. */
final class Walk {
  private final ProjectCode code;
  private final Deque<Step> todo = new ArrayDeque<>();
  private final Set<Step> seen = new HashSet<>();
  private final Set<String> instantiated = new HashSet<>();
  private final Set<Member> reads = new HashSet<>();
  private final Set<Member> changes = new HashSet<>();
  private boolean reachesOut;
  private boolean isOpaque;
  private boolean leavesCallback;

  /** A static initialiser has run for good. Only the objects and lambdas that it left matter. */
  private record Step(Member method, boolean isInitialising) {}

  private Walk(ProjectCode code) {
    this.code = code;
  }

  /** {@code self} is the class whose methods override those that the roots call on themselves. */
  static Effects of(ProjectCode code, String self, Collection<Member> roots) {
    Walk walk = new Walk(code);
    roots.forEach(root -> walk.call(root, false));
    while (!walk.todo.isEmpty()) {
      Step step = walk.todo.pop();
      walk.follow(step);
      if (code.lineage(self).anyMatch(type -> type.name.equals(step.method().owner()))) {
        code.declaring(step.method().in(self))
            .ifPresent(override -> walk.call(override, step.isInitialising()));
      }
    }
    return new Effects(
        walk.reads,
        walk.changes,
        walk.reachesOut,
        walk.isOpaque || code.hasUnreadable(),
        walk.leavesCallback);
  }

  private void call(Member called, boolean isInitialising) {
    Optional<Member> own = code.declaring(called);
    if (own.isPresent()) {
      Stream.of(new Step(own.get(), isInitialising)).filter(seen::add).forEach(todo::add);
      initialise(own.get().owner());
    } else if (!isInitialising) {
      isOpaque |= called.owner().startsWith("java/lang/reflect/");
      reachesOut |=
          code.libraryOwners(called)
              .anyMatch(
                  member -> !Library.isSelfContained(member) || Library.changesDefault(member));
    }
  }

  private void initialise(String type) {
    code.declaring(new Member(type, "<clinit>", "()V"))
        .map(initialiser -> new Step(initialiser, true))
        .filter(seen::add)
        .ifPresent(todo::add);
  }

  private void follow(Step step) {
    Body body = code.body(step.method());
    body.calls.forEach(called -> call(called, step.isInitialising()));
    body.handles.forEach(handle -> call(handle, false));
    body.made.forEach(type -> make(type, step.isInitialising()));
    if (step.isInitialising()) {
      body.reads.forEach(field -> initialise(field.owner()));
      return;
    }
    isOpaque |= body.isDynamic;
    for (Member field : body.reads) {
      Optional<Member> own = code.declaring(field);
      own.ifPresent(reads::add);
      own.ifPresent(declared -> initialise(declared.owner()));
      own.filter(declared -> body.held.contains(field) && !isConstant(declared))
          .ifPresent(changes::add);
      reachesOut |= own.isEmpty() && !code.libraryOwners(field).allMatch(Library::isSelfContained);
    }
    for (Member field : body.writes) {
      code.declaring(field).ifPresentOrElse(changes::add, () -> reachesOut = true);
    }
  }

  private boolean isConstant(Member field) {
    // The compiler's own tables, and the constants of an enum that has no state to speak of.
    return Library.isUnchanging(field)
        || field.name().startsWith("$")
        || (field.descriptor().equals("L" + field.owner() + ";") && code.isBareEnum(field.owner()));
  }

  /** Whoever is given the object may call any of its methods. */
  private void make(String type, boolean isInitialising) {
    List<ClassFile> lineage = code.lineage(type).toList();
    Stream<String> kinds =
        lineage.isEmpty()
            ? Stream.of(type).filter(name -> name.matches(".*/(Filter|Interceptor)"))
            : lineage.stream().flatMap(each -> each.parents.stream());
    leavesCallback |= !isInitialising && kinds.anyMatch(Library::isCallback);
    if (instantiated.add(type)) {
      lineage.stream()
          .flatMap(each -> each.instanceMethods.stream())
          .filter(method -> !method.name().equals("<init>"))
          .forEach(method -> call(method, false));
    }
  }
}
