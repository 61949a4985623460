package io.antigen.generator.workbench;

import io.antigen.runtime.catalogue.SetUpException;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the project's test libraries. Its own classes and resources, rules included, stay out. */
public final class Classpath {
  private static final String ENGINE = "junit-platform-engine";
  private static final String LAUNCHER = "junit-platform-launcher";
  private static final List<String> NEEDED =
      List.of("rest-assured", "junit-jupiter-engine", ENGINE);

  private Classpath() {}

  /** The jars that this process was started with if they can run tests, or else the build's. */
  public static List<Path> of(Build build, Path scratch) throws IOException, InterruptedException {
    List<Path> own = own();
    List<Path> jars = missing(own).isEmpty() ? own : jars(split(build.classpath(scratch)));
    Optional<String> missing = missing(jars);
    if (missing.isPresent()) {
      throw new SetUpException(
          "The project's tests have no "
              + missing.get()
              + ". Add io.rest-assured:rest-assured and org.junit.jupiter:junit-jupiter to its test dependencies.");
    }
    return find(jars, LAUNCHER).isPresent()
        ? jars
        : Stream.concat(
                jars.stream(),
                Stream.of(launcher(find(jars, ENGINE).orElseThrow(), build, scratch)))
            .toList();
  }

  /** Under exec:java the classpath is a loader's, and the JVM's is Maven's. */
  private static List<Path> own() {
    return jars(
        Classpath.class.getClassLoader() instanceof URLClassLoader loader
            ? Stream.of(loader.getURLs()).map(Loaders::pathOf)
            : split(System.getProperty("java.class.path")));
  }

  private static Stream<Path> split(String classpath) {
    return Pattern.compile(File.pathSeparator).splitAsStream(classpath).map(Path::of);
  }

  private static List<Path> jars(Stream<Path> entries) {
    return entries
        .filter(Files::isRegularFile)
        .filter(file -> file.toString().endsWith(".jar"))
        .toList();
  }

  private static Optional<String> missing(List<Path> jars) {
    return NEEDED.stream().filter(artifact -> find(jars, artifact).isEmpty()).findFirst();
  }

  private static Optional<Path> find(List<Path> jars, String artifact) {
    return jars.stream()
        .filter(jar -> jar.getFileName().toString().matches(artifact + "-\\d.*"))
        .findFirst();
  }

  /**
   * Surefire brings its own launcher, so projects have none. It must be of the engine's version.
   */
  private static Path launcher(Path engine, Build build, Path scratch)
      throws IOException, InterruptedException {
    Path inRepository = Path.of(engine.toString().replace(ENGINE, LAUNCHER));
    if (Files.isRegularFile(inRepository)) {
      return inRepository;
    }
    if (build.isGradle()) {
      throw new SetUpException(
          "Add testRuntimeOnly 'org.junit.platform:" + LAUNCHER + "' to the build.");
    }
    String version = engine.getFileName().toString().replaceAll("^" + ENGINE + "-|\\.jar$", "");
    build.copy("org.junit.platform:" + LAUNCHER + ":" + version, scratch);
    return scratch.resolve(inRepository.getFileName());
  }
}
