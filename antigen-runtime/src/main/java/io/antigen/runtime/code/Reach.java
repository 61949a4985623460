package io.antigen.runtime.code;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The project's methods that can run once some are called.
 *
 * @param running those that can run each time
 * @param initialising those that run only to initialise a class, and so have run for good
 */
record Reach(
    ProjectCode code, Collection<Member> roots, Set<Body> running, Set<Body> initialising) {
  static Reach of(ProjectCode code, Collection<Member> roots) {
    Reach reach = new Reach(code, roots, new HashSet<>(), new HashSet<>());
    Deque<Runnable> todo = new ArrayDeque<>();
    roots.forEach(root -> reach.call(root, reach.running, todo));
    while (!todo.isEmpty()) {
      todo.pop().run();
    }
    return reach;
  }

  private void call(Member called, Set<Body> when, Deque<Runnable> todo) {
    code.targets(called)
        .filter(when::add)
        .forEach(body -> todo.add(() -> follow(body, when, todo)));
  }

  private void follow(Body body, Set<Body> when, Deque<Runnable> todo) {
    body.calls.forEach(called -> call(called, when, todo));
    body.handles.forEach(handle -> call(handle, running, todo));
    body.made.stream().flatMap(code::callable).forEach(method -> call(method, running, todo));
    Stream.concat(Stream.of(body.owner), body.reads.stream().map(Member::owner))
        .flatMap(code::lineage)
        .forEach(type -> call(new Member(type.name, "<clinit>", "()V"), initialising, todo));
  }

  Stream<Body> all() {
    return Stream.concat(running.stream(), initialising.stream());
  }

  /** The project's static fields that they read. */
  Set<Member> reads() {
    return own(running.stream().flatMap(body -> body.reads.stream())).collect(Collectors.toSet());
  }

  /** The project's static fields that they write, or whose objects they may change. */
  Set<Member> changes() {
    return Stream.concat(
            own(running.stream().flatMap(body -> body.writes.stream())), holds().stream())
        .collect(Collectors.toSet());
  }

  /** Those of them whose objects they may change. Two such fields may lead to one object. */
  Set<Member> holds() {
    return own(running.stream().flatMap(body -> body.held.stream()))
        .filter(field -> !isConstant(field))
        .collect(Collectors.toSet());
  }

  /** Whether they use a library that may do anything with what it is given. */
  boolean usesUnknownLibrary() {
    return !libraryUses(all()).allMatch(Library::isKnown);
  }

  private Stream<Member> libraryUses(Stream<Body> bodies) {
    return inLibraries(
        bodies
            .flatMap(body -> Stream.of(body.calls, body.handles, body.reads))
            .flatMap(Set::stream));
  }

  private Stream<Member> own(Stream<Member> fields) {
    return fields.flatMap(field -> code.declaring(field).stream());
  }

  /**
   * The compiler's own tables count, and so do the constants of an enum that holds plain values.
   */
  private boolean isConstant(Member field) {
    ClassFile type = code.lineage(field.owner()).findFirst().orElseThrow();
    return Library.isUnchanging(field)
        || field.name().startsWith("$")
        || (type.parents.contains("java/lang/Enum")
            && type.members().areAllFinal()
            && type.members().fields().stream()
                .allMatch(
                    each -> Library.isUnchanging(each) || each.descriptor().contains(type.name)));
  }

  /** Whether they may use state outside the project, such as a file or a database. */
  boolean reachesOut() {
    return usesMoreThanHttp()
        || running.stream()
            .anyMatch(
                body ->
                    inLibraries(body.writes.stream()).findAny().isPresent()
                        || inLibraries(Stream.concat(body.calls.stream(), body.handles.stream()))
                            .anyMatch(Library::changesDefault));
  }

  /** The same, but for the libraries' own settings. */
  boolean usesMoreThanHttp() {
    return !libraryUses(running.stream()).allMatch(Library::isSelfContained);
  }

  boolean startsThreads() {
    return libraryUses(running.stream()).anyMatch(Library::startsThread);
  }

  private Stream<Member> inLibraries(Stream<Member> references) {
    return references
        .filter(reference -> code.declaring(reference).isEmpty())
        .flatMap(code::libraryOwners);
  }

  /** Whether they may call what cannot be seen from here. */
  boolean isDynamic() {
    return running.stream().anyMatch(body -> body.isDynamic);
  }

  /** Whether they make an object of the project's that a client may keep and call later. */
  boolean leavesCallback() {
    return running.stream()
        .flatMap(body -> body.made.stream())
        .anyMatch(
            type ->
                code.has(type)
                    ? code.ancestors(type).anyMatch(Library::isCallback)
                    : Library.isCallbackLambda(type));
  }
}
