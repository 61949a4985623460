package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dverify.seeds=10} tries each bug on ten seeds, and the correct service on fifty. */
class TournamentsTest {
  private static final Path SAMPLE = Path.of("..", "samples", "tournaments");
  private static final Path SPEC = SAMPLE.resolve("openapi.yaml");
  private static final int SEEDS = Integer.getInteger("verify.seeds", 1);

  @TempDir static Path folder;
  private static Class<?> server;

  private record Service(AutoCloseable running, String url) {
    static Service with(String... bugs) throws Exception {
      Object running = server.getConstructor(int.class, String[].class).newInstance(0, bugs);
      return new Service((AutoCloseable) running, (String) server.getMethod("url").invoke(running));
    }

    String state() throws IOException {
      StringBuilder state = new StringBuilder();
      for (String path : new String[] {"/players", "/tournaments", "/tournaments/1/enrollments"}) {
        try (InputStream body = URI.create(url + path).toURL().openStream()) {
          state.append(new String(body.readAllBytes(), UTF_8));
        }
      }
      return state.toString();
    }
  }

  @BeforeAll
  static void compileTheSample() throws Exception {
    try (Stream<Path> files = Files.walk(SAMPLE.resolve("src/main/java"))) {
      Stream<String> sources = files.map(Path::toString).filter(name -> name.endsWith(".java"));
      String[] arguments =
          Stream.concat(Stream.of("-proc:none", "-d", folder.toString()), sources)
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    }
    server =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Run.class.getClassLoader())
            .loadClass("com.example.tournaments.TournamentsServer");
  }

  /** The usual build makes do with the first round. */
  private static String[] options(int seed, String... more) {
    return Stream.concat(
            Stream.of("--seed=" + seed, "--rounds=1").limit(SEEDS == 1 ? 2 : 1), Stream.of(more))
        .toArray(String[]::new);
  }

  private static Run verify(String bug, String... options) throws Exception {
    Service service = Service.with(bug);
    try {
      return Run.of(folder, SPEC, service.url(), options);
    } finally {
      service.running().close();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PLAYER_NOT_STORED, POST /players postcondition 1",
    "WRONG_PLAYER_DELETED, DELETE /players/.* postcondition 3",
    "DELETE_RETURNS_NULL, DELETE /players/.* postcondition 2",
    "CAPACITY_OFF_BY_ONE, POST .*/enrollments invariant \\d+",
    "DANGLING_ENROLLMENT, DELETE /players/.* invariant 4",
    "DUPLICATE_PLAYER_ACCEPTED, POST /players precondition 2",
    "EMAIL_UPDATE_LOST, PUT /players/.* postcondition 2",
    "CAPACITY_LOWERED_BELOW_ENROLLMENTS, PUT /tournaments/.* precondition \\d+",
    "ENROLLED_TWICE, POST .*/enrollments precondition 4",
    "WITHDRAWAL_REMOVES_EVERYONE, DELETE .*/enrollments/.* postcondition 6",
    "FULL_TOURNAMENT_CRASHES_DELETE, DELETE /tournaments/.* server_error \\d+",
    "CAPACITY_SENT_AS_TEXT, GET .*/capacity schema 2"
  })
  void findsEachBugOnceAndShrinksIt(String bug, String failure) throws Exception {
    for (int seed = 1; seed <= SEEDS; seed++) {
      Run run = verify(bug, options(seed));
      assertThat(run.exitCode()).as(run.output()).isEqualTo(1);
      assertThat(run.failures()).as(run.output()).singleElement().asString().matches(failure);
    }
  }

  static IntStream seedsOfTheCorrectService() {
    return IntStream.rangeClosed(1, SEEDS == 1 ? 1 : 5 * SEEDS);
  }

  @ParameterizedTest
  @MethodSource("seedsOfTheCorrectService")
  void passesTheCorrectServiceAndLeavesItAsItWas(int seed) throws Exception {
    Service service = Service.with();
    try {
      String before = service.state();
      Run run = Run.of(folder, SPEC, service.url(), options(seed));
      assertThat(run.exitCode()).as(run.output()).isZero();
      assertThat(run.output()).contains("Tested 15 of 15").doesNotContain("NOT ");
      assertThat(service.state()).isEqualTo(before);
    } finally {
      service.running().close();
    }
  }

  @ParameterizedTest
  @CsvSource({"WRONG_PLAYER_DELETED", "DELETE_RETURNS_NULL", "EMAIL_UPDATE_LOST"})
  void mutatorsBeforeConstructorsMissWhatTheOtherWayFinds(String bug) throws Exception {
    for (int seed = 1; seed <= SEEDS; seed++) {
      Run early = verify(bug, options(seed, "--order=MCO"));
      assertThat(early.exitCode()).as(early.output()).isZero();
      assertThat(early.output())
          .contains("DELETE /players/{playerNIF}: never ran with its preconditions true");
      assertThat(verify(bug, options(seed, "--order=CMO")).exitCode()).isEqualTo(1);
    }
  }

  @Test
  void aFailureComesWithItsFormulaItsValuesAndItsCommands() throws Exception {
    Run run =
        verify("DANGLING_ENROLLMENT", "--seed=3", "--rounds=1", "--header=X-Key: s3cr3t-value");
    assertThat(run.output())
        .contains(
            "p.playerNIF == e.playerNIF  (openapi.yaml:10)", "--seed 3", "-H 'X-Key: '\"$X_KEY\"")
        .containsPattern("e.playerNIF is \"[12]\\d{8}\"")
        .contains(
            "v1=$(printf %s \"$answer\" | jq -rc '.tournamentId')",
            "/tournaments/'\"$v1\"'/enrollments");
    assertThat(run.report(Reports.XML))
        .contains("tests=\"15\" failures=\"1\"", "<failure message=\"DELETE /players");
    assertThat(
            run.output()
                + run.report(Reports.HTML)
                + run.report(Reports.JSON)
                + run.report(Reports.XML))
        .doesNotContain("s3cr3t");
  }
}
