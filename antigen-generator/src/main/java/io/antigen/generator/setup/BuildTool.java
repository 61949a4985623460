package io.antigen.generator.setup;

import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A project's build, as far as Antigen's entries go. */
sealed interface BuildTool permits Maven, Gradle {
  Path file();

  /** The entries, to be added by hand. */
  String entries();

  /** The build file's text with the entries that it lacks, and nothing else changed. */
  Amendment amend(String text) throws IOException;

  /** The command that grades the tests. */
  String command();

  static BuildTool of(Path project, String version) {
    return Stream.of(
            new Maven(project.resolve("pom.xml"), version),
            new Gradle(project.resolve("build.gradle"), version),
            new Gradle(project.resolve("build.gradle.kts"), version))
        .filter(tool -> Files.isRegularFile(tool.file()))
        .findFirst()
        .orElseThrow(
            () ->
                new SetUpException(
                    project
                        + " has no pom.xml, build.gradle or build.gradle.kts. Name the folder that has your API tests with --project."));
  }
}
