package io.antigen.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A user's project, in a folder whose name has a space. It is left there to be looked at. */
final class Project {
  static final String GRADE = "-DrunWithAntigen=true";
  static final String RESOURCES = "src/test/resources/antigen/";

  private static final Path JAR = Path.of("target/antigen.jar").toAbsolutePath();
  private static final Set<String> BUILD_OUTPUT = Set.of("target", "build", ".gradle");
  private static final Duration LONGEST_BUILD = Duration.ofMinutes(10);

  private final Path root;
  private final Map<String, String> environment =
      new HashMap<>(Map.of("JAVA_HOME", System.getProperty("java.home")));

  /** A finished command. */
  record Build(int exitCode, String output) {
    Build passed() {
      assertThat(exitCode).as(output).isZero();
      return this;
    }
  }

  /** A command that may still be running. */
  record Started(Process process, Path log) implements AutoCloseable {
    String output() throws IOException {
      return new String(Files.readAllBytes(log), UTF_8);
    }

    Build finish() throws IOException {
      int exitCode =
          process
              .onExit()
              .orTimeout(LONGEST_BUILD.toSeconds(), TimeUnit.SECONDS)
              .join()
              .exitValue();
      return new Build(exitCode, output());
    }

    /** Waits for the line in which a sample's server gives its URL. */
    String url() throws Exception {
      Pattern line = Pattern.compile("(http://localhost:\\d+[/\\w]*)\\R");
      await(() -> line.matcher(output()).find());
      return line.matcher(output()).results().findFirst().orElseThrow().group(1);
    }

    /** Waits for something that it is to bring about. */
    void await(Callable<Boolean> done) throws Exception {
      while (!done.call()) {
        assertThat(process.waitFor(100, TimeUnit.MILLISECONDS)).as(output()).isFalse();
      }
    }

    @Override
    public void close() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  Project(String name) throws IOException {
    root = Path.of("target", "user projects", name).toAbsolutePath();
    Disk.deleteTree(root);
    Files.createDirectories(root);
  }

  /** A copy of a sample, under a name of its own. */
  static Project sample(String sample, String name) throws IOException {
    return new Project(name).copy(Artifacts.CHECKOUT.resolve("samples").resolve(sample), "");
  }

  Path path(String file) {
    return root.resolve(file);
  }

  /** Copies a folder in, without the build output of any project in it. */
  Project copy(Path from, String to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).map(from::relativize).toList()) {
        if (StreamSupport.stream(file.spliterator(), false)
            .map(Path::toString)
            .noneMatch(BUILD_OUTPUT::contains)) {
          write(Path.of(to).resolve(file).toString(), Files.readString(from.resolve(file)));
        }
      }
    }
    return this;
  }

  Project write(String file, String text) throws IOException {
    Files.createDirectories(path(file).getParent());
    Files.writeString(path(file), text);
    return this;
  }

  String read(String file) throws IOException {
    return Files.readString(path(file));
  }

  Project edit(String file, String old, String replacement) throws IOException {
    assertThat(read(file)).contains(old);
    return write(file, read(file).replace(old, replacement));
  }

  /** Puts Error Prone and NullAway beside Antigen's processor, as the samples' own POMs do not. */
  Project linted() throws IOException {
    String checkout = Files.readString(Artifacts.CHECKOUT.resolve("pom.xml"));
    Matcher compiler =
        Pattern.compile("<showWarnings>.*?(?=</annotationProcessorPaths>)", Pattern.DOTALL)
            .matcher(checkout);
    assertThat(compiler.find()).isTrue();
    String arguments =
        "<compilerArgs><arg>-XDcompilePolicy=simple</arg><arg>--should-stop=ifError=FLOW</arg>"
            + "<arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-test-sources/.* -XepOpt:NullAway:OnlyNullMarked=true"
            + " -XepOpt:NullAway:ExcludedClassAnnotations=org.springframework.boot.test.context.SpringBootTest"
            + " -XepOpt:NullAway:CustomInitializerAnnotations=org.junit.jupiter.api.BeforeAll</arg></compilerArgs>";
    return edit(
        "pom.xml",
        "<annotationProcessorPaths>",
        arguments
            + compiler
                .group()
                .replace("${error-prone.version}", System.getProperty("error-prone.version"))
                .replace("${auto-service.version}", "1.1.1"));
  }

  /** A second JDK, if the build was told of one. */
  static Optional<Path> otherJdk() {
    return Optional.of(System.getProperty("other.jdk", ""))
        .filter(home -> !home.isEmpty())
        .map(Path::of);
  }

  Project withJdk(Path home) {
    environment.put("JAVA_HOME", home.toString());
    return this;
  }

  Project with(Map<String, String> variables) {
    environment.putAll(variables);
    return this;
  }

  /**
   * Gives it an {@code mvnw} that finds this checkout's jars, and notes its arguments in "asked".
   */
  Project withWrapper() throws IOException {
    String[] maven = mavenCommand();
    write(".mvn/maven.config", String.join("\n", List.of(maven).subList(1, maven.length)));
    write("mvnw", "#!/bin/sh\necho \"$@\" >> asked\nexec '" + maven[0] + "' \"$@\"\n");
    assertThat(path("mvnw").toFile().setExecutable(true)).isTrue();
    return this;
  }

  /** Runs a command of the executable jar. */
  Build antigen(String... arguments) throws IOException {
    Stream<String> command =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-jar",
            JAR.toString());
    return run(Stream.concat(command, Stream.of(arguments)).toArray(String[]::new));
  }

  /** Runs lines of the manual in a shell. */
  Build type(String script) throws IOException {
    return run(shell(script));
  }

  /** A shell in which {@code mvn}, {@code java} and the paths to antigen.jar are this build's. */
  String[] shell(String script) throws IOException {
    for (String place : List.of("antigen.jar", "antigen-generator/target/antigen.jar")) {
      if (!Files.exists(path(place))) {
        Files.createDirectories(path(place).getParent());
        Files.createSymbolicLink(path(place), JAR);
      }
    }
    String maven =
        Stream.of(mavenCommand())
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    String programs = "set -e\nPATH=\"$JAVA_HOME/bin:$PATH\"\nmvn() { " + maven + " \"$@\"; }\n";
    return new String[] {"sh", "-c", programs + script};
  }

  Build maven(String... arguments) throws IOException {
    return run(mavenCommand(arguments));
  }

  static String[] mavenCommand(String... arguments) {
    Stream<String> command =
        Stream.of(
            Artifacts.CHECKOUT.resolve("mvnw").toString(),
            "-B",
            "-ntp",
            "-Dantigen.version=" + Artifacts.VERSION,
            "-Dmaven.repo.local=" + System.getProperty("user.repository"),
            "-Dmaven.repo.local.tail=" + Artifacts.REPOSITORY);
    return Stream.concat(command, Stream.of(arguments)).toArray(String[]::new);
  }

  Build run(String... command) throws IOException {
    try (Started started = start(command)) {
      return started.finish();
    }
  }

  Started start(String... command) throws IOException {
    Path log = Files.createTempFile(root, "build", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(environment);
    return new Started(builder.start(), log);
  }

  Report report() throws IOException {
    return report("target/antigen");
  }

  Report report(String folder) throws IOException {
    return Report.of(read(folder + "/fault_simulation_report.json"));
  }
}
