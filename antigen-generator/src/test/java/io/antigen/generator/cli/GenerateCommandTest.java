package io.antigen.generator.cli;

import static io.antigen.generator.fixture.Tickets.BUY;
import static io.antigen.generator.fixture.Tickets.QUEUE;
import static io.antigen.generator.fixture.Tickets.SEATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.generator.fixture.ScriptedClaude;
import io.antigen.generator.fixture.Tickets;
import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

@DisabledOnOs(OS.WINDOWS)
class GenerateCommandTest {
  @TempDir Path project;
  @TempDir Path bin;
  private final StringWriter out = new StringWriter();
  private final Map<String, String> environment = new HashMap<>();
  private Tickets api;
  private ScriptedClaude claude;

  @BeforeEach
  void start() throws IOException {
    api = new Tickets();
    api.writeTo(project);
    script("");
  }

  @AfterEach
  void stop() {
    api.close();
  }

  private void script(String... bodies) throws IOException {
    claude =
        ScriptedClaude.in(
            bin,
            Stream.of(bodies)
                .map(body -> ScriptedClaude.writing(Tickets.suite("ATest", body)))
                .toArray(String[]::new));
  }

  private void configure(String yaml) throws IOException {
    Disk.writeWhole(project.resolve(Tickets.FOLDER + "/generation/config.yml"), yaml);
  }

  private boolean generate(String provider, String... flags) throws Exception {
    environment.putAll(claude.environment());
    GenerateCommand command = new GenerateCommand(environment);
    new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .parseArgs(
            Stream.concat(
                    Stream.of("--project", project.toString(), "--provider", provider),
                    Stream.of(flags))
                .toArray(String[]::new));
    return command.run(new PrintWriter(out));
  }

  private String read(String file) throws IOException {
    return Files.readString(project.resolve(file));
  }

  @Test
  void noMarkerOrCredentialReachesTheAuthorWhateverGoesWrong() throws Exception {
    configure("max_retries: 9\nrequirements: ['Log in with " + Tickets.TOKEN + ".']");
    script(
        "io.antigen.generated.AntigenCatalogue catalogue;",
        "ATest.class.getResource(\"/antigen\");",
        "Api.request().get(\"/queue\").then().body(\"caller\", is(0));",
        BUY + ";",
        BUY + SEATS + ";" + QUEUE);

    assertThat(generate("claude", "--header", "X-Pass: " + Tickets.TOKEN)).isFalse();

    assertThat(claude.seen(0)).contains("\"/tickets\"", "Log in with [redacted].");
    assertThat(claude.seen(1)).contains("io.antigen.generated does not exist");
    assertThat(claude.seen(2)).contains("may not use java.lang.Class.getResource");
    assertThat(claude.seen(3)).contains("GET /api/queue answered 200");
    assertThat(claude.seen(4)).contains("4 wrong responses");
    for (int call = 0; call < 5; call++) {
      assertThat(claude.seen(call))
          .contains("folder holds: []")
          .doesNotContain(Tickets.MARKER, Tickets.TOKEN, project.toString());
    }
    assertThat(claude.wasCalled(5)).isFalse();
    assertThat(out.toString())
        .startsWith("Author: claude (sonnet). The spec is sent through " + bin)
        .contains(
            Tickets.MARKER,
            "Stopped early: only domain-only faults remain",
            "Tokens used: 555 in, 100 out")
        .doesNotContain(Tickets.TOKEN);
    assertThat(
            read("src/test/java/generated/Api.java")
                + read("target/antigen/fault_simulation_report.json"))
        .doesNotContain(Tickets.TOKEN);
  }

  @Test
  void aHeaderFromTheEnvironmentIsAsSecretAsAFlags() throws Exception {
    configure("max_retries: 1\nrequirements: ['Log in with " + Tickets.TOKEN + ".']");
    environment.put("ANTIGEN_HEADER_X_PASS", Tickets.TOKEN);
    script("broken");
    generate("claude");
    assertThat(claude.seen(0)).contains("these headers: X-PASS").doesNotContain(Tickets.TOKEN);
  }

  @Test
  void aCredentialThatOnlyThePropertiesNameStaysOutOfThePrompts() throws Exception {
    configure("max_retries: 2");
    Disk.writeWhole(
        project.resolve(Tickets.FOLDER + "/antigen.properties"), "antigen.secrets=caller");
    script(
        "Api.request().header(\"X-Pass\", \"k7\".repeat(6)).get(\"/queue\").then().statusCode(204);",
        "broken");
    generate("claude");
    assertThat(claude.seen(1)).contains("GET /api/queue answered 200").doesNotContain("k7k7");
  }

  @Test
  void theBestAttemptIsKeptWithItsReport() throws Exception {
    configure("max_retries: 1\nthreshold_on: spec_derivable");
    script(BUY + SEATS + ";", BUY + ";", "broken");
    assertThat(generate("claude", "--max-retries", "3")).isFalse();
    assertThat(claude.seen(2)).contains(SEATS, " 1 wrong responses");
    assertThat(read("src/test/java/generated/ATest.java")).contains(SEATS);
    assertThat(read("target/antigen/antigen_report.html"))
        .contains("Spec-derivable: 1 of 2 caught (50%)");
  }

  @Test
  void aSuiteThatNeverCompilesStaysOutOfTheSources() throws Exception {
    script("broken");
    assertThat(generate("claude", "--max-retries", "2")).isFalse();
    assertThat(project.resolve("src/test/java")).doesNotExist();
    assertThat(read("target/antigen/rejected/ATest.java")).contains("broken");
  }

  @Test
  void mistakesInTheSetUpCostNoPrompt() throws Exception {
    configure("max_retries: many\ntimeouts: {lm: 1}");
    assertThatThrownBy(() -> generate("claude"))
        .hasMessageContainingAll("config.yml:1:14", "Did you mean 'llm'");
    configure("");
    Path rules =
        project.resolve(Tickets.FOLDER + "/simulation/invariants/" + Tickets.MARKER + ".yml");
    Files.writeString(rules, "invariant: {}");
    assertThatThrownBy(() -> generate("claude")).hasMessageContaining(rules + ":1:1");
    Files.delete(rules);
    Files.writeString(
        project.resolve(Tickets.SPEC), read(Tickets.SPEC).replaceAll("(?m)^ *x-.*\n", ""));
    Disk.writeWhole(
        project.resolve(Tickets.FOLDER + "/simulation/config.yml"),
        "simulation: {sources: [declared]}");
    assertThatThrownBy(() -> generate("claude")).hasMessageContaining("There are no rules");
    api.close();
    assertThatThrownBy(() -> generate("claude"))
        .hasMessageContaining("Nothing answers at " + api.url());
    assertThat(claude.wasCalled(0)).isFalse();
  }

  @Test
  void aProjectWithNoRulesIsGradedOnItsSpec() throws Exception {
    Files.delete(
        project.resolve(Tickets.FOLDER + "/simulation/invariants/" + Tickets.MARKER + ".yml"));
    Files.writeString(
        project.resolve(Tickets.SPEC), read(Tickets.SPEC).replaceAll("(?m)^ *x-.*\n", ""));
    Disk.writeWhole(
        project.resolve(Tickets.FOLDER + "/simulation/config.yml"),
        "settings: {stop_on_first_catch: true}");
    assertThat(generate("builtin")).as("%s", out).isTrue();
    assertThat(read("target/antigen/fault_simulation_report.json"))
        .contains("\"status_code\"", "\"id.required\"")
        .doesNotContain("\"declared\"");
  }

  @Test
  void aSpecThatCoverageNamesFromTheProjectsFolderIsNoObstacle() throws Exception {
    configure("max_retries: 1");
    Disk.writeWhole(
        project.resolve(Tickets.FOLDER + "/simulation/coverage_config.yml"),
        "coverage: {gap_analysis: {openapi_spec_path: " + Tickets.SPEC + "}}");
    script("broken");
    generate("claude");
    assertThat(out.toString()).contains("Attempt 1 of 1");
  }

  @Test
  void badUsageExitsTwo() {
    PrintWriter both = new PrintWriter(out);
    assertThat(
            Antigen.run(
                both, both, "generate", "--provider", "builtin", "--project", bin.toString()))
        .isEqualTo(2);
    assertThat(Antigen.run(both, both, "generate", "--provider", "other")).isEqualTo(2);
    assertThat(out.toString())
        .contains("There is no spec", "Invalid value for option '--provider'");
  }
}
