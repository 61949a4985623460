package io.antigen.generator.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Antigen's entries in a Gradle script. They go at its end, as blocks that add to earlier ones. */
record Gradle(Path file, String version) implements BuildTool {
  private static final String RUNTIME = "antigen-runtime";
  private static final String PROCESSOR = "antigen-processor";
  private static final String LAUNCHER = "junit-platform-launcher";

  /** Quoted text comes first, as a glob or a URL in it can look like a comment. */
  private static final Pattern TEXT_OR_COMMENT =
      Pattern.compile("(\"[^\"\n]*+\"|'[^'\n]*+')|//[^\n]*+|(?s:/\\*.*?\\*/)");

  private static final String REPOSITORY =
      """
      repositories {
          mavenLocal { content { includeGroup("io.antigen") } }
      }
      """;

  private static final String TEST_TASKS =
      """
      // Gradle passes no -D option on to tests, and hides what they print.
      tasks.withType%s.configureEach {
          if (providers.systemProperty("runWithAntigen").getOrElse("false") != "false") {
              systemProperty("runWithAntigen", "true")
              systemProperties(providers.systemPropertiesPrefixedBy("antigen.").get())
              testLogging.showStandardStreams = true
              doNotTrackState("Antigen grades each time that it is asked to")
          }
      }
      """;

  private static final String COMPILE_TASKS =
      """
      // With a processor at work, javac warns of each annotation that none claims, such as @Test.
      tasks.withType%s.configureEach {
          options.compilerArgs.add("%s")
      }
      """;

  @Override
  public String entries() {
    return missingFrom("plugins {\nrepositories {\nuseJUnitPlatform").strip();
  }

  @Override
  public String command() {
    return (Files.exists(file.resolveSibling("gradlew")) ? "./gradlew" : "gradle")
        + " test -DrunWithAntigen=true";
  }

  @Override
  public Amendment amend(String text) {
    String code = TEXT_OR_COMMENT.matcher(text).replaceAll("$1");
    String missing = missingFrom(code);
    if (!missing.isEmpty()
        && !Files.isDirectory(file.resolveSibling("src/test"))
        && !has(code, "^(plugins\\s*\\{[^}]*|apply.*)\\bjava\\b")) {
      return new Amendment.ByHand(
          "it has no src/test and no java plugin (name a subproject with --project)");
    }
    List<String> notes = new ArrayList<>();
    if (!code.contains("useJUnitPlatform") && !code.contains("useJUnitJupiter")) {
      notes.add(
          Setup.NEEDS_PLATFORM
              + " The test task needs useJUnitPlatform(), and org.junit.platform:"
              + LAUNCHER
              + " as testRuntimeOnly.");
    }
    if (lacksRepository(code) && !hasRepositories(code)) {
      notes.add("Add mavenLocal() where this build declares its repositories.");
    }
    if (code.contains("-Werror")) {
      Lint.advice(code + missing).ifPresent(notes::add);
    }
    if (missing.isEmpty()) {
      return new Amendment.Made(text, notes);
    }
    String added = (text.endsWith("\n") ? "\n" : "\n\n") + "// Antigen\n" + missing;
    return new Amendment.Made(
        text + (text.contains("\r\n") ? added.replace("\n", "\r\n") : added), notes);
  }

  private String missingFrom(String code) {
    boolean isKotlin = file.toString().endsWith(".kts");
    // Kotlin knows a configuration by name only if a plugins block made it.
    String line =
        isKotlin && !has(code, "^plugins\\s*\\{") ? "    \"%s\"(\"%s\")\n" : "    %s(\"%s\")\n";
    StringBuilder dependencies = new StringBuilder();
    if (!code.contains(RUNTIME)) {
      dependencies.append(
          line.formatted("testImplementation", "io.antigen:" + RUNTIME + ":" + version));
    }
    if (!code.contains(PROCESSOR)) {
      dependencies.append(
          line.formatted("testAnnotationProcessor", "io.antigen:" + PROCESSOR + ":" + version));
    }
    if (code.contains("useJUnitPlatform") && !has(code, "junit.platform.launcher")) {
      dependencies.append(line.formatted("testRuntimeOnly", "org.junit.platform:" + LAUNCHER));
    }
    List<String> blocks = new ArrayList<>();
    if (lacksRepository(code) && hasRepositories(code)) {
      blocks.add(REPOSITORY);
    }
    if (!dependencies.isEmpty()) {
      blocks.add("dependencies {\n" + dependencies + "}\n");
    }
    if (!code.contains("runWithAntigen")) {
      blocks.add(TEST_TASKS.formatted(isKotlin ? "<Test>()" : "(Test)"));
    }
    if (code.contains("-Werror") && Lint.needsOff(code)) {
      blocks.add(COMPILE_TASKS.formatted(isKotlin ? "<JavaCompile>()" : "(JavaCompile)", Lint.OFF));
    }
    return String.join("\n", blocks);
  }

  /** A script that has another version of Antigen gets that from somewhere else. */
  private boolean lacksRepository(String code) {
    return version.endsWith("-SNAPSHOT")
        && !code.contains("mavenLocal")
        && (code.contains(version) || !code.contains(RUNTIME) || !code.contains(PROCESSOR));
  }

  /** In a script that has none, a repository would hide all those of the settings file. */
  private static boolean hasRepositories(String code) {
    return has(code, "^repositories\\b");
  }

  private static boolean has(String code, String regex) {
    return Pattern.compile(regex, Pattern.MULTILINE).matcher(code.replace("\uFEFF", "")).find();
  }
}
