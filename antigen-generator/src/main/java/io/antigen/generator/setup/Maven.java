package io.antigen.generator.setup;

import static io.antigen.generator.setup.CompilerPlugin.LIST;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.catalogue.Stamp;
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
  private static final int MOST_PARENTS = 10;

  /** Libraries that javac finds on the classpath, until a POM lists its processors. */
  private static final Pattern OTHER_PROCESSOR =
      Pattern.compile(
          "lombok|value|auto-(value|service|factory)|dagger-compiler|.*-(processor|apt|jpamodelgen)");

  @Override
  public String entries() {
    return "<!-- In <dependencies>: -->\n%s\n\n<!-- In the <configuration> of %s, beside any other processors: -->\n%s"
        .formatted(dependency(RUNTIME), CompilerPlugin.NAME, Xml.wrap(LIST, path()))
        .replace("\t", "  ");
  }

  @Override
  public String command() {
    // Maven does not compile tests again for a new processor.
    Path classes = file.resolveSibling("target/test-classes");
    boolean isStale = Files.isDirectory(classes) && !Files.exists(classes.resolve(Stamp.RESOURCE));
    return "mvn " + (isStale ? "clean " : "") + "test -DrunWithAntigen=true";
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
    CompilerPlugin compiler = new CompilerPlugin(lineage);
    if (compiler.restrictsProcessors()) {
      return new Amendment.ByHand(
          "its compiler has <proc>none</proc> or names its <annotationProcessors>, which must allow io.antigen.processor.AntigenProcessor");
    }
    List<String> libraries = lineage.stream().flatMap(Maven::libraries).toList();
    String amended = text;
    List<String> notes = new ArrayList<>();
    // Antigen joins whichever way the build finds processors, so that none is turned off.
    if (compiler.lists().findAny().isPresent()
        || (libraries.stream().noneMatch(OTHER_PROCESSOR.asMatchPredicate())
            && compiler.proc().noneMatch("full"::equals))) {
      Optional<String> tooOld = compiler.tooOld();
      if (tooOld.isPresent()) {
        return new Amendment.ByHand(
            "its %s is %s, which ignores %s (raise it to %s or later, and run this again)"
                .formatted(CompilerPlugin.NAME, tooOld.get(), LIST, CompilerPlugin.OLDEST));
      }
      if (compiler.isLeftToMaven()) {
        amended = CompilerPlugin.pinnedIn(pom);
      }
      if (compiler.lists().noneMatch(Maven::hasProcessor)) {
        amended = withProcessorListed(parsed(amended), compiler, notes);
      }
    } else if (!libraries.contains(PROCESSOR)) {
      notes.add(
          "This build finds its annotation processors on the classpath, so Antigen's is a dependency too. JDK 23 and later need <proc>full</proc> for that.");
      amended = pom.adding("dependencies", dependency(PROCESSOR));
    }
    if (!libraries.contains(RUNTIME)) {
      amended = parsed(amended).adding("dependencies", dependency(RUNTIME));
    }
    if (compiler.failsOnWarnings()) {
      amended = CompilerPlugin.withoutLint(parsed(amended));
      Lint.advice(new CompilerPlugin(lineage(parsed(amended))).options()).ifPresent(notes::add);
    }
    if ((libraries.contains("junit") || libraries.contains("testng"))
        && libraries.stream()
            .noneMatch(library -> library.matches("junit-(jupiter|vintage).*|testng-engine"))) {
      notes.add(
          Setup.NEEDS_PLATFORM
              + " For JUnit 4, add the test dependency org.junit.vintage:junit-vintage-engine.");
    }
    return new Amendment.Made(amended, notes);
  }

  private static Xml parsed(String amended) {
    return Xml.parse(amended).orElseThrow();
  }

  private String withProcessorListed(Xml pom, CompilerPlugin compiler, List<String> notes) {
    Optional<Xml> own = new CompilerPlugin(List.of(pom)).lists().findFirst();
    if (own.isPresent()) {
      return own.get().adding("", path());
    }
    if (compiler.lists().findAny().isEmpty()) {
      notes.add(
          LIST
              + " turns off any annotation processor that is only on the classpath. None was found; if there is one, list it there too.");
    }
    if (compiler.isLeftToUnseenParent()) {
      notes.add(
          "%s needs %s %s or later. Its version is left to the parent POM; if that sets none, set one here."
              .formatted(LIST, CompilerPlugin.NAME, CompilerPlugin.OLDEST));
    }
    boolean hasParent = pom.all("parent").findAny().isPresent();
    return CompilerPlugin.adding(
        pom,
        "configuration",
        Xml.wrap(hasParent ? LIST + " combine.children=\"append\"" : LIST, path()));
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

  private static boolean hasProcessor(Xml list) {
    return list.children().stream().anyMatch(path -> path.text("artifactId").equals(PROCESSOR));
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
