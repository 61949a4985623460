package io.antigen.runtime.code;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.Catalogue;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The classes in the folders of a classpath. Those in its jars are libraries. */
public final class ProjectCode {
  private static final String GENERATED = Catalogue.PACKAGE.replace('.', '/');

  private final Map<String, ClassFile> classes = new TreeMap<>();
  private final Map<String, List<ClassFile>> descendants = new HashMap<>();
  private final Map<Member, Optional<Member>> declarations = new HashMap<>();

  private ProjectCode() {}

  /** Reads them. There is nothing if one cannot be read, as nothing could then be proven. */
  public static Optional<ProjectCode> read(List<Path> classpath) {
    ProjectCode code = new ProjectCode();
    for (Path folder : classpath.stream().filter(Files::isDirectory).toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file :
            files
                .filter(
                    each ->
                        each.toString().endsWith(".class")
                            && !each.startsWith(folder.resolve(GENERATED)))
                .toList()) {
          ClassFile type = new ClassFile(Files.readAllBytes(file));
          // No loader finds a class anywhere else, so it may be an old or another project's.
          if (file.equals(folder.resolve(type.name + ".class"))) {
            code.classes.putIfAbsent(type.name, type);
          }
        }
      } catch (IOException
          | UncheckedIOException
          | IllegalArgumentException
          | IndexOutOfBoundsException unreadable) {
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

  /** The binary names of the classes with a static field whose value may change. */
  public List<String> stateful() {
    return all().stream()
        .filter(ClassFile::hasStaticState)
        .map(type -> type.name.replace('/', '.'))
        .toList();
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
    return Stream.concat(
            Stream.of(reference.owner()),
            lineage(reference.owner()).flatMap(type -> type.parents.stream()))
        .filter(name -> !has(name))
        .map(reference::in);
  }

  private Body body(Member method) {
    return requireNonNull(
        requireNonNull(classes.get(method.owner())).members().methods().get(method));
  }
}
