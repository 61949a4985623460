package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shortcuts and reuse must give the verdicts that the plain method gives. */
class ShortcutsIT {
  private static final String TESTS = "src/test/java/habits/";

  /** Every test's verdict on every fault. */
  private static Map<String, String> verdicts(Report report) {
    return report.byRule(
        rule ->
            rule.get("faults")
                .valueStream()
                .flatMap(
                    fault ->
                        fault
                            .get("tests")
                            .valueStream()
                            .map(
                                trial ->
                                    fault.get("name")
                                        + " "
                                        + trial.get("test")
                                        + " "
                                        + trial.get("verdict")
                                        + trial.path("place")))
                .sorted()
                .toList()
                .toString());
  }

  private static int summary(Report report, String count) {
    return report.json().get("summary").get(count).asInt();
  }

  @ParameterizedTest
  @ValueSource(strings = {"orders", "spring-boot", "tournaments"})
  void aSampleGetsThePlainMethodsVerdicts(String sample) throws IOException {
    Project project =
        Project.sample(sample, sample + ", both ways")
            .write(
                RESOURCES + "simulation/config.yml",
                "simulation: {sources: [declared, contract, "
                    + (sample.equals("orders") ? "spec" : "traffic")
                    + "]}");
    project.maven("test", GRADE).passed();
    Report quick = project.report();
    project.maven("test", GRADE, "-Dantigen.plain").passed();

    assertThat(summary(quick, "caught")).isPositive();
    assertThat(summary(project.report(), "reused")).isZero();
    assertThat(verdicts(quick)).isEqualTo(verdicts(project.report()));
  }

  /** The tests whose verdicts were not all reused can be told from the counts. */
  private static int trialsOf(Report report, String testClass) {
    return report
        .json()
        .get("tests")
        .valueStream()
        .filter(test -> test.get("test").asText().contains(testClass))
        .mapToInt(ShortcutsIT::tried)
        .sum();
  }

  private static int tried(JsonNode test) {
    return test.get("caught").asInt() + test.get("escaped").asInt();
  }

  @Test
  void aVerdictIsReusedUntilSomethingThatItDependsOnChanges() throws IOException {
    Project project = new Project("reuse").copy(Path.of("src/test/projects/habits"), "");
    Files.delete(
        project.path(
            "src/test/resources/META-INF/services/org.junit.platform.launcher.TestExecutionListener"));
    for (String type : List.of("Api", "RandomDataTest")) {
      project.write(TESTS + type + ".java", Files.readString(Path.of(TESTS + type + ".java")));
    }
    String test =
        "package habits; class %s { @org.junit.jupiter.api.Test void reads() { Api.check(Api.thing(\"nested\")); } }";
    project
        .write(TESTS + "FirstTest.java", test.formatted("FirstTest"))
        .write(TESTS + "SecondTest.java", test.formatted("SecondTest"));
    String rule = "GET /things/nested counted";
    try (HabitsApi api = new HabitsApi(project.path("target/row-"))) {
      String[] grade = {"test", GRADE, "-Dapi=" + api.url(), "-Dsurefire.runOrder=alphabetical"};
      project.maven(grade).passed();
      Report first = project.report();
      assertThat(first.rules("guarded")).contains(rule, "GET /echo/{key} counted");
      assertThat(summary(first, "reused")).isZero();

      assertThat(project.maven(grade).passed().output()).contains("reused");
      assertThat(summary(project.report(), "replays")).isZero();
      assertThat(verdicts(project.report())).isEqualTo(verdicts(first));

      // The first class's catch was the confirmed one, so the second's has to be confirmed now.
      project
          .edit(
              TESTS + "FirstTest.java", "Api.check(Api.thing(\"nested\"))", "Api.thing(\"nested\")")
          .maven(grade)
          .passed();
      assertThat(summary(project.report(), "reused")).isEqualTo(trialsOf(first, "RandomDataTest"));
      assertThat(project.report().rules("guarded")).contains(rule);

      project
          .edit(TESTS + "Api.java", "equalTo(5)", "org.hamcrest.Matchers.notNullValue()")
          .maven(grade)
          .passed();
      assertThat(summary(project.report(), "reused")).isZero();
      assertThat(project.report().rules("gap")).contains(rule);

      project
          .maven(
              Stream.concat(Stream.of(grade), Stream.of("-Dantigen.fresh")).toArray(String[]::new))
          .passed();
      assertThat(summary(project.report(), "reused")).isZero();
    }
  }
}
