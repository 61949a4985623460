package io.antigen.runtime.catalogue;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.suite.TestName;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The processor's output.
 *
 * @param classOutput the folder of the compiled tests, or the jar
 */
public record Generated(Catalogue catalogue, Path classOutput) {
  /** Loads the catalogue, after compiling it again if its sources have changed since. */
  public static Generated load() {
    ClassLoader loader = Generated.class.getClassLoader();
    URL stamp = loader.getResource(Stamp.RESOURCE);
    if (stamp == null) {
      throw new SetUpException(
          "No rules were compiled, so the annotation processor did not run. Put io.antigen:antigen-processor on the test"
              + " compiler's processor path (annotationProcessorPaths of maven-compiler-plugin 3.5 or later, or Gradle's testAnnotationProcessor), and run a clean build.");
    }
    try {
      Path classOutput = Path.of("").toAbsolutePath();
      if (stamp.getProtocol().equals("file")) {
        classOutput =
            Path.of(stamp.toURI())
                .resolve("../".repeat(Path.of(Stamp.RESOURCE).getNameCount()))
                .normalize();
        refresh(classOutput);
      }
      return in(classOutput);
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new SetUpException(
          "The compiled rules cannot be loaded (" + e + "). Run a clean build.");
    }
  }

  /** Loads the catalogue as it is, from a folder that is on this class's own classpath. */
  public static Generated in(Path classOutput) throws ReflectiveOperationException {
    Class<?> type = new FreshLoader().loadClass(Catalogue.PACKAGE + "." + Catalogue.CLASS_NAME);
    return new Generated((Catalogue) type.getConstructor().newInstance(), classOutput);
  }

  /** Forks of one build start together, so one compiles and the others wait for it. */
  private static void refresh(Path classOutput) throws IOException {
    if (Stamp.read(classOutput).isCurrent()) {
      return;
    }
    Path lockFile = classOutput.resolveSibling("antigen.lock");
    try (FileChannel channel =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      FileLock unused = channel.lock();
      Stamp stamp = Stamp.read(classOutput);
      if (!stamp.isCurrent()) {
        new Recompilation(stamp, classOutput).run();
      }
    }
  }

  /** Where saved recordings are kept, among the user's sources. */
  public Path recordingsFolder() throws IOException {
    return Stamp.read(classOutput).folder().resolve("recordings");
  }

  /** The command that records a test's class again. */
  public String recordCommand(TestName test) {
    return (buildFolder().endsWith("build") ? "gradle test --tests " : "mvn test -Dtest=")
        + test.className()
        + " -DrunWithAntigen=true -D"
        + Config.SAVE_RECORDINGS
        + "=true";
  }

  /** The build tool's own output folder: {@code target} or {@code build}. */
  public Path buildFolder() {
    return Stream.iterate(classOutput, Objects::nonNull, Path::getParent)
        .limit(4)
        .filter(folder -> folder.endsWith("target") || folder.endsWith("build"))
        .findFirst()
        .orElseGet(
            () -> Path.of(Files.exists(Path.of("pom.xml")) ? "target" : "build").toAbsolutePath());
  }
}
