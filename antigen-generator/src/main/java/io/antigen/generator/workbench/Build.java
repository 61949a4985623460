package io.antigen.generator.workbench;

import io.antigen.generator.system.Program;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's build tool. It is asked for libraries, and never to compile or test. */
public record Build(Path project, Map<String, String> environment, Duration limit) {
  private static final String DEPENDENCY =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:";
  private static final int LINES_SHOWN = 20;
  private static final String GRADLE_TASK =
      """
      allprojects {
        if (projectDir != gradle.startParameter.currentDir) return
        tasks.register('antigenClasspath') {
          def jars = project.configurations.testRuntimeClasspath.incoming.files
          def target = new File(project.property('antigenClasspathFile'))
          doLast { target.write(jars.asPath, 'UTF-8') }
        }
      }
      """;

  /** Where the build puts its output. */
  public Path outputFolder() {
    return project.resolve(isGradle() ? "build" : "target");
  }

  boolean isGradle() {
    return !has("pom.xml") && (has("build.gradle") || has("build.gradle.kts"));
  }

  private boolean has(String file) {
    return Files.exists(project.resolve(file));
  }

  /** The test classpath, as a command line has it. */
  String classpath(Path scratch) throws IOException, InterruptedException {
    Path answer = scratch.resolve("classpath");
    if (isGradle()) {
      Path script = Files.writeString(scratch.resolve("init.gradle"), GRADLE_TASK);
      run(
          "gradlew",
          "gradle",
          "-q",
          "--no-daemon",
          "-I",
          script.toString(),
          "-PantigenClasspathFile=" + answer,
          "antigenClasspath");
    } else if (has("pom.xml")) {
      maven("build-classpath", "-Dmdep.outputFile=" + answer, "-DoutputEncoding=UTF-8");
    } else {
      throw new SetUpException(
          project + " has no pom.xml or build.gradle. Name the project's folder with --project.");
    }
    return Files.readString(answer).strip();
  }

  /** Has Maven put an artifact into a folder. */
  void copy(String artifact, Path folder) throws IOException, InterruptedException {
    maven("copy", "-Dartifact=" + artifact, "-DoutputDirectory=" + folder);
  }

  private void maven(String goal, String first, String second)
      throws IOException, InterruptedException {
    run("mvnw", "mvn", "-B", "-q", "-N", DEPENDENCY + goal, first, second);
  }

  private void run(String wrapper, String tool, String... arguments)
      throws IOException, InterruptedException {
    Program program =
        Stream.iterate(project, Objects::nonNull, Path::getParent)
            .takeWhile(Build::isPartOfBuild)
            .flatMap(folder -> Program.in(folder, wrapper, environment).stream())
            .findFirst()
            .or(() -> Program.onPath(tool, environment))
            .orElseThrow(
                () ->
                    new SetUpException(
                        "The project has no "
                            + wrapper
                            + ", and "
                            + tool
                            + " is not on the PATH."));
    Program.Exit exit =
        program
            .run(List.of(arguments), project, "", limit)
            .orElseThrow(
                () ->
                    new SetUpException(
                        tool
                            + " did not name the project's libraries in time. Raise timeouts.build."));
    if (exit.code() != 0) {
      throw new SetUpException(
          tool
              + " could not name the project's libraries:\n"
              + (exit.out() + exit.err())
                  .lines()
                  .limit(LINES_SHOWN)
                  .collect(Collectors.joining("\n")));
    }
  }

  private static boolean isPartOfBuild(Path folder) {
    return Stream.of(
            "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
        .anyMatch(file -> Files.exists(folder.resolve(file)));
  }

  /** The environment may hold credentials. */
  @Override
  public String toString() {
    return project.toString();
  }
}
