package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Inputs;
import io.antigen.runtime.catalogue.Stamp;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildLayoutTest {
  private static final String RULE = "{name: old, field: id, equals: 1}";

  @TempDir Path root;

  @Test
  void aProjectWithNoFilesGetsAnEmptyCatalogueAndAStamp() throws Exception {
    UserProject project = new UserProject(root);

    assertThat(project.rules()).isEmpty();
    Stamp stamp = Stamp.read(project.classes());
    assertThat(stamp.folder()).isEqualTo(project.folder());
    assertThat(stamp.sourceOutput()).isEqualTo(project.sources());
    assertThat(stamp.otherInputs())
        .contains(
            project.folder().resolve(UserProject.SPEC),
            project.folder().resolve("generation/config.yml"));
    assertThat(stamp.hash()).isEqualTo(Stamp.hash(stamp.folder(), stamp.otherInputs()));
    assertThat(stamp.processorPath()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"target/classes", "build/classes/java/main", "out/production/shop", "bin/main"})
  void aMainCompileIsLeftAlone(String output) throws IOException {
    assertThat(
            new UserProject(root)
                .withRules(RULE)
                .compileTo(root.resolve(output), System.getProperty("java.class.path")))
        .isEmpty();
    assertThat(root.resolve(output).toFile().list()).containsExactly("shop");
  }

  @Test
  void aCompileWithoutTheRuntimeIsLeftAlone() throws IOException {
    UserProject project = new UserProject(root).withRules(RULE);

    assertThat(project.compileTo(project.classes(), project.classes().toString())).isEmpty();
    assertThat(project.classes().toFile().list()).containsExactly("shop");
  }

  @Test
  void aRemovedRuleLeavesNothingBehind() throws Exception {
    UserProject project = new UserProject(root).withRules(RULE);
    project.catalogue();

    assertThat(project.withRules(RULE.replace("old", "new")).rules())
        .containsExactly("GET /api/orders/{id} new: id equals 1");
    try (Stream<Path> files = Files.walk(root.resolve("target"))) {
      assertThat(files.map(root::relativize).map(Path::toString))
          .noneMatch(name -> name.contains("Old"));
    }
  }

  @Test
  void aFailedCompileLeavesNoStamp() throws Exception {
    UserProject project = new UserProject(root).withRules(RULE);
    project.catalogue();

    assertThat(project.withRules("{name: a}").compile()).hasSize(1);
    assertThat(project.classes().resolve(Stamp.RESOURCE)).doesNotExist();
  }

  @Test
  void copiedResourcesCountOnlyWhereTheUsualFolderIsNotInUse() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(
                "../../../../target/test-classes/antigen/" + RULES,
                UserProject.rulesOn("/a", RULE));
    assertThat(project.rules()).hasSize(1);
    assertThat(project.compile()).as("beside the first compile's mappings").isEmpty();

    Files.createDirectories(root.resolve("src/test/resources"));
    assertThat(project.rules()).isEmpty();
  }

  @Test
  void anEditDuringTheCompileSpoilsTheHash() throws IOException {
    UserProject project = new UserProject(root).withRules(RULE);
    Inputs inputs = new Inputs(project.folder(), new Diagnostics());
    project.withRules(RULE.replace("old", "new"));

    assertThat(inputs.hash()).isNotEqualTo(Stamp.hash(project.folder(), inputs.others()));
  }

  @Test
  void aMavenBuildThatWouldGradeWithoutThePlatformIsWarned() throws IOException {
    UserProject project = new UserProject(root);
    String withJupiter = System.getProperty("java.class.path");
    String junit4Alone =
        Stream.of(withJupiter.split(File.pathSeparator, -1))
            .filter(entry -> !entry.matches(".*junit-(jupiter|platform)[^/\\\\]*"))
            .collect(Collectors.joining(File.pathSeparator));
    Properties before = (Properties) System.getProperties().clone();
    try {
      System.setProperty("maven.home", root.toString());
      assertThat(project.compileTo(project.classes(), junit4Alone)).isEmpty();

      System.setProperty("runWithAntigen", "true");
      assertThat(project.compileTo(project.classes(), withJupiter)).isEmpty();
      assertThat(project.compileTo(project.classes(), junit4Alone))
          .singleElement()
          .asString()
          .startsWith("WARNING")
          .contains("junit-vintage-engine");
    } finally {
      System.setProperties(before);
    }
  }

  @Test
  void aMisplacedFileOutdatesTheStampAndARecordingDoesNot() throws Exception {
    UserProject project = new UserProject(root).withRules(RULE);
    project.catalogue();
    Stamp stamp = Stamp.read(project.classes());

    project.with("recordings/shop.OrdersTest.json", "{}").with("baseline.txt", "");
    assertThat(Stamp.hash(stamp.folder(), stamp.otherInputs())).isEqualTo(stamp.hash());
    project.with("config.yml", "gate: {min_detection_rate: 1}");
    assertThat(Stamp.hash(stamp.folder(), stamp.otherInputs())).isNotEqualTo(stamp.hash());
  }
}
