package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.builds.Project.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

class OrdersSampleIT {
  static final List<String> GAPS =
      List.of(
          "GET /api/orders/{id} positive_quantities",
          "GET /api/orders/{id} positive_total",
          "POST /api/orders/{id}/payment paid_after_placing");

  private static final String RULES = RESOURCES + "simulation/invariants/orders.yml";
  private static final String ONE_RULE =
      "invariants: {'/orders/{id}': {GET: {invariants: [{name: open, field: status, %s: OPEN}]}}}";

  @Test
  void gradesTheSampleAndTheReadmesFixClosesItsGap() throws IOException {
    Project project = Project.sample("orders", "orders");
    Build build = project.maven("test", GRADE).passed();

    Report report = project.report();
    assertThat(report.rules("gap")).isEqualTo(GAPS);
    assertThat(report.rules("guarded")).hasSize(8);
    assertThat(report.json().findValuesAsText("mapping"))
        .isNotEmpty()
        .allSatisfy(mapping -> assertThat(project.path("target/test-classes/" + mapping)).exists());
    assertThat(project.read("target/antigen/antigen_report.html"))
        .contains("positive_total", "ReadingTest.readsAnOrder");
    assertThat(build.output())
        .contains("Tests run: 5, Failures: 0")
        .containsPattern("Test +Caught +Total +Escaped");

    String readme = Files.readString(Artifacts.CHECKOUT.resolve("README.md"));
    assertThat(build.output().lines().toList()).containsSequence(block(readme, "text"));
    List<String> fix = block(readme, "diff");
    project.edit(
        "src/test/java/com/example/orders/ReadingTest.java",
        fix.get(0).substring(1).strip(),
        fix.get(1).substring(1).strip());
    project.maven("test", GRADE).passed();
    assertThat(project.report().rules("gap")).containsExactly(GAPS.get(0), GAPS.get(2));
  }

  private static List<String> block(String markdown, String language) {
    return markdown
        .lines()
        .dropWhile(line -> !line.equals("```" + language))
        .skip(1)
        .takeWhile(line -> !line.equals("```"))
        .toList();
  }

  @Test
  void doesNothingUntilAskedAndThenGradesTheRulesAsTheyAreNow() throws IOException {
    Project project = Project.sample("orders", "edited rules");
    assertThat(project.maven("test").passed().output()).doesNotContain("Antigen");
    assertThat(project.path("target/antigen")).doesNotExist();

    Files.delete(project.path(RULES));
    String renamed = RESOURCES + "simulation/invariants/more/new.yaml";
    project.write(renamed, ONE_RULE.formatted("equal"));
    Build mistaken = project.maven("test", GRADE);
    assertThat(mistaken.exitCode()).isNotZero();
    assertThat(mistaken.output()).contains("new.yaml:1:", "Did you mean 'equals'?");

    project
        .write(renamed, ONE_RULE.formatted("equals"))
        .write(RESOURCES + "antigen.properties", "antigen.reportDir=target/moved");
    project.maven("test", GRADE).passed();
    assertThat(project.report("target/moved").statuses())
        .isEqualTo(Map.of("GET /api/orders/{id} open", "gap"));

    project.edit(
        "src/test/java/com/example/orders/ReadingTest.java",
        "\"customer\", equalTo(\"ACME\")",
        "\"status\", equalTo(\"OPEN\")");
    project.maven("test", GRADE).passed();
    assertThat(project.report("target/moved").statuses())
        .isEqualTo(Map.of("GET /api/orders/{id} open", "guarded"));
  }

  @Test
  void withoutTheProcessorItSaysWhatToAdd() throws IOException {
    String old = "target/antigen/antigen_report.html";
    Project project = Project.sample("orders", "no processor").write(old, "an earlier run's");
    Build build = project.maven("test", GRADE, "-Dmaven.compiler.proc=none");
    assertThat(project.path(old)).doesNotExist();
    assertThat(build.exitCode()).isNotZero();
    assertThat(build.output())
        .contains("the annotation processor did not run", "annotationProcessorPaths")
        .doesNotContain("\tat ");
  }

  @Test
  void theRuntimeBringsNoClassOutsideItsOwnPackages() throws IOException {
    Path jar =
        Artifacts.REPOSITORY.resolve(
            "io/antigen/antigen-runtime/%1$s/antigen-runtime-%1$s.jar"
                .formatted(Artifacts.VERSION));
    try (JarFile file = new JarFile(jar.toFile())) {
      assertThat(
              file.stream()
                  .filter(entry -> !entry.isDirectory())
                  .map(JarEntry::getName)
                  .filter(name -> !name.contains("io/antigen/") && !name.contains("io.antigen")))
          .isSubsetOf(
              "META-INF/services/org.junit.platform.launcher.TestExecutionListener",
              "META-INF/services/org.junit.platform.launcher.LauncherSessionListener",
              "META-INF/services/org.junit.platform.launcher.PostDiscoveryFilter",
              "META-INF/spring/org.springframework.boot.autoconfigure.AutoConfiguration.imports");
    }
  }
}
