package io.antigen.runtime.reuse;

import io.antigen.runtime.code.ProjectCode;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the test JVM was started with, apart from what changes from build to build. */
public record Jvm(
    Map<String, String> properties,
    Map<String, String> environment,
    List<Path> classpath,
    Path folder) {
  private static final Pattern PASSING_PROPERTY =
      Pattern.compile(
          "sun\\.java\\.command|java\\.(class\\.path|io\\.tmpdir)|(surefire|org\\.gradle|idea|env|style)\\..*|test|groups|excludedGroups|antigen\\.(?!secrets|tls|header|value|baseUrl).*");
  private static final Pattern PASSING_VARIABLE =
      Pattern.compile(
          "_|(OLD)?PWD|SHLVL|HOSTNAME|COLUMNS|LINES|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|MAVEN_CMD_LINE_ARGS|EXECUTOR_NUMBER"
              + "|(JAVA_MAIN_CLASS|APP_NAME|GITHUB|RUNNER|ACTIONS|CI|GITLAB|GIT|BUILD|BUILDKITE|CIRCLE|JENKINS|HUDSON|JOB|RUN|SSH|TERM|TMUX|XDG|SYSTEMD)_.*");

  /** These name folders of tools, and no data of the tests. */
  private static final Pattern OF_TOOLS =
      Pattern.compile(
          "(java|jdk|sun|user|maven|library|jansi|jna|file|path)\\..*|basedir|localRepository");

  /** As it is now. Tests set properties of their own, so this is asked before they run. */
  public static Jvm current() {
    Map<String, String> properties = new TreeMap<>();
    System.getProperties()
        .forEach((name, value) -> properties.put(String.valueOf(name), String.valueOf(value)));
    return new Jvm(
        properties,
        new TreeMap<>(System.getenv()),
        ProjectCode.classpath(),
        Path.of("").toAbsolutePath());
  }

  /** Adds the settings. One that the project's code names counts even if it changes each time. */
  void addTo(Digest digest, Set<String> named) {
    properties.forEach(
        (name, value) -> {
          if (!PASSING_PROPERTY.matcher(name).matches()
              || (name.contains(".") && named.contains(name))) {
            digest.add(name, value);
          }
        });
    environment.forEach(
        (name, value) -> {
          if (!PASSING_VARIABLE.matcher(name).matches()
              || (name.length() > 1 && named.contains(name))) {
            digest.add(name, value);
          }
        });
    digest.add(
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .filter(argument -> !argument.startsWith("-D"))
            .toList());
  }

  /** The values of the user's own properties. */
  Stream<String> givenValues() {
    return properties.entrySet().stream()
        .filter(
            entry ->
                !PASSING_PROPERTY.matcher(entry.getKey()).matches()
                    && !OF_TOOLS.matcher(entry.getKey()).matches())
        .map(Map.Entry::getValue);
  }
}
