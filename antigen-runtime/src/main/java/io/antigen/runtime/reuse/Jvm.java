package io.antigen.runtime.reuse;

import io.antigen.runtime.code.ProjectCode;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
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
          "sun\\.java\\.command|java\\.(class\\.path|io\\.tmpdir)|(surefire|org\\.gradle|idea)\\..*|style\\.color|test|groups|excludedGroups|antigen\\.(?!secrets|tls|header|value|baseUrl).*");
  private static final Pattern PASSING_VARIABLE =
      Pattern.compile(
          "_|(OLD)?PWD|SHLVL|HOSTNAME|COLUMNS|LINES|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|MAVEN_(CMD_LINE_ARGS|PROJECTBASEDIR)|EXECUTOR_NUMBER|(JAVA_MAIN_CLASS|APP_NAME)_\\d+"
              + "|(GITHUB|RUNNER|ACTIONS|GITLAB|BUILDKITE|CIRCLE|JENKINS|HUDSON|TRAVIS|BITBUCKET|SSH|TERM|TMUX|XDG|SYSTEMD)_.*|GIT_(COMMIT|BRANCH|PREVIOUS_.*)"
              + "|CI_(JOB|PIPELINE|COMMIT|RUNNER|MERGE_REQUEST|CONCURRENT|NODE|REGISTRY|REPOSITORY|DEPENDENCY)_.*|RUN_\\w*DISPLAY_URL|AGENT_(ID|NAME|MACHINENAME)"
              + "|BUILD_(ID|NUMBER|TAG|URL|DISPLAY_NAME|CONTAINERID|(BUILD|SOURCE)[A-Z]+)|SYSTEM_((JOB|TASK|PLAN|TIMELINE|PULLREQUEST)\\w+|ACCESSTOKEN)");

  /** A shorter name turns up in any code. */
  private static final int SHORTEST_NAME = 7;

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

  /**
   * Adds the settings. One that the project's {@code code} names counts even if it is a build's
   * own.
   */
  void addTo(Digest digest, String code) {
    BiConsumer<Map<String, String>, Predicate<String>> add =
        (values, isPassing) ->
            values.forEach(
                (name, value) -> {
                  if (!isPassing.test(name)
                      || (name.length() >= SHORTEST_NAME && code.contains(name))) {
                    digest.add(name, value.replace(folder.toString(), ""));
                  }
                });
    add.accept(properties, this::isPassing);
    add.accept(environment, PASSING_VARIABLE.asMatchPredicate());
    digest.add(
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .filter(argument -> !argument.startsWith("-D"))
            .toList()
            .toString()
            .replace(folder.toString(), ""));
  }

  /** Maven repeats each variable as a property. */
  private boolean isPassing(String property) {
    return PASSING_PROPERTY.matcher(property).matches()
        || (property.startsWith("env.")
            && environment.containsKey(property.substring("env.".length())));
  }

  /** The values of the user's own properties, and of the variables among some {@code names}. */
  Stream<String> givenValues(Set<String> names) {
    return Stream.concat(
            properties.entrySet().stream()
                .filter(
                    entry ->
                        !isPassing(entry.getKey()) && !OF_TOOLS.matcher(entry.getKey()).matches()),
            environment.entrySet().stream().filter(entry -> names.contains(entry.getKey())))
        .map(Map.Entry::getValue);
  }
}
