package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.antigen.builds.Project.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Grades the suite in the package {@code habits}. Each rule's description is its right status. */
class HabitsIT {
  private static final String IGNORE_FAILURE = "-Dmaven.test.failure.ignore";

  private record Run(Build build, List<String> requests, List<String> events) {}

  private static Run plain;

  private static Project project(String name) throws IOException {
    return new Project(name)
        .copy(Path.of("src/test/projects/habits"), "")
        .copy(Path.of("src/test/java/habits"), "src/test/java/habits");
  }

  private static Run run(Project project, String... arguments) throws IOException {
    try (HabitsApi api = new HabitsApi(project.path("target/row-"))) {
      Build build =
          project
              .maven(
                  Stream.concat(
                          Stream.of(arguments), Stream.of("-Dapi=" + api.url(), IGNORE_FAILURE))
                      .toArray(String[]::new))
              .passed();
      return new Run(build, api.log(), project.read("target/events").lines().sorted().toList());
    }
  }

  @BeforeAll
  static void runWithoutAntigen() throws IOException {
    plain = run(project("habits, plain"), "test");
  }

  /** The status, and for an inconclusive rule the reason. */
  private static String finding(JsonNode rule) {
    String status = rule.get("status").asText();
    return status.equals("inconclusive") ? status + " " + rule.findPath("reason").asText() : status;
  }

  private static void assertRightVerdicts(Report report) {
    assertThat(report.byRule(HabitsIT::finding))
        .isNotEmpty()
        .containsExactlyEntriesOf(report.byRule(rule -> rule.get("description").asText()));
  }

  /** A live replay is the one kind that reaches the API. */
  private static List<String> sealed(Run run) {
    return run.requests().stream().filter(request -> !request.equals("GET /rows/live")).toList();
  }

  @Test
  void givesTheRightVerdictsAndLeavesTheRunAsItWas() throws IOException {
    Project project = project("habits");
    Run graded = run(project, "test", GRADE);

    Report report = project.report();
    assertRightVerdicts(report);
    assertThat(report.tests("not_graded"))
        .containsExactlyInAnyOrder(
            "habits.UnreliableTest.alreadyFails", "habits.UnrecordedTest.alsoUsesItsOwnSocket");
    assertThat(report.tests("tests"))
        .contains(
            "habits.ShapesTest.parameterized[2]",
            "habits.ShapesTest.Inner.nested",
            "habits.ShapesTest.inherited",
            "habits.StepsTest.inherited");
    assertThat(sealed(graded)).isEqualTo(sealed(plain));
    assertThat(graded.events())
        .as("what listeners and tests without requests did")
        .isEqualTo(plain.events());
    assertThat(graded.build().output())
        .contains("replay: live")
        .containsOnlyOnce("printed by a test");
    assertThat(
            List.of(
                graded.build().output(),
                report.json().toString(),
                project.read("target/antigen/antigen_report.html"),
                project.read("target/antigen/antigen_results.json")))
        .allSatisfy(
            text ->
                assertThat(text).doesNotContain(HabitsApi.TOKEN.substring(0, 14), "open-sesame"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Djunit.version=5.9.3", "-DforkCount=2 -Dantigen.plain"})
  void givesTheSameVerdictsWith(String options) throws IOException {
    Project project = project("habits " + options);
    run(project, ("test " + GRADE + " " + options).split(" "));
    assertRightVerdicts(project.report());
  }

  @Test
  void gradesOfflineFromRecordingsThatHoldNoCredential() throws IOException {
    Project project = project("habits, offline");
    run(project, "test", GRADE, "-Dantigen.saveRecordings=true", "-Dtest=!Waiting*,!Unreliable*");
    Map<String, String> online = project.report().byRule(HabitsIT::finding);
    try (Stream<Path> files = Files.list(project.path(Project.RESOURCES + "recordings"))) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(file).content(UTF_8).doesNotContain(HabitsApi.TOKEN, "open-sesame"));
    }

    project
        .edit("src/test/java/habits/ShapesTest.java", "thing(\"nested\")", "thing(\"changed\")")
        .edit("src/test/java/habits/ShapesTest.java", "void makesNoRequest", "void isNew");
    Run offline = run(project, "test", "-Dtest=AntigenReplaySuite");

    assertThat(offline.requests()).isEmpty();
    online.putAll(
        Map.of(
            "GET /things/nested counted", "inconclusive stale_recording",
            "GET /rows/live named", "inconclusive stale_recording",
            "GET /rows/live counted", "inconclusive stale_recording",
            "GET /rows/sealed counted", "inconclusive stale_recording"));
    // The test and the rule both spell the token out, and the recording must not.
    Stream.of("known_token", "counted").forEach(rule -> online.remove("POST /login " + rule));
    assertThat(project.report().byRule(HabitsIT::finding)).containsAllEntriesOf(online);
    assertThat(project.report().tests("not_graded")).contains("habits.ShapesTest.isNew");
    int failures = project.report().rules("gap").size() + project.report().rules("violated").size();
    assertThat(offline.build().output())
        .contains(
            "Tests run: " + project.report().statuses().size() + ", Failures: " + failures + ",")
        .contains(
            "mvn test -Dtest=habits.ShapesTest -DrunWithAntigen=true -Dantigen.saveRecordings=true");
  }

  @Test
  void givesTheSameVerdictsWhenTestsRunConcurrently() throws IOException {
    Project project = project("habits, concurrent");
    Run graded =
        run(
            project,
            "test",
            GRADE,
            "-Djunit.jupiter.execution.parallel.enabled=true",
            "-Djunit.jupiter.execution.parallel.mode.default=concurrent",
            "-Djunit.jupiter.execution.parallel.config.strategy=fixed",
            "-Djunit.jupiter.execution.parallel.config.fixed.parallelism=4");
    assertRightVerdicts(project.report());
    assertThat(sealed(graded)).isEqualTo(sealed(plain));
  }

  @Test
  void givesTheSameVerdictsWithJunit6AndRestAssured6() throws IOException {
    Project project = project("habits, JUnit 6");
    run(project, "test", GRADE, "-Djunit.version=6.1.3", "-Drest-assured.version=6.3.0");
    assertRightVerdicts(project.report());
  }

  @Test
  void givesTheSameVerdictsOnAnotherJdk() throws IOException {
    assumeTrue(Project.otherJdk().isPresent(), "Skipped: -Dother.jdk names no second JDK");
    Project project = project("habits, other JDK").withJdk(Project.otherJdk().orElseThrow());
    run(project, "test", GRADE);
    assertRightVerdicts(project.report());
  }

  @Test
  void surefireAndFailsafeForksShareOneReportThatTheNextBuildReplaces() throws IOException {
    Project project = project("habits, selected");
    run(
        project,
        "verify",
        GRADE,
        "-Pfailsafe",
        "-DforkCount=2",
        "-DreuseForks=false",
        "-Dtest=ShapesTest#repeated,StepsTest",
        "-Dit.test=RandomDataTest");
    assertThat(project.report().rules("guarded"))
        .contains(
            "GET /things/repeated counted", "GET /notes/{id} has_text", "GET /echo/{key} counted")
        .doesNotContain("GET /things/nested counted");

    run(project, "test", GRADE, "-Dtest=ShapesTest#repeated");
    assertThat(project.report().tests("tests"))
        .containsExactly("habits.ShapesTest.repeated[1]", "habits.ShapesTest.repeated[2]");
  }
}
