package io.antigen.runtime.code;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.suite.Node;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The classes in the folders of a classpath. Those in its jars are libraries. */
public final class ProjectCode {

  private final Map<String, ClassFile> classes = new TreeMap<>();
  private final Map<String, List<ClassFile>> descendants = new HashMap<>();
  private final Map<Member, Optional<Member>> declarations = new HashMap<>();

  private final Map<List<Class<?>>, TestClass> testClasses = new HashMap<>();

  private ProjectCode() {}

  /** Reads them. There is nothing if one cannot be read, as nothing could then be proven. */
  public static Optional<ProjectCode> read(List<Path> classpath) {
    ProjectCode code = new ProjectCode();
    for (Path folder : classpath.stream().filter(Files::isDirectory).toList()) {
      try {
        for (Path file : classFiles(folder)) {
          ClassFile type = new ClassFile(Files.readAllBytes(file));
          // No loader finds a class anywhere else, so it may be an old or another project's.
          if (file.equals(folder.resolve(type.name + ".class"))) {
            code.classes.putIfAbsent(type.name, type);
          }
        }
      } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
        return Optional.empty();
      }
    }
    for (ClassFile type : code.all()) {
      code.lineage(type.name)
          .skip(1)
          .forEach(
              parent ->
                  code.descendants
                      .computeIfAbsent(parent.name, key -> new ArrayList<>())
                      .add(type));
    }
    return Optional.of(code);
  }

  /** What Antigen generates is left out unopened, as it may be being replaced. */
  private static List<Path> classFiles(Path root) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Deque<Path> folders = new ArrayDeque<>(List.of(root)); !folders.isEmpty(); ) {
      try (DirectoryStream<Path> entries =
          Files.newDirectoryStream(folders.pop(), entry -> !entry.endsWith("antigen/generated"))) {
        for (Path entry : entries) {
          if (entry.toString().endsWith(".class")) {
            files.add(entry);
          } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            folders.push(entry);
          }
        }
      }
    }
    return files;
  }

  /** The entries of this JVM's classpath. Build tools set the property to the tests' own. */
  public static List<Path> classpath() {
    return Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath().normalize())
        .toList();
  }

  /** Whether the class with this binary name is the project's. */
  public boolean has(String className) {
    return classes.containsKey(className.replace('.', '/'));
  }

  /** A test's class, within those that it is nested in. */
  public Optional<TestClass> classOf(Node test) {
    List<Node> around =
        test.lineage().stream()
            .filter(node -> node.role() != Node.Role.ENGINE && node.name().method().isEmpty())
            .toList();
    List<Class<?>> nesting =
        around.stream().<Class<?>>flatMap(node -> node.testClass().stream()).toList();
    // A saved recording cannot name a nested class that is inherited.
    if (nesting.isEmpty() || nesting.size() < around.size()) {
      return Optional.empty();
    }
    try {
      return Optional.of(testClasses.computeIfAbsent(nesting, key -> new TestClass(this, key)));
    } catch (LinkageError | TypeNotPresentException namesMissingClass) {
      return Optional.empty();
    }
  }

  Collection<ClassFile> all() {
    return classes.values();
  }

  /** A class and all that it extends, nearest first, as far as they are the project's. */
  Stream<ClassFile> lineage(String name) {
    return Stream.ofNullable(classes.get(name))
        .flatMap(
            type -> Stream.concat(Stream.of(type), type.parents.stream().flatMap(this::lineage)));
  }

  /** All that a class extends or implements, as far as the project's own classes tell. */
  Stream<String> ancestors(String name) {
    return lineage(name).flatMap(type -> type.parents.stream());
  }

  /** The project's methods that a library may call, once it is given an object of this class. */
  Stream<Member> callable(String name) {
    return lineage(name)
        .flatMap(type -> type.members().methods().values().stream())
        .filter(body -> !body.isBoundEarly())
        .map(Body::member);
  }

  /** The project's field or method that a reference leads to. */
  Optional<Member> declaring(Member reference) {
    return declarations.computeIfAbsent(
        reference,
        key ->
            lineage(key.owner())
                .filter(type -> type.declares(key))
                .findFirst()
                .map(type -> key.in(type.name)));
  }

  /** The project's methods that a call can lead to. */
  Stream<Body> targets(Member call) {
    return Stream.concat(declaring(call).stream(), overriding(call)).map(this::body);
  }

  /** Those in the subclasses of the class that it names. */
  private Stream<Member> overriding(Member call) {
    return call.name().startsWith("<")
            || declaring(call).filter(method -> body(method).isBoundEarly()).isPresent()
        ? Stream.empty()
        : descendants.getOrDefault(call.owner(), List.of()).stream()
            .flatMap(type -> declaring(call.in(type.name)).stream());
  }

  /** Where in the libraries a reference can lead, if the project does not declare it. */
  Stream<Member> libraryOwners(Member reference) {
    return Stream.concat(Stream.of(reference.owner()), ancestors(reference.owner()))
        .filter(name -> !has(name))
        .map(reference::in);
  }

  private Body body(Member method) {
    return requireNonNull(
        requireNonNull(classes.get(method.owner())).members().methods().get(method));
  }
}
