package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.traffic.Recording;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds out whether a build may run some of its tests in other JVMs. No build tool says so
 * outright, so in doubt the answer is that it may.
 */
public final class Forks {
  private static final String SEVERAL =
      "The build runs its tests in several JVMs, and none knows that it is the last.";
  private static final String IF_ALONE =
      " If this JVM has the whole suite, pass -D" + Config.DEFER_GATE + "=false.";
  private static final Pattern BOOTER =
      Pattern.compile(
          "(?s).*?(?:\\.jar|ForkedBooter) (.+) \\S+-jvmRun\\d+ (surefire\\S*tmp)( .*)?");
  private static final Pattern FOR_FAILSAFE =
      Pattern.compile("(.*\\.)?(IT[^.]*|[^.]*IT|[^.]*ITCase)");
  private static final Pattern PAST_TESTS =
      Pattern.compile("(^|\\s)(verify|install|deploy|\\S*integration-test)(\\s|$)");

  private static final Set<String> OFFERED = ConcurrentHashMap.newKeySet();

  private Forks() {}

  /** Notes a class that the build tool has asked this JVM to look for tests in. */
  public static void offered(String className) {
    OFFERED.add(className);
  }

  /** Why other JVMs may have results yet to add, if they may. */
  static Optional<String> others(Generated generated, Recording recording) {
    Config config = generated.catalogue().config();
    if (config.property(Config.DEFER_GATE).isPresent()) {
      return config.isOn(Config.DEFER_GATE)
          ? Optional.of(Config.DEFER_GATE + " is set.")
          : Optional.empty();
    }
    if (System.getProperty(BuildId.PROPERTY) != null) {
      return Optional.of(
          BuildId.PROPERTY + " is set, so other JVMs may add to this report." + IF_ALONE);
    }
    try {
      if (System.getProperty("org.gradle.test.worker") != null) {
        return underGradle(generated);
      }
      String command = System.getProperty("sun.java.command", "");
      return command.contains("surefirebooter") || command.contains("ForkedBooter")
          ? underMaven(command, generated, recording)
          : Optional.empty();
    } catch (IOException e) {
      return Optional.of(
          "Antigen cannot tell whether the build has other test JVMs (" + e + ")." + IF_ALONE);
    }
  }

  /** Gradle deals every compiled class out among its forks, whether or not it has tests. */
  private static Optional<String> underGradle(Generated generated) throws IOException {
    return OFFERED.containsAll(compiledClasses(generated))
        ? Optional.empty()
        : Optional.of(
            "Gradle gave this JVM only some of the test classes, because of forks or a filter."
                + IF_ALONE);
  }

  /**
   * Surefire's file of settings for a fork names one class, or none yet, if it is one of several.
   */
  private static Optional<String> underMaven(
      String command, Generated generated, Recording recording) throws IOException {
    Matcher booter = BOOTER.matcher(command);
    if (!booter.matches()) {
      return Optional.of(
          "Antigen cannot tell whether this version of Surefire has other forks." + IF_ALONE);
    }
    Properties settings = new Properties();
    try (InputStream in = Files.newInputStream(Path.of(booter.group(1), booter.group(2)))) {
      settings.load(in);
    }
    if (settings.containsKey("forkTestSet")
        || Boolean.parseBoolean(settings.getProperty("preferTestsFromInStream"))) {
      return Optional.of(SEVERAL);
    }
    boolean failsafeFollows =
        PAST_TESTS.matcher(System.getenv().getOrDefault("MAVEN_CMD_LINE_ARGS", "verify")).find()
            && recording.topClasses().stream()
                .map(type -> type.name().className())
                .noneMatch(FOR_FAILSAFE.asMatchPredicate())
            && compiledClasses(generated).stream()
                .filter(FOR_FAILSAFE.asMatchPredicate())
                .anyMatch(Forks::isConcrete)
            && runsFailsafe();
    return failsafeFollows
        ? Optional.of(
            "Failsafe has yet to run the integration tests, and applies the gate if it has one fork."
                + IF_ALONE)
        : Optional.empty();
  }

  private static boolean isConcrete(String className) {
    try {
      return !Modifier.isAbstract(
          Class.forName(className, false, Forks.class.getClassLoader()).getModifiers());
    } catch (ClassNotFoundException | LinkageError cannotRun) {
      return false;
    }
  }

  /**
   * Whether a POM here or above turns it on. In doubt it does not, or nobody would apply the gate.
   */
  private static boolean runsFailsafe() throws IOException {
    boolean namesProfiles =
        System.getenv()
            .getOrDefault("MAVEN_CMD_LINE_ARGS", "")
            .matches("(?s)(.*\\s)?(-P|--activate-profiles).*");
    String idle =
        "(?s)<!--.*?-->|<pluginManagement>.*?</pluginManagement>"
            + (namesProfiles ? "" : "|<profiles>.*?</profiles>");
    for (Path folder = Path.of("").toAbsolutePath();
        folder != null && Files.exists(folder.resolve("pom.xml"));
        folder = folder.getParent()) {
      if (Files.readString(folder.resolve("pom.xml"), StandardCharsets.ISO_8859_1)
          .replaceAll(idle, "")
          .contains("maven-failsafe-plugin")) {
        return !Config.meansOn(System.getProperty("skipITs"));
      }
    }
    return false;
  }

  /** The user's outermost classes among the compiled tests. */
  private static List<String> compiledClasses(Generated generated) throws IOException {
    Path root = generated.classOutput();
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(
              name -> name.matches("[^$-]+\\.class") && !name.startsWith(Catalogue.PACKAGE + "."))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .toList();
    }
  }
}
