package io.antigen.runtime.code;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The classes in the folders of a classpath. Those in its jars are libraries. */
public final class ProjectCode {
  private final List<Path> folders;
  private final Map<String, Optional<ClassFile>> classes = new HashMap<>();
  private boolean hasUnreadable;

  public ProjectCode(List<Path> classpath) {
    folders = classpath.stream().filter(Files::isDirectory).toList();
  }

  /** The entries of this JVM's classpath. Build tools set the property to the tests' own. */
  public static List<Path> classpath() {
    return Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath().normalize())
        .toList();
  }

  Optional<ClassFile> find(String name) {
    return classes.computeIfAbsent(name, this::read);
  }

  private Optional<ClassFile> read(String name) {
    for (Path folder : folders) {
      File file = new File(folder.toFile(), name + ".class");
      if (file.isFile()) {
        try {
          return Optional.of(new ClassFile(Files.readAllBytes(file.toPath())));
        } catch (IOException | IllegalArgumentException tooNew) {
          hasUnreadable = true;
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a class was passed over, so that nothing can be proven. */
  boolean hasUnreadable() {
    return hasUnreadable;
  }

  /** A class and all that it extends, nearest first, as far as they are the project's. */
  Stream<ClassFile> lineage(String name) {
    return find(name).stream()
        .flatMap(
            type -> Stream.concat(Stream.of(type), type.parents.stream().flatMap(this::lineage)));
  }

  /** The project's field or method that a reference leads to. */
  Optional<Member> declaring(Member reference) {
    return lineage(reference.owner())
        .filter(
            type ->
                type.methods.containsKey(reference.in(type.name))
                    || type.fields.contains(reference.in(type.name)))
        .findFirst()
        .map(type -> reference.in(type.name));
  }

  /** Where in the libraries a reference can lead, if the project does not declare it. */
  Stream<Member> libraryOwners(Member reference) {
    return Stream.concat(
            Stream.of(reference.owner()),
            lineage(reference.owner()).flatMap(type -> type.parents.stream()))
        .filter(name -> find(name).isEmpty())
        .map(reference::in);
  }

  Body body(Member method) {
    return requireNonNull(find(method.owner()).orElseThrow().methods.get(method));
  }

  /** Whether it is an enum whose fields are its constants and plain values. */
  boolean isBareEnum(String name) {
    return find(name)
        .filter(type -> type.parents.contains("java/lang/Enum"))
        .filter(
            type ->
                type.fields.stream()
                    .allMatch(
                        field -> Library.isUnchanging(field) || field.descriptor().contains(name)))
        .isPresent();
  }
}
