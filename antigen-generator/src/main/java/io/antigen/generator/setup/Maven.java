package io.antigen.generator.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Antigen's entries in a POM. */
record Maven(Path file, String version) implements BuildTool {
  private static final String RUNTIME = "antigen-runtime";
  private static final String PROCESSOR = "antigen-processor";
  private static final String COMPILER = "maven-compiler-plugin";
  private static final String LIST = "annotationProcessorPaths";
  private static final int MOST_PARENTS = 10;

  /** Libraries that javac finds on the classpath, until a POM lists its processors. */
  private static final Pattern OTHER_PROCESSOR =
      Pattern.compile(
          "lombok|value|auto-(value|service|factory)|dagger-compiler|.*-(processor|apt|jpamodelgen)");

  @Override
  public String entries() {
    return "<!-- In <dependencies>: -->\n%s\n\n<!-- In the <configuration> of %s, beside any other processors: -->\n%s"
        .formatted(dependency(RUNTIME), COMPILER, Xml.wrap(LIST, path()))
        .replace("\t", "  ");
  }

  @Override
  public String command() {
    return "mvn test -DrunWithAntigen=true";
  }

  @Override
  public Amendment amend(String text) throws IOException {
    Xml pom = Xml.parse(text).filter(root -> root.name().equals("project")).orElse(null);
    if (pom == null) {
      return new Amendment.ByHand("it is not a well-formed POM");
    }
    if (pom.text("packaging").equals("pom")) {
      return new Amendment.ByHand(
          "it runs no tests itself (name one of its modules with --project)");
    }
    List<Xml> lineage = lineage(pom);
    if (lineage.stream().anyMatch(Maven::restrictsProcessors)) {
      return new Amendment.ByHand(
          "its compiler has <proc>none</proc> or names its <annotationProcessors>, which must allow io.antigen.processor.AntigenProcessor");
    }
    String amended = text;
    List<String> notes = new ArrayList<>();
    if (lineage.stream().flatMap(Maven::libraries).noneMatch(PROCESSOR::equals)
        && lineage.stream().flatMap(Maven::lists).noneMatch(Maven::hasProcessor)) {
      amended = withProcessor(pom, lineage, notes);
    }
    if (lineage.stream().flatMap(Maven::libraries).noneMatch(RUNTIME::equals)) {
      amended = Xml.parse(amended).orElseThrow().adding("dependencies", dependency(RUNTIME));
    }
    List<String> libraries = lineage.stream().flatMap(Maven::libraries).toList();
    if ((libraries.contains("junit") || libraries.contains("testng"))
        && libraries.stream()
            .noneMatch(library -> library.matches("junit-(jupiter|vintage).*|testng-engine"))) {
      notes.add(
          Setup.NEEDS_PLATFORM
              + " For JUnit 4, add the test dependency org.junit.vintage:junit-vintage-engine.");
    }
    return amended.equals(text) ? new Amendment.None() : new Amendment.Made(amended, notes);
  }

  /** Joins whichever way the build finds processors, so that none is turned off. */
  private String withProcessor(Xml pom, List<Xml> lineage, List<String> notes) {
    Optional<Xml> list = lists(pom).findFirst();
    if (list.isPresent()) {
      return list.get().adding("", path());
    }
    boolean inheritsList = lineage.stream().flatMap(Maven::lists).findAny().isPresent();
    if (!inheritsList
        && (lineage.stream().flatMap(Maven::libraries).anyMatch(OTHER_PROCESSOR.asMatchPredicate())
            || lineage.stream().anyMatch(each -> proc(each).anyMatch("full"::equals)))) {
      notes.add(
          "This build finds its annotation processors on the classpath, so Antigen's is a dependency too. JDK 23 and later need <proc>full</proc> for that.");
      return pom.adding("dependencies", dependency(PROCESSOR));
    }
    if (!inheritsList) {
      notes.add(
          LIST
              + " turns off any annotation processor that is only on the classpath. None was found; if there is one, list it there too.");
    }
    boolean hasParent = pom.all("parent").findAny().isPresent();
    String newList = Xml.wrap(hasParent ? LIST + " combine.children=\"append\"" : LIST, path());
    // Maven 3.8's own choice of compiler plugin is too old to know the list.
    String pinned = hasParent ? "" : "<version>3.14.0</version>\n";
    return compilers(pom)
        .findFirst()
        .map(compiler -> compiler.adding("configuration", newList))
        .orElseGet(
            () ->
                pom.adding(
                    "build/plugins",
                    Xml.wrap(
                        "plugin",
                        "<artifactId>"
                            + COMPILER
                            + "</artifactId>\n"
                            + pinned
                            + Xml.wrap("configuration", newList))));
  }

  /** The POM, then those of its parents that are in the same checkout. */
  private List<Xml> lineage(Xml pom) throws IOException {
    List<Xml> lineage = new ArrayList<>();
    Path at = file;
    for (Xml next = pom; next != null && lineage.size() < MOST_PARENTS; ) {
      lineage.add(next);
      String parent = next.text("parent/artifactId");
      String relative = next.text("parent/relativePath");
      at = at.resolveSibling(relative.isEmpty() ? ".." : relative);
      at = Files.isDirectory(at) ? at.resolve("pom.xml") : at;
      next =
          parent.isEmpty() || !Files.isRegularFile(at)
              ? null
              : Xml.parse(new String(Files.readAllBytes(at), UTF_8))
                  .filter(found -> found.text("artifactId").equals(parent))
                  .orElse(null);
    }
    return lineage;
  }

  private static Stream<String> libraries(Xml pom) {
    return pom.all("dependencies/dependency").map(dependency -> dependency.text("artifactId"));
  }

  private static Stream<Xml> compilers(Xml pom) {
    return Stream.concat(
            pom.all("build/plugins/plugin"), pom.all("build/pluginManagement/plugins/plugin"))
        .filter(plugin -> plugin.text("artifactId").equals(COMPILER));
  }

  /** The configurations under which tests compile, with the one that wins first. */
  private static Stream<Xml> configurations(Xml pom) {
    return Stream.concat(
            compilers(pom)
                .flatMap(compiler -> compiler.all("executions/execution"))
                .filter(
                    run ->
                        run.text("id").equals("default-testCompile")
                            || run.text("goals").contains("testCompile")),
            compilers(pom))
        .flatMap(holder -> holder.all("configuration"));
  }

  private static Stream<Xml> lists(Xml pom) {
    return configurations(pom).flatMap(configuration -> configuration.all(LIST));
  }

  private static boolean hasProcessor(Xml list) {
    return list.children().stream().anyMatch(path -> path.text("artifactId").equals(PROCESSOR));
  }

  private static Stream<String> proc(Xml pom) {
    return Stream.concat(
        configurations(pom).map(each -> each.text("proc")),
        Stream.of(pom.text("properties/maven.compiler.proc")));
  }

  private static boolean restrictsProcessors(Xml pom) {
    return proc(pom).anyMatch("none"::equals)
        || configurations(pom)
            .map(each -> each.text("annotationProcessors"))
            .anyMatch(names -> !names.isEmpty() && !names.contains("AntigenProcessor"));
  }

  private String dependency(String artifact) {
    return Xml.wrap("dependency", coordinates(artifact) + "\n<scope>test</scope>");
  }

  private String path() {
    return Xml.wrap("path", coordinates(PROCESSOR));
  }

  private String coordinates(String artifact) {
    return "<groupId>io.antigen</groupId>\n<artifactId>%s</artifactId>\n<version>%s</version>"
        .formatted(artifact, version);
  }
}
