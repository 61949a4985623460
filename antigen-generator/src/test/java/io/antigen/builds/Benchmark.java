package io.antigen.builds;

import static io.antigen.builds.Project.GRADE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.antigen.generator.system.Program;
import io.antigen.runtime.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Times each way in, and writes target/benchmark.md. It checks verdicts, and never a time. */
class Benchmark {
  private static final Path RESULTS = Path.of("target/benchmark.md");

  @BeforeAll
  static void fetchWhatTheBuildsNeed() throws IOException {
    Files.writeString(RESULTS, "| Case | Seconds |\n|---|---|\n");
    Workload tiny = new Workload(true, 1, 3, 1, 1);
    try (WarehouseApi api = new WarehouseApi(tiny)) {
      tiny.project("downloads", "@Test").maven("test", GRADE, "-Dapi=" + api.url()).passed();
    }
  }

  /** One line of the results. */
  private static final class Row implements AutoCloseable {
    private final String name;
    private final List<String> times = new ArrayList<>();

    Row(String name) {
      this.name = name;
    }

    void time(String label, Callable<Project.Build> command) throws Exception {
      long start = System.nanoTime();
      command.call().passed();
      times.add(String.format(Locale.ROOT, "%s %.1f", label, (System.nanoTime() - start) / 1e9));
    }

    @Override
    public void close() throws IOException {
      String line = "| " + name + " | " + String.join(", ", times) + " |\n";
      System.out.print(line);
      Files.writeString(RESULTS, line, StandardOpenOption.APPEND);
    }
  }

  private static void assertRight(Report report, Workload size) {
    assertThat(
            Stream.of("caught", "escaped")
                .map(
                    verdict ->
                        report
                            .json()
                            .get("tests")
                            .valueStream()
                            .mapToInt(test -> test.get(verdict).asInt())
                            .sum()))
        .containsExactly(size.catches(), size.tests() * size.faults() - size.catches());
  }

  private static Project.Build clean(Project project, String... arguments) throws IOException {
    Disk.deleteTree(project.path("target"));
    return project.maven(arguments);
  }

  @ParameterizedTest
  @CsvSource({
    "5.5.6, 16, 0",
    "5.5.6, 160, 0",
    "6.3.0, 160, 0",
    "5.5.6, 160, 10",
    ", 16, 0",
    ", 160, 0",
    ", 160, 10"
  })
  void maven(String restAssured, int tests, int latency) throws Exception {
    Workload size = new Workload(restAssured != null, tests, 10, 3, 1);
    String name =
        "Maven, %s, %d tests, %d ms an answer"
            .formatted(
                restAssured == null ? "the JDK's client" : "RestAssured " + restAssured,
                tests,
                latency);
    try (Row row = new Row(name);
        WarehouseApi api = new WarehouseApi(size, Duration.ofMillis(latency))) {
      String url = "-Dapi=" + api.url();
      String version = "-Drest-assured.version=" + Objects.requireNonNullElse(restAssured, "5.5.6");
      Project repeated = size.project("repeated", "@RepeatedTest(" + (size.faults() + 1) + ")");
      Project project = size.project("maven", "@Test");
      row.time(
          "tests alone", () -> clean(project, "test", url, version, "-Dmaven.compiler.proc=none"));
      row.time(
          "the usual way",
          () -> repeated.maven("test", url, version, "-Dmaven.compiler.proc=none"));
      row.time(
          "graded", () -> clean(project, "test", url, version, GRADE, "-Dantigen.saveRecordings"));
      assertRight(project.report(), size);
      row.time("again", () -> project.maven("test", url, version, GRADE));
      assertRight(project.report(), size);
      row.time(
          "offline",
          () ->
              project.maven(
                  "test",
                  url,
                  version,
                  "-Dtest=AntigenReplaySuite",
                  "-Dantigen.fresh",
                  "-Dmaven.test.failure.ignore"));
      assertRight(project.report(), size);
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 10, 30", "1000, 10, 30", "100, 100, 30", "100, 10, 300"})
  void scale(int tests, int rules, int history) throws Exception {
    Workload size = new Workload(true, tests, rules, history, 1);
    try (Row row =
            new Row(
                "512 MB heap, %d tests, %d rules, %d objects in a body"
                    .formatted(tests, rules, history));
        WarehouseApi api = new WarehouseApi(size)) {
      Project project = size.project("scale", "@Test");
      row.time(
          "graded", () -> project.maven("test", "-Dapi=" + api.url(), GRADE, "-DargLine=-Xmx512m"));
      assertRight(project.report(), size);
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 10", "200, 100"})
  void processor(int rules, int shelves) throws Exception {
    Project project = new Workload(true, 40, rules, 0, shelves).project("processor", "@Test");
    long kilobytes =
        Files.size(project.path(Project.RESOURCES + "generation/api-specs.yaml")) / 1000;
    try (Row row =
        new Row("`mvn test-compile`, %d rules, a %d KB spec".formatted(rules, kilobytes))) {
      row.time("no processor", () -> clean(project, "test-compile", "-Dmaven.compiler.proc=none"));
      row.time("with it", () -> clean(project, "test-compile"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 160})
  void gradle(int tests) throws Exception {
    Optional<Program> gradle = Program.onPath("gradle", System.getenv());
    assumeTrue(gradle.isPresent(), "Skipped: there is no gradle on the PATH");
    Workload size = new Workload(true, tests, 10, 3, 1);
    try (Row row = new Row("Gradle with no daemon, RestAssured 5.5.6, " + tests + " tests");
        WarehouseApi api = new WarehouseApi(size)) {
      Project project =
          size.project("gradle", "@Test")
              .write("settings.gradle", "")
              .write(
                  "build.gradle",
                  Files.readString(Artifacts.CHECKOUT.resolve("samples/gradle/build.gradle"))
                          .replaceAll("(?m)^.*srcDir.*$", "")
                      + "dependencies { testImplementation 'org.assertj:assertj-core:3.27.7', 'com.fasterxml.jackson.core:jackson-databind:2.23.0' }\ntest { systemProperty 'api', '"
                      + api.url()
                      + "' }\n");
      Function<String, String[]> command =
          option ->
              new String[] {
                gradle.get().toString(),
                "--no-daemon",
                "-PantigenVersion=" + Artifacts.VERSION,
                "-Dmaven.repo.local=" + Artifacts.REPOSITORY,
                "test",
                option
              };
      project.run(command.apply("--dry-run")).passed();
      row.time("not graded", () -> project.run(command.apply("-DrunWithAntigen=false")));
      Disk.deleteTree(project.path("build"));
      row.time("graded", () -> project.run(command.apply(GRADE)));
      row.time("again", () -> project.run(command.apply(GRADE)));
      assertRight(project.report("build/antigen"), size);
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 16", "20, 160"})
  void commands(int shelves, int tests) throws Exception {
    Workload size = new Workload(true, tests, 10, 0, shelves);
    try (Row row = new Row("Commands, %d operations, %d tests".formatted(3 * shelves, tests));
        WarehouseApi api = new WarehouseApi(size)) {
      Project project = size.project("commands", "@Test").withWrapper();
      String spec = Project.RESOURCES + "generation/api-specs.yaml";
      for (int shard = 1; shard <= 2; shard++) {
        project
            .maven(
                "test",
                "-Dapi=" + api.url(),
                GRADE,
                "-Dantigen.shard=" + shard + "/2",
                "-Dantigen.reportDir=target/shard" + shard)
            .passed();
      }
      row.time(
          "`merge`",
          () ->
              project.antigen(
                  "merge", "target/shard1", "target/shard2", "--report-dir", "target/antigen"));
      assertRight(project.report(), size);
      row.time("`init`", () -> project.antigen("init"));
      row.time(
          "`verify`", () -> project.antigen("verify", "--spec", spec, "--base-url", api.url()));
      row.time(
          "`generate`",
          () ->
              project.antigen(
                  "generate", "--provider", "builtin", "--project", ".", "--base-url", api.url()));
    }
  }
}
