package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.antigen.builds.Project.Build;
import io.antigen.generator.system.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The builds and frameworks that suites live in. */
class BuildsIT {
  @Test
  void gradleMergesItsForksAndTheNextBuildStartsAfresh() throws IOException {
    Optional<Program> gradle = Program.onPath("gradle", System.getenv());
    assumeTrue(gradle.isPresent(), "Skipped: there is no gradle on the PATH");
    Project project = new Project("gradle");
    for (String sample : List.of("gradle", "orders")) {
      project.copy(Artifacts.CHECKOUT.resolve("samples").resolve(sample), sample);
    }

    project.edit(
        "gradle/build.gradle", "useJUnitPlatform()", "useJUnitPlatform(); maxParallelForks = 2");
    project.write("gradle/" + RESOURCES + "simulation/config.yml", "gate: {min_detection_rate: 1}");
    List<String> command =
        List.of(
            gradle.get().toString(),
            "--no-daemon",
            "--console=plain",
            "-p",
            "gradle",
            "-PantigenVersion=" + Artifacts.VERSION,
            "-Dmaven.repo.local=" + Artifacts.REPOSITORY,
            GRADE,
            "test");

    Build build = project.run(command.toArray(String[]::new)).passed();
    assertThat(build.output())
        .contains("GAP  GET /api/orders  positive_total", "2 test JVMs so far", "GATE NOT APPLIED");
    assertThat(project.report("gradle/build/antigen").statuses())
        .isEqualTo(
            Map.of(
                "GET /api/orders known_status",
                "guarded",
                "GET /api/orders positive_total",
                "gap",
                "GET /api/orders/{id} has_customer",
                "guarded"));

    project.edit(
        "gradle/" + RESOURCES + "simulation/invariants/orders.yml", "positive_total", "renamed");
    project
        .run(
            Stream.concat(command.stream(), Stream.of("--tests", "ListingTest"))
                .toArray(String[]::new))
        .passed();
    assertThat(project.report("gradle/build/antigen").statuses())
        .isEqualTo(
            Map.of(
                "GET /api/orders known_status",
                "guarded",
                "GET /api/orders renamed",
                "gap",
                "GET /api/orders/{id} has_customer",
                "not_reached"));

    // With no filter, Gradle has loaded the old rules' classes before they are compiled again.
    project
        .edit("gradle/build.gradle", "; maxParallelForks = 2", "")
        .edit("gradle/" + RESOURCES + "simulation/invariants/orders.yml", "renamed", "latest");
    Build gated = project.run(command.toArray(String[]::new));
    assertThat(gated.exitCode()).isNotZero();
    assertThat(gated.output())
        .contains("Antigen's gate failed. The detection rate is", "GAP  GET /api/orders  latest")
        .doesNotContain("\tat ", "    at ", "Antigen: warning");
  }

  @Test
  void aProjectOnTheModulePathIsGradedOnItsLatestRules() throws IOException {
    Project project =
        Project.sample("orders", "module path")
            .write(
                "src/main/java/module-info.java",
                "open module orders { requires com.fasterxml.jackson.databind; requires jdk.httpserver; requires static org.jspecify; }")
            .edit(
                "pom.xml",
                "<version>3.5.4</version>",
                "<version>3.5.4</version><configuration><includes><include>**/*.java</include></includes></configuration>");
    project.maven("test", GRADE).passed();
    assertThat(project.report().rules("gap")).isEqualTo(OrdersSampleIT.GAPS);

    project
        .edit(RESOURCES + "simulation/invariants/orders.yml", "paid_after_placing", "renamed")
        .maven("test", GRADE)
        .passed();
    assertThat(project.report().rules("gap")).contains("POST /api/orders/{id}/payment renamed");
  }

  @Test
  void anApiThatIsDownIsNamedAsTheCause() throws IOException {
    Project project =
        new Project("API down")
            .write("pom.xml", Files.readString(Path.of("src/test/projects/habits/pom.xml")))
            .write(
                "src/test/java/DownTest.java",
                "class DownTest { @org.junit.jupiter.api.Test void reads() { io.restassured.RestAssured.get(System.getProperty(\"api\")); } }");
    String url;
    try (HabitsApi api = new HabitsApi(project.path("row-"))) {
      url = api.url();
    }

    assertThat(project.maven("test", GRADE, "-Dapi=" + url).output())
        .contains("the API refused every connection");
  }

  @Test
  void springBootIsReplayedSealedAndLiveOnItsRandomPort() throws IOException {
    Project project = Project.sample("spring-boot", "spring-boot").linted();
    project.maven("test", GRADE).passed();
    assertThat(project.report().rules("guarded"))
        .containsExactly(
            "GET /books/{id} has_title",
            "POST /books copies_not_negative",
            "POST /books/{id}/loans copies_not_negative");
    assertThat(project.report().rules("gap"))
        .containsExactly("GET /books/{id} copies_not_negative", "POST /books/{id}/loans has_title");
    assertThat(project.report().json().findValuesAsText("verdict")).doesNotContain("inconclusive");
  }

  @Test
  void quarkusIsReplayedInTheApplicationThatIsRunning() throws IOException {
    Project project =
        new Project("quarkus").copy(Path.of("src/test/projects/quarkus"), "").linted();
    project.maven("test", GRADE).passed();
    assertThat(project.report().statuses())
        .isEqualTo(Map.of("GET /stock counted", "guarded", "GET /stock named", "gap"));
    assertThat(project.report().json().findValuesAsText("verdict")).doesNotContain("inconclusive");
    assertThat(project.read("target/starts").lines()).hasSize(1);
  }

  @Test
  void eachModuleGetsItsOwnReportAndLombokStillWorks() throws IOException {
    Project project = new Project("modules");
    String lombok =
        "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.48</version>";
    for (String module : List.of("one", "two")) {
      project
          .copy(Artifacts.CHECKOUT.resolve("samples/orders"), module)
          .edit(module + "/pom.xml", "<artifactId>orders<", "<artifactId>" + module + "<");
    }
    project
        .write(
            "pom.xml",
            "<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>all</artifactId><version>1</version>"
                + "<packaging>pom</packaging><modules><module>one</module><module>two</module></modules></project>")
        .edit(
            "one/pom.xml",
            "<annotationProcessorPaths>",
            "<annotationProcessorPaths><path>" + lombok + "</path>")
        .edit(
            "one/pom.xml",
            "</dependencies>",
            "<dependency>" + lombok + "</dependency></dependencies>")
        .write(
            "one/src/test/java/Bean.java",
            "@lombok.Value class Bean { int n; int twice() { return 2 * getN(); } }")
        .write(
            "two/" + RESOURCES + "simulation/config.yml", "exclusions: {endpoints: ['*/payment']}");
    project.maven("test", GRADE).passed();
    assertThat(project.report("one/target/antigen").rules("gap")).isEqualTo(OrdersSampleIT.GAPS);
    assertThat(project.report("two/target/antigen").rules("gap"))
        .isEqualTo(OrdersSampleIT.GAPS.subList(0, 2));
  }

  @Test
  void aLauncherThatAnIdeStartsGradesToo() throws IOException {
    Project project =
        Project.sample("orders", "ide")
            .copy(Artifacts.CHECKOUT.resolve("samples/gradle/src/test/java"), "src/test/java")
            .linted();
    project
        .edit(
            "pom.xml",
            "</dependencies>",
            "<dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><version>1.14.5</version></dependency></dependencies>")
        .copy(Path.of("src/test/java/ide"), "src/test/java/ide")
        .maven(
            "test-compile",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
            "-Dmdep.outputFile=target/classpath")
        .passed();
    String classPath =
        String.join(
            File.pathSeparator,
            "target/test-classes",
            "target/classes",
            project.read("target/classpath"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    assertThat(
            project
                .run(java, "-DrunWithAntigen", "-cp", classPath, "ide.Runner", "com.example.orders")
                .passed()
                .output())
        .containsOnlyOnce("The tests caught");
    assertThat(project.report().rules("gap")).isEqualTo(OrdersSampleIT.GAPS);
  }
}
