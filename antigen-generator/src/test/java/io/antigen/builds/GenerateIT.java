package io.antigen.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.antigen.builds.Project.Build;
import io.antigen.builds.Project.Started;
import io.antigen.generator.fixture.ScriptedClaude;
import io.antigen.generator.fixture.Tickets;
import io.antigen.generator.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;

/** Generates tests for the orders sample, in each of the ways that a user can. */
@DisabledOnOs(OS.WINDOWS)
class GenerateIT {
  private static final String PLACE =
      """
      var placed = Api.request().contentType("application/json")
          .body("{\\"customer\\":\\"ACME\\",\\"lines\\":[{\\"sku\\":\\"MUG\\",\\"quantity\\":1},{\\"sku\\":\\"KETTLE\\",\\"quantity\\":2}]}")
          .post("/orders").then().statusCode(201);
      int id = placed.extract().path("id");
      """;
  private static final String WHOLE =
      """
      .body("customer", is("ACME"), "lines.quantity", contains(1, 2), "total", matchesPattern("[1-9].*"))""";
  private static final String WEAK = answer(PLACE);
  private static final String STRONG =
      answer(
          PLACE + "placed" + WHOLE + ".body(\"status\", is(\"OPEN\"), \"paid_at\", nullValue());",
          PLACE + "Api.request().get(\"/orders/{id}\", id).then()" + WHOLE + ";",
          PLACE
              + "Api.request().post(\"/orders/{id}/payment\", id).then().body(\"status\", is(\"PAID\"), \"paid_at\", notNullValue());");

  private static Started api;
  private static String url;

  private static String answer(String... tests) {
    return ScriptedClaude.writing(Tickets.suite("OrdersTest", tests));
  }

  @BeforeAll
  static void startTheApi() throws Exception {
    Project project = Project.sample("orders", "generate-api");
    api = project.start(project.shell(ManualCommand.START_ORDERS.text() + " -Dexec.args=0"));
    url = api.url();
  }

  @AfterAll
  static void stopTheApi() {
    api.close();
  }

  private static ScriptedClaude script(Project project, String... results) throws IOException {
    ScriptedClaude claude = ScriptedClaude.in(project.path("bin"), results);
    project.with(claude.environment());
    return claude;
  }

  private static String[] execJava(String flags) {
    return Project.mavenCommand(
        "-q", "exec:java", "-Dexec.args=generate --base-url " + url + " " + flags);
  }

  @Test
  void aScriptedAuthorIsAcceptedAtItsFourthAttempt() throws IOException {
    Project project = Project.sample("orders", "generate-four");
    script(
        project,
        answer(PLACE + "placed.nonsense();"),
        answer(PLACE + "placed.body(\"status\", is(\"NEW\"));"),
        WEAK,
        STRONG);
    assertThat(project.run(execJava("--provider claude")).passed().output())
        .containsSubsequence(
            "Author: claude",
            "Attempt 1 of 5: does not compile",
            "Attempt 2 of 5: fails against the API",
            "Attempt 3 of 5: too weak",
            "Attempt 4 of 5: accepted",
            "Goal met");
    assertThat(project.path("src/test/java/generated").toFile().list())
        .containsExactlyInAnyOrder("Api.java", "OrdersTest.java");
    assertThat(project.report().rules("gap"))
        .containsExactly("POST /api/orders/{id}/payment paid_after_placing");
  }

  @Test
  void anAuthorThatNeverImprovesExitsOne() throws IOException {
    Project project = Project.sample("orders", "generate-never");
    script(project, WEAK);
    Build build = project.run(execJava("--provider claude --max-retries 2"));
    assertThat(build.output()).contains("Attempt 2 of 2: too weak", "Goal not met");
    assertThat(build.exitCode()).isEqualTo(1);
  }

  @Test
  void anInterruptLeavesNoFileAndNoProcess() throws Exception {
    Project project = Project.sample("orders", "generate-interrupted");
    ScriptedClaude claude = script(project, WEAK, ScriptedClaude.SILENCE);
    Path temporary = Files.createDirectory(project.path("temporary"));
    project.with(Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=temporary"));
    try (Started run = project.start(execJava("--provider claude"))) {
      Path pid = claude.folder().resolve("pid");
      run.await(() -> pid.toFile().length() > 0);
      ProcessHandle model =
          ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
      run.process().destroy();
      assertThat(run.finish().output()).contains("Attempt 1 of 5: too weak");
      assertThat(model.info().command()).isEmpty();
    }
    assertThat(project.path("src/test/java/generated")).doesNotExist();
    assertThat(project.path("target")).doesNotExist();
    assertThat(temporary).isDirectoryNotContaining("glob:**/antigen*");
  }

  @Test
  void fromTheJarTheBuiltInAuthorCatchesAllThatTheSpecImpliesAndPassesInAPlainBuild()
      throws IOException {
    Project project = Project.sample("orders", "generate-jar");
    project
        .withWrapper()
        .antigen(
            "generate",
            "--provider=builtin",
            "--base-url=" + url,
            "--threshold=1",
            "--threshold-on=spec_derivable")
        .passed();
    String manual = Files.readString(Artifacts.CHECKOUT.resolve("docs/builtin-author.md"));
    assertThat(project.read("src/test/java/generated/OrdersTest.java"))
        .containsIgnoringWhitespaces(manual.split("```(java)?", -1)[1]);
    assertThat(project.read("asked"))
        .containsOnlyOnce("build-classpath")
        .doesNotContain(" test", " compile");
    assertThat(
            project
                .maven("test", "-Dtest=generated/*", "-Dantigen.baseUrl=" + url)
                .passed()
                .output())
        .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0\\R");
  }

  @Test
  void theManualsCommandsWriteTestsThatPass() throws IOException {
    Project project =
        Project.sample("orders", "generate-manual")
            .edit(
                Project.RESOURCES + "generation/api-specs.yaml", "http://localhost:8080/api", url);
    assertThat(project.type(ManualCommand.GENERATE.text()).passed().output()).contains("Goal met");
    assertThat(project.type(ManualCommand.TEST.text()).passed().output())
        .contains("in generated.OrdersTest");
  }

  @Test
  void gradleHasATask() throws IOException {
    Optional<Program> gradle = Program.onPath("gradle", System.getenv());
    assumeTrue(gradle.isPresent(), "Skipped: there is no gradle on the PATH");
    Project project =
        new Project("generate-gradle").copy(Artifacts.CHECKOUT.resolve("samples"), "");
    project
        .run(
            gradle.get().toString(),
            "--no-daemon",
            "-p",
            "gradle",
            "-PantigenVersion=" + Artifacts.VERSION,
            "-Dmaven.repo.local=" + Artifacts.REPOSITORY,
            "generateTests",
            "--args=generate --provider builtin --threshold-on spec_derivable --base-url " + url)
        .passed();
    assertThat(project.report("gradle/build/antigen").rules("guarded"))
        .contains("GET /api/orders known_status");
  }

  /** Prints what an attempt costs, beside three clean builds that run the same suite. */
  @Test
  @EnabledIfSystemProperty(named = "measure", matches = "true")
  void measuresAnAttempt() throws IOException {
    Project project = Project.sample("orders", "generate-measured");
    script(project, STRONG);
    // One fault escapes each time, so all five attempts are graded.
    String output =
        project
            .run(execJava("--provider claude --threshold 1 --threshold-on domain_only"))
            .output();
    List<String> attempts = output.lines().filter(line -> line.startsWith("Attempt")).toList();
    assertThat(attempts).as(output).hasSize(5).allMatch(line -> line.contains("too weak"));
    String[] clean =
        Project.mavenCommand("clean", "test", "-Dtest=generated/*", "-Dantigen.baseUrl=" + url);
    // Once untimed, for whatever it has to download.
    project.run(clean).passed();
    long start = System.nanoTime();
    for (int build = 0; build < 3; build++) {
      project.run(clean).passed();
    }
    String builds =
        String.format(Locale.ROOT, "Three clean builds: %.1f s", (System.nanoTime() - start) / 1e9);
    Stream.concat(attempts.stream(), Stream.of(builds)).forEach(System.out::println);
  }
}
