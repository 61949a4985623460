package io.antigen.generator.setup;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a Maven build compiles its tests.
 *
 * @param lineage a POM, then those of its parents that are in the same checkout
 */
record CompilerPlugin(List<Xml> lineage) {
  static final String NAME = "maven-compiler-plugin";
  static final String LIST = "annotationProcessorPaths";

  /** The first version that knows the list. Maven 3.8 by itself takes 3.1. */
  static final String OLDEST = "3.5";

  private static final Pattern OLDER = Pattern.compile("(2|3\\.[0-4])([.-].*)?");
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

  /** The POM's text with a version that knows the list. */
  static String pinnedIn(Xml pom) {
    return adding(pom, "", "<version>3.14.0</version>");
  }

  /** The POM's text with more at a path in the plugin, which is declared if it was not. */
  static String adding(Xml pom, String path, String content) {
    String inside = path.isEmpty() ? content : Xml.wrap(path, content);
    return declarations(pom)
        .findFirst()
        .map(plugin -> plugin.adding(path, content))
        .orElseGet(
            () ->
                pom.adding(
                    "build/plugins",
                    Xml.wrap("plugin", "<artifactId>" + NAME + "</artifactId>\n" + inside)));
  }

  /** The POM's text with {@link Lint#OFF} in each of its own lists of arguments that needs it. */
  static String withoutLint(Xml pom) {
    return declarations(pom)
        .flatMap(plugin -> Stream.concat(Stream.of(plugin), plugin.all("executions/execution")))
        .flatMap(holder -> holder.all("configuration/compilerArgs"))
        .filter(arguments -> Lint.needsOff(arguments.texts().collect(Collectors.joining(" "))))
        .findFirst()
        .map(
            arguments ->
                withoutLint(
                    Xml.parse(arguments.adding("", "<arg>" + Lint.OFF + "</arg>")).orElseThrow()))
        .orElse(pom.document());
  }

  /** The version in force, if it is older than {@link #OLDEST}. */
  Optional<String> tooOld() {
    return versions(lineage).findFirst().map(this::expanded).filter(OLDER.asMatchPredicate());
  }

  boolean isLeftToMaven() {
    return namesNoVersion() && !hasUnseenParent();
  }

  boolean isLeftToUnseenParent() {
    return namesNoVersion() && hasUnseenParent();
  }

  private boolean namesNoVersion() {
    Stream<Xml> profiles = lineage.stream().flatMap(pom -> pom.all("profiles/profile"));
    return versions(Stream.concat(lineage.stream(), profiles).toList()).findAny().isEmpty();
  }

  private boolean hasUnseenParent() {
    return lineage.get(lineage.size() - 1).all("parent").findAny().isPresent();
  }

  /** The one that wins comes first: any that is declared beats any that is only managed. */
  private static Stream<String> versions(List<Xml> poms) {
    return Stream.of("build", "build/pluginManagement")
        .flatMap(section -> poms.stream().flatMap(pom -> declarations(pom, section)))
        .map(plugin -> plugin.text("version"))
        .filter(version -> !version.isEmpty());
  }

  Stream<Xml> lists() {
    return configurations().flatMap(configuration -> configuration.all(LIST));
  }

  Stream<String> proc() {
    return setting("proc");
  }

  boolean restrictsProcessors() {
    return proc().anyMatch("none"::equals)
        || configurations()
            .map(each -> each.text("annotationProcessors"))
            .anyMatch(names -> !names.isEmpty() && !names.contains("AntigenProcessor"));
  }

  boolean failsOnWarnings() {
    return options().contains("-Werror") || setting("failOnWarning").anyMatch("true"::equals);
  }

  /** All that its configurations say, as one text. */
  String options() {
    return expanded(configurations().flatMap(Xml::texts).collect(Collectors.joining(" ")));
  }

  private Stream<String> setting(String name) {
    return Stream.concat(
        configurations().map(each -> each.text(name)), property("maven.compiler." + name));
  }

  private Stream<String> property(String name) {
    return lineage.stream()
        .map(pom -> pom.text("properties/" + name))
        .filter(value -> !value.isEmpty());
  }

  private String expanded(String text) {
    return PROPERTY
        .matcher(text)
        .replaceAll(
            use ->
                Matcher.quoteReplacement(property(use.group(1)).findFirst().orElse(use.group())));
  }

  private Stream<Xml> configurations() {
    return lineage.stream().flatMap(CompilerPlugin::configurations);
  }

  /** The configurations under which tests compile, with the one that wins first. */
  private static Stream<Xml> configurations(Xml pom) {
    return Stream.concat(
            declarations(pom)
                .flatMap(compiler -> compiler.all("executions/execution"))
                .filter(
                    run ->
                        run.text("id").equals("default-testCompile")
                            || run.text("goals").contains("testCompile")),
            declarations(pom))
        .flatMap(holder -> holder.all("configuration"));
  }

  private static Stream<Xml> declarations(Xml pom) {
    return Stream.concat(declarations(pom, "build"), declarations(pom, "build/pluginManagement"));
  }

  private static Stream<Xml> declarations(Xml pom, String section) {
    return pom.all(section + "/plugins/plugin")
        .filter(plugin -> plugin.text("artifactId").equals(NAME));
  }
}
