package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static io.antigen.builds.Project.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.antigen.builds.Project.Build;
import io.antigen.generator.cli.Antigen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The gate, the baseline, shards and forks, in real builds. */
class GateIT {
  private static final String CONFIG = RESOURCES + "simulation/config.yml";
  private static final String BASELINE = RESOURCES + "baseline.txt";
  private static final String TOO_LOW =
      "Antigen's gate failed. The detection rate is 75% (15 of 20)";

  private static Build merge(Project project, String... arguments) {
    StringWriter output = new StringWriter();
    String[] command =
        Stream.concat(
                Stream.of("merge"),
                Stream.concat(Stream.of(arguments), Stream.of("--report-dir", "merged"))
                    .map(
                        argument ->
                            argument.startsWith("--")
                                ? argument
                                : project.path(argument).toString()))
            .toArray(String[]::new);
    return new Build(
        Antigen.run(new PrintWriter(output), new PrintWriter(output), command), output.toString());
  }

  private static String stepSummary(Project project, ManualCommand command) throws IOException {
    project.with(Map.of("GITHUB_STEP_SUMMARY", "step.md")).type(command.text()).passed();
    return project.read("step.md");
  }

  /** Without the times and ids of one run, and the replays that confirm a catch once a JVM. */
  private static JsonNode lasting(Report report) {
    JsonNode json = report.json().deepCopy();
    for (String key : List.of("change", "message", "before", "after", "replays", "reused")) {
      for (List<JsonNode> parents = json.findParents(key);
          !parents.isEmpty();
          parents = json.findParents(key)) {
        parents.forEach(parent -> ((ObjectNode) parent).remove(key));
      }
    }
    return json;
  }

  @Test
  void oneMachineFailsItsGateAndShardsLeaveTheSameRulingToMerge() throws IOException {
    Project project =
        Project.sample("orders", "shards").write(CONFIG, "gate: {min_detection_rate: 0.9}");

    Build whole = project.maven("test", GRADE);
    Report one = project.report();
    assertThat(whole.exitCode()).isNotZero();
    assertThat(whole.output()).contains(TOO_LOW).doesNotContain("\tat ");
    assertThat(
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(
                    Files.readString(Artifacts.CHECKOUT.resolve("schemas/report.schema.json")))
                .validate(one.json()))
        .isEmpty();

    for (int shard = 1; shard <= 3; shard++) {
      assertThat(
              project
                  .type(
                      ManualCommand.GRADE_A_SHARD
                              .text()
                              .replace("${{ matrix.shard }}/4", shard + "/3")
                          + " -Dantigen.reportDir=shards/"
                          + shard)
                  .passed()
                  .output())
          .contains("GATE NOT APPLIED", "antigen merge");
      assertThat(project.report("shards/" + shard).tests("tests")).hasSize(shard == 1 ? 0 : 2);
    }
    assertThat(merge(project, "shards/1", "shards/3"))
        .isEqualTo(
            new Build(
                2,
                "antigen: There are no results for shard 2/3. Run what is missing, and name every shard's folder."
                    + System.lineSeparator()));
    assertThat(project.type(ManualCommand.MERGE_SHARDS.text()).exitCode()).isOne();
    assertThat(lasting(project.report("report"))).isEqualTo(lasting(one));
    assertThat(stepSummary(project, ManualCommand.SHOW_MERGED_SUMMARY)).contains("positive_total");

    merge(project, "shards", "--update-baseline", BASELINE);
    assertThat(project.read(BASELINE))
        .contains("GET /api/orders/{id} positive_total greaterThanAtBound (declared)");

    assertThat(
            project
                .maven("test", GRADE, "-Dantigen.shard=9/8", "-Dtest=ReadingTest#readsAnOrder")
                .output())
        .contains("'9/8' is not a value of antigen.shard", "BUILD FAILURE")
        .doesNotContain("\tat ");
  }

  @Test
  void forksWriteOneBaselineThatTheOfflineSuiteHeeds() throws IOException {
    Project project =
        Project.sample("orders", "baseline")
            .write(CONFIG, "suppress: [{rule: paid_after_*, reason: The clock is coarse}]");

    assertThat(
            project
                .type(
                    ManualCommand.GRADE_IN_FORKS.text()
                        + ManualCommand.UPDATE_BASELINE.beyond(ManualCommand.GRADE)
                        + ManualCommand.SAVE_RECORDINGS.beyond(ManualCommand.GRADE))
                .passed()
                .output())
        .contains("GATE NOT APPLIED", "The clock is coarse")
        .doesNotContain("GATE PASSED");
    assertThat(project.read(BASELINE).lines().filter(line -> line.endsWith("(declared)")))
        .hasSize(4);
    assertThat(project.type(ManualCommand.MERGE_FORKS.text()).passed().output())
        .contains("GATE PASSED");
    assertThat(stepSummary(project, ManualCommand.SHOW_SUMMARY)).contains("Gate passed");
    // git and gh are not run, but are given files that are there.
    assertThat(project.path(ManualCommand.ADD_BASELINE.lastWord())).isNotEmptyFile();
    assertThat(project.path(ManualCommand.POST_SUMMARY.lastWord())).isNotEmptyFile();

    project.edit(BASELINE, "positive_total greaterThanAtBound", "deleted greaterThanAtBound");
    assertThat(project.type(ManualCommand.GRADE_OFFLINE.text()).output())
        .contains(
            "Tests run: 12, Failures: 2, Errors: 0, Skipped: 2",
            "does not accept the gaps in GET /api/orders/{id} positive_total.",
            "deleted greaterThanAtBound (declared): no rule has");
  }

  @Test
  void surefireLeavesTheGateToFailsafe() throws IOException {
    String tests = "src/test/java/com/example/orders/";
    Project project =
        Project.sample("orders", "failsafe").write(CONFIG, "gate: {min_detection_rate: 0.9}");
    project
        .write(
            tests + "ReadingIT.java",
            project.read(tests + "ReadingTest.java").replace("ReadingTest", "ReadingIT"))
        .edit(
            "pom.xml",
            "</plugins>",
            "<plugin><artifactId>maven-failsafe-plugin</artifactId><version>3.5.4</version><executions><execution>"
                + "<goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions></plugin></plugins>");
    Files.delete(project.path(tests + "ReadingTest.java"));

    Build build = project.maven("verify", GRADE);

    assertThat(build.exitCode()).isNotZero();
    assertThat(build.output())
        .containsSubsequence("GATE NOT APPLIED  Failsafe", "ReadingIT", TOO_LOW);
  }
}
