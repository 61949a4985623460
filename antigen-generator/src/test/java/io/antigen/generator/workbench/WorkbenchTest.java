package io.antigen.generator.workbench;

import static io.antigen.generator.fixture.Tickets.BUY;
import static io.antigen.generator.fixture.Tickets.QUEUE;
import static io.antigen.generator.fixture.Tickets.SEATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.generator.author.Feedback.Problem;
import io.antigen.generator.author.Source;
import io.antigen.generator.fixture.Tickets;
import io.antigen.generator.service.Service;
import io.antigen.generator.system.Scratch;
import io.antigen.generator.workbench.Examiner.Count;
import io.antigen.generator.workbench.Examiner.Failed;
import io.antigen.generator.workbench.Examiner.Failure;
import io.antigen.generator.workbench.Examiner.Graded;
import io.antigen.processor.source.Generation.Timeouts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbenchTest {
  private static final Duration LONG = Duration.ofMinutes(5);

  private static Tickets api;
  private static Scratch scratch;
  private static Path rules;
  private static List<Path> libraries;
  private static Workbench workbench;

  @BeforeAll
  static void setUp() throws Exception {
    api = new Tickets();
    scratch = new Scratch();
    Path project = scratch.folder("project");
    api.writeTo(project);
    rules = Rules.compile(project.resolve(Tickets.FOLDER), project.resolve(Tickets.SPEC), scratch);
    libraries = Classpath.of(new Build(project, Map.of(), LONG), project);
    workbench = workbench(LONG);
  }

  private static Workbench workbench(Duration passLimit) throws IOException {
    Service service = Service.of(api.url(), List.of(), List.of("X-Pass: " + Tickets.TOKEN));
    return new Workbench(
        libraries, rules, service, "generated", new Timeouts(LONG, passLimit, LONG, LONG), scratch);
  }

  @AfterAll
  static void tearDown() throws IOException {
    workbench.close();
    scratch.close();
    api.close();
  }

  private static List<Source> suite(String... bodies) {
    return List.of(new Source("ATest", Tickets.suite("ATest", bodies)));
  }

  private static Examiner.Result examine(List<Source> sources) throws Exception {
    Workbench.Compiled compiled = workbench.compile(sources);
    assertThat(compiled.problems()).isEmpty();
    return workbench.examine(compiled);
  }

  private static List<Failure> failures(String... bodies) throws Exception {
    return ((Failed) examine(suite(bodies))).failures();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new java.io.File(\"a\");",
        "java.nio.file.Files.readString(java.nio.file.Path.of(\"a\"));",
        "new Formatter(\"a\");",
        "new ProcessBuilder(\"a\");",
        "System.exit(0);",
        "java.util.function.IntConsumer exit = System::exit;",
        "System.getProperty(\"a\");",
        "Integer.getInteger(\"a\");",
        "getClass();",
        "var loader = String.class.getClassLoader();",
        "new Thread(() -> {});",
        "java.net.URI.create(\"a\").toURL();",
        "io.restassured.RestAssured.given();",
        "Api.request().proxy(1);",
        "Api.request().log();",
        "Api.request().get().then().rootPath(\"a\");",
        "Api.request().get().path(\"a.collect { it }\");",
        "Api.request().get().path(\"a.class.name\");",
        "Api.request().get().path(\"a.%s\", \"b\");",
        "String path = \"a\"; Api.request().get().jsonPath().getList(path);",
        "Api.request().get().then().body(\"a\", is(1), \"b.sum()\", is(2));",
        "Api.request().get().then().body(\"a\", List.of(), is(1));",
        "java.util.function.Function<String, Object> get = Api.request().get().jsonPath()::get;",
        "class Own extends io.restassured.path.json.JsonPath { Own() { super(\"{}\"); } }",
        "hasProperty(\"a\");"
      })
  void theAllowListRefuses(String statement) throws IOException {
    Workbench.Compiled compiled = workbench.compile(suite(statement));
    assertThat(compiled.problems())
        .isNotEmpty()
        .extracting(Problem::text)
        .allMatch(text -> text.matches("ATest.java:10: .*(may not|GPath|constant path).*"));
    assertThat(compiled.classes()).isEmptyDirectory();
  }

  @Test
  void ordinaryTestCodeIsAllowed() throws IOException {
    String code =
        """
        record Line(String sku, int... sizes) {}
        enum Size { S, M }
        final String lines = "lines";
        var response = Api.request().contentType(io.restassured.http.ContentType.JSON)
            .queryParam("a", UUID.randomUUID()).body("{}").when().post("/a/{id}", 1);
        response.then().statusCode(200).body(lines + "[0].'unit price'", is(1), "size()", is(2))
            .header("Location", notNullValue()).extract().path("$");
        List<Map<String, Object>> all = response.jsonPath().getList("[-1].a-b");
        all.stream().map(line -> new StringBuilder().append(line).length()).forEach(n -> {});
        for (var entry : all.get(0).entrySet()) { org.hamcrest.MatcherAssert.assertThat(entry.getValue(), instanceOf(String.class)); }
        switch (Size.values()[new Line("a").sizes().clone().length]) { case S -> Thread.sleep(1); default -> {} }
        new Object() { <T> T same(T value) { return value; } }.same(java.time.Instant.now());
        """;
    assertThat(workbench.compile(suite(code)).problems()).isEmpty();
  }

  @Test
  void unreachedFaultsCountAgainstASuiteAndHaveABasisToo() throws Exception {
    Graded graded = (Graded) examine(suite(BUY + SEATS + ";"));
    assertThat(graded.specDerivable()).isEqualTo(new Count(1, 2, 0.5));
    assertThat(graded.domainOnly()).isEqualTo(new Count(0, 2, 0));
    assertThat(graded.all()).isEqualTo(new Count(1, 4, 0.25));
    assertThat(graded.report())
        .contains(
            "caught 1 of 4 faults (25%)", "measures agreement", "meant for other tests: 1 rule");
  }

  @Test
  void theApiSeesTwoPassesAndNoReplay() throws Exception {
    api.requests().clear();
    Graded graded = (Graded) examine(suite(BUY + SEATS + ";" + QUEUE));
    assertThat(graded.specDerivable().missed()).isZero();
    assertThat(graded.answered()).isEqualTo(2);
    assertThat(api.requests()).hasSize(4);
    assertThat(System.getProperty("antigen.header.X-Pass")).isNull();
  }

  @Test
  void aPinnedIdFailsTheSecondPass() throws Exception {
    api.requests().clear();
    assertThat(failures(BUY + ".body(\"id\", is(1));"))
        .singleElement()
        .asString()
        .contains("ATest.test0", "run again");
  }

  @Test
  void aFailureShowsTheAnswerWithoutTheCredential() throws Exception {
    assertThat(failures("Api.request().get(\"/queue\").then().body(\"caller\", is(\"\"));"))
        .singleElement()
        .asString()
        .contains("ATest.java:10", "GET /api/queue answered 200", "[redacted]")
        .doesNotContain(Tickets.TOKEN);
  }

  @Test
  void onlyTheBaseUrlCanBeReachedEvenByATestThatHidesTheRefusal() throws Exception {
    api.requests().clear();
    try (Tickets other = new Tickets()) {
      String attempt = "try { Api.request().get(\"%s\"); } catch (Exception e) {}";
      assertThat(
              failures(
                  attempt.formatted(other.url()),
                  attempt.formatted(other.url().replace("http:", "https:")),
                  attempt.formatted(api.url().replace("/api", "/admin")),
                  attempt.formatted("/../admin")))
          .hasSize(4)
          .allMatch(failure -> failure.message().contains("outside the base URL"));
      assertThat(other.requests()).isEmpty();
    }
    assertThat(api.requests()).isEmpty();
  }

  @Test
  void aTestThatHangsIsNamed() throws Exception {
    try (Workbench impatient = workbench(Duration.ofSeconds(4))) {
      Failed failed =
          (Failed) impatient.examine(impatient.compile(suite("Thread.sleep(600_000);")));
      assertThat(failed.failures()).singleElement().asString().contains("still running");
    }
  }

  @Test
  void aFailingTestCanBeSetAsideWithItsAssertionsWhole() throws Exception {
    String wrong = BUY + ".body(\"state\", is(\"old\"));";
    List<Source> rest = workbench.without(suite(wrong, QUEUE), failures(wrong, QUEUE));
    assertThat(rest.get(0).text()).containsOnlyOnce("Disabled(\"Finding: ").contains(wrong);
    assertThat(((Graded) examine(rest)).tests()).isEqualTo(1);
  }

  @Test
  void aSuitesClassLoaderHidesTheRulesEvenIfALibraryHasThem() throws IOException {
    String yaml = "antigen/simulation/invariants/a.yml";
    Path jar = scratch.folder("jar").resolve("rules.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry(yaml));
      zip.putNextEntry(new ZipEntry("other.yml"));
    }
    List<Path> jars = new ArrayList<>(libraries);
    jars.add(jar);
    try (Loaders loaders = new Loaders(jars, rules)) {
      ClassLoader suite = loaders.suite(scratch.folder("classes"));
      String catalogue = "io/antigen/generated/AntigenCatalogue.class";
      assertThat(loaders.grader().getResource(catalogue)).isNotNull();
      assertThat(suite.getResource("other.yml")).isNotNull();
      assertThat(List.of(yaml, catalogue, "antigen/generated/mappings"))
          .allMatch(name -> suite.getResource(name) == null);
      assertThatThrownBy(() -> suite.loadClass("io.antigen.generated.AntigenCatalogue"))
          .isInstanceOf(ClassNotFoundException.class);
    }
  }
}
