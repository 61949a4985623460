package io.antigen.processor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the user's files are.
 *
 * @param folder the {@code antigen} folder, which need not exist
 */
record Project(Path root, Path folder) {
  private static final String RESOURCES = "src/test/resources";
  private static final String FOLDER = RESOURCES + "/antigen";
  private static final List<String> MARKS =
      List.of("pom.xml", "build.gradle", "build.gradle.kts", FOLDER);

  /** The project of a folder that was named. */
  static Project of(Path named) {
    Path folder = named.toAbsolutePath().normalize();
    return new Project(rootAbove(folder).orElse(folder), folder);
  }

  /**
   * The project that a class output belongs to. Its source folder is preferred to the copy among
   * the classes, where deleted files linger.
   */
  static Project around(Path classOutput) {
    Path root = rootAbove(classOutput).orElse(classOutput);
    Path copy = classOutput.resolve("antigen");
    boolean keepsResourcesElsewhere =
        !Files.exists(root.resolve(RESOURCES)) && Files.isDirectory(copy.resolve("simulation"));
    return new Project(root, keepsResourcesElsewhere ? copy : root.resolve(FOLDER));
  }

  private static Optional<Path> rootAbove(Path start) {
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .filter(folder -> MARKS.stream().map(folder::resolve).anyMatch(Files::exists))
        .findFirst();
  }
}
