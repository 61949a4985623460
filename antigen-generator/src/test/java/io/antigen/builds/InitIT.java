package io.antigen.builds;

import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import io.antigen.generator.system.Program;
import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Projects that know nothing of Antigen are graded after {@code antigen init}. */
class InitIT {
  private static final String BEAN =
      "@lombok.Value class Bean { int n; int twice() { return 2 * getN(); } }";

  private static void init(Project project, String command, String buildFile) throws IOException {
    project.type(command).passed();
    project.edit(buildFile, System.getProperty("antigen.version"), Artifacts.VERSION);
  }

  @Test
  void aMavenProjectWithLombokOnItsClasspath() throws IOException {
    Project project = Project.sample("orders", "init maven").write("src/test/java/Bean.java", BEAN);
    project.write(
        "pom.xml",
        project
            .read("pom.xml")
            .replaceFirst(
                "(?s)<!-- Antigen, 1 of 2.*?</dependency>",
                "<dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.48</version></dependency>")
            .replaceFirst(
                "(?s)<annotationProcessorPaths>.*?</annotationProcessorPaths>",
                "<proc>full</proc>"));
    Files.move(project.path(RESOURCES + "generation/api-specs.yaml"), project.path("openapi.yaml"));
    init(
        project,
        ManualCommand.ALIAS.text() + "\n" + ManualCommand.INIT_WITH_SPEC.text(),
        "pom.xml");
    project.type(ManualCommand.GRADE.text()).passed();
    assertThat(project.read(RESOURCES + "generation/config.yml")).contains("openapi.yaml");
    assertThat(project.report().rules("gap")).isEqualTo(OrdersSampleIT.GAPS);
  }

  @Test
  void aGradleProjectInKotlinWithTheStarterFiles() throws IOException {
    Optional<Program> gradle = Program.onPath("gradle", System.getenv());
    assumeTrue(gradle.isPresent(), "Skipped: there is no gradle on the PATH");
    Project project =
        Project.sample("orders", "init gradle")
            .write("src/test/java/Bean.java", BEAN)
            .write("settings.gradle.kts", "")
            .write(
                "build.gradle.kts",
                """
                plugins { java }
                repositories { mavenCentral() }
                dependencies {
                    implementation("com.fasterxml.jackson.core:jackson-databind:2.23.0")
                    implementation("org.jspecify:jspecify:1.0.1")
                    testImplementation("org.junit.jupiter:junit-jupiter:5.14.5")
                    testImplementation("io.rest-assured:rest-assured:5.5.6")
                    testCompileOnly("org.projectlombok:lombok:1.18.48")
                    testAnnotationProcessor("org.projectlombok:lombok:1.18.48")
                }
                tasks.test { useJUnitPlatform() }
                tasks.compileTestJava { options.compilerArgs = mutableListOf("-Xlint:all", "-Werror") }
                """);
    Files.delete(project.path("pom.xml"));
    Disk.deleteTree(project.path(RESOURCES));
    init(project, ManualCommand.INIT.text().replace("<this checkout>", "."), "build.gradle.kts");
    // The starter files, with their examples switched on.
    for (String starter : List.of("simulation/config.yml", "simulation/invariants/api.yml")) {
      project.write(
          RESOURCES + starter,
          project.read(RESOURCES + starter).replaceAll("(?m)^# (?=\\s|\\w+:$)", ""));
    }
    project
        .with(Map.of("REPOSITORY", Artifacts.REPOSITORY.toString()))
        .type(
            ManualCommand.GRADE_WITH_GRADLE.text()
                + " --no-daemon -Dmaven.repo.local=\"$REPOSITORY\"")
        .passed();
    assertThat(project.report("build/antigen").rules("gap"))
        .containsExactly("GET /api/orders/{id} positive_total");
  }

  @Test
  void verifyTakesTheSpecThatInitWasGiven() throws IOException {
    Project project =
        new Project("init verify")
            .write("pom.xml", "<project/>")
            .write(
                "openapi.yaml",
                "{openapi: 3.0.3, paths: {/stock: {get: {responses: {200: {description: ok}}}}}}");
    assertThat(project.antigen("verify").output()).contains("There is no spec");
    project.antigen("init", "--spec", "openapi.yaml").passed();
    HttpServer api =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    api.createContext(
        "/stock",
        exchange -> {
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    api.start();
    try {
      project
          .antigen("verify", "--base-url", "http://127.0.0.1:" + api.getAddress().getPort())
          .passed();
    } finally {
      api.stop(0);
    }
    assertThat(project.read("target/antigen/verify_report.json")).contains("/stock");
  }
}
