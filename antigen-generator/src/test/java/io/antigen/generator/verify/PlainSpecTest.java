package io.antigen.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A spec with no contracts, and a service of notes that can have one habit. */
class PlainSpecTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String OLD_NOTE = "{\"title\":\"theirs\",\"id\":1}";
  private static final String SPEC =
      """
      openapi: 3.0.3
      info: {title: Notes, version: "1"}
      components:
        schemas:
          Note:
            type: object
            required: [title]
            properties: {id: {type: integer, readOnly: true}, title: {type: string}}
      paths:
        /reset:
          post: {responses: {"200": {description: ""}}}
        /notes:
          delete: {responses: {"200": {description: ""}}}
          post:
            requestBody: {content: &note {application/json: {schema: {$ref: "#/components/schemas/Note"}}}}
            responses: &one {"200": {description: "", content: *note}}
          get:
            responses:
              "200":
                description: ""
                content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Note"}}}}
        /notes/{id}:
          parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
          get: {responses: *one}
          put: {requestBody: {content: *note}, responses: *one}
          delete: {responses: {"200": {description: ""}}}
      """;

  @TempDir Path folder;
  private final Map<Integer, ObjectNode> notes = new ConcurrentSkipListMap<>();
  private final List<String> writes = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private volatile String habit = "";
  private volatile Thread user;
  private int lastId = 1;
  private int asked;

  @BeforeEach
  void start() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    notes.put(1, (ObjectNode) JSON.readTree(OLD_NOTE));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    if (habit.equals("never answers") || (habit.equals("tires") && ++asked > 2)) {
      return;
    }
    try (exchange) {
      Object answer = habit.equals("answers with a page") ? "<html>" : answer(exchange);
      boolean isBarred =
          habit.equals("lets nobody in")
              || (habit.equals("forbids single notes")
                  && exchange.getRequestURI().getPath().startsWith("/notes/"));
      int status = answer == null ? 404 : isBarred ? 401 : 200;
      byte[] body = String.valueOf(answer == null ? "{}" : answer).getBytes(UTF_8);
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Object answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    String method = exchange.getRequestMethod();
    int id = path.matches("/notes/\\d{1,9}") ? Integer.parseInt(path.substring(7)) : 0;
    if (!method.equals("GET")) {
      writes.add(method + " " + path);
    }
    if (habit.equals("interrupts at " + method + " " + path) && user != null) {
      interruptUser();
    }
    return switch (method + (path.equals("/notes") ? " all" : "")) {
      case "GET all" -> habit.equals("lists nothing new") ? List.of(OLD_NOTE) : notes.values();
      case "POST all" ->
          habit.equals("answers with an old note") ? notes.get(1) : store(++lastId, exchange);
      case "GET" -> notes.get(id);
      case "PUT" ->
          habit.equals("ignores updates") || !(notes.containsKey(id) || habit.equals("upserts"))
              ? notes.get(id)
              : store(id, exchange);
      case "DELETE" ->
          switch (habit) {
            case "ignores deletes" -> notes.get(id);
            case "deletes softly" ->
                notes.computeIfPresent(id, (key, note) -> note.put("gone", writes.size()));
            default -> notes.remove(id);
          };
      default -> null;
    };
  }

  /** Holds the answer back until the interrupt has been taken, so that the two never race. */
  private void interruptUser() {
    user.interrupt();
    while (user.isInterrupted()) {
      LockSupport.parkNanos(1_000_000);
    }
    user = null;
  }

  private ObjectNode store(int id, HttpExchange exchange) throws IOException {
    ObjectNode note = ((ObjectNode) JSON.readTree(exchange.getRequestBody())).put("id", id);
    if (habit.equals("tidies titles")) {
      note.put("title", note.get("title").asText().toUpperCase(Locale.ROOT));
    }
    if (!habit.equals("stores nothing")) {
      notes.put(id, note);
    }
    return note;
  }

  private String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private Run verify(String habit, String... options) throws IOException {
    return verify(SPEC, habit, List.of(options));
  }

  private Run verify(String spec, String habit, List<String> options) throws IOException {
    this.habit = habit;
    return Run.of(
        folder,
        Files.writeString(folder.resolve("notes.yaml"), spec),
        url(),
        Stream.concat(Stream.of("--seed=1", "--rounds=1"), options.stream())
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "stores nothing, what was created can be read",
    "lists nothing new, what was created is listed",
    "ignores updates, an update shows",
    "ignores deletes, what was deleted is gone"
  })
  void infersTheUsualContracts(String habit, String contract) throws IOException {
    Run run = verify(habit);
    assertThat(run.failures()).as(run.output()).hasSize(1);
    assertThat(run.output()).contains("an inferred contract is false: " + contract);
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "tidies titles", "upserts", "answers with an old note"})
  void acceptsSaneHabitsAndTouchesOnlyItsOwn(String habit) throws IOException {
    Run run = verify(habit);
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(notes.values()).hasToString("[" + OLD_NOTE + "]");
    assertThat(writes)
        .contains("POST /notes")
        .doesNotContain("POST /reset", "DELETE /notes", "PUT /notes/1", "DELETE /notes/1");
  }

  @Test
  void listsWhatItCouldNotRemove() throws IOException {
    Run run = verify("deletes softly");
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(run.json().get("not_removed")).hasSize(notes.size() - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"POST /notes", "GET /notes/2", "DELETE /notes/2"})
  void cleansUpWhenItIsInterrupted(String request) throws IOException {
    user = Thread.currentThread();
    Run run = verify("interrupts at " + request);
    assertThat(run.exitCode()).as(run.output()).isEqualTo(2);
    assertThat(run.output()).contains("interrupted");
    assertThat(notes).containsOnlyKeys(1);
  }

  @Test
  void aBoundInTheFirstRoundIsNoPassAndLeavesNothingBehind() throws IOException {
    Run run = verify("none", "--max-requests=12");
    assertThat(run.exitCode()).as(run.output()).isEqualTo(2);
    assertThat(run.output()).contains("Inconclusive.", "reached --max-requests 12");
    assertThat(run.report(Reports.XML)).contains("errors=\"1\"");
    assertThat(writes).contains("POST /notes");
    assertThat(notes).containsOnlyKeys(1);
  }

  @ParameterizedTest
  @CsvSource({
    "never answers, 2, no answer within 1 s",
    "lets nobody in, 2, No operation could be tested",
    "answers with a page, 1, the body is not JSON"
  })
  void saysWhatIsWrongWithAnUnusableService(String habit, int exitCode, String words)
      throws IOException {
    Run run = verify(habit, "--timeout=" + (habit.equals("never answers") ? 1 : 30));
    assertThat(run.exitCode()).as(run.output()).isEqualTo(exitCode);
    assertThat(run.output()).contains(words);
    assertThat(run.report(Reports.HTML)).doesNotContain("<html>");
  }

  @Test
  void aBoundAfterTheFirstRoundIsANote() throws IOException {
    int oneRound = verify("none").json().get("requests").asInt();
    Run run =
        Run.of(
            folder,
            folder.resolve("notes.yaml"),
            url(),
            "--seed=1",
            "--max-requests=" + (oneRound + 20));
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(run.output()).contains("It finished 1 of 3 rounds.");
  }

  /** With no contract to look anything up for, every request is a step of the plan. */
  @Test
  void aServiceThatStopsAnsweringBetweenStepsIsNoPass() throws IOException {
    Run run = verify("openapi: 3.0.3\npaths: {/notes: {get: {}}}", "tires", List.of("--timeout=3"));
    assertThat(run.exitCode()).as(run.output()).isEqualTo(2);
    assertThat(run.output()).contains("Tested 1 of 1", "does not answer");
  }

  @Test
  void aPatternWhoseSearchIsGivenUpIsNoPass() throws IOException {
    notes.get(1).put("title", "a".repeat(60) + "!");
    String spec =
        """
        openapi: 3.0.3
        paths:
          /notes/1:
            get:
              responses:
                "200":
                  content: {application/json: {schema: {properties: {title: {type: string, pattern: "^(.*a){25}$"}}}}}
        """;
    Run run = verify(spec, "none", List.of("--order=OCM"));
    assertThat(run.exitCode()).as(run.output()).isEqualTo(2);
    assertThat(run.output())
        .contains("GET /notes/1: never fully checked")
        .containsOnlyOnce("Simplify the pattern");
  }

  @Test
  void aPostconditionWhoseGetIsForbiddenIsNoPass() throws IOException {
    String spec =
        """
        openapi: 3.0.3
        paths:
          /notes: {get: {x-ensures: ["response_body(GET /notes/1).id == 2"]}}
          /notes/1: {get: {}}
        """;
    Run run = verify(spec, "forbids single notes", List.of("--order=OCM"));
    assertThat(run.exitCode()).as(run.output()).isEqualTo(2);
    assertThat(run.output())
        .contains("GET /notes: the postcondition at notes.yaml:3 could not be judged");
  }

  @Test
  void theCommandForAGetWithABodyIsNoPost() throws IOException {
    String spec =
        """
        openapi: 3.0.3
        paths:
          /notes:
            get:
              requestBody: {content: &object {application/json: {schema: {type: object, required: [a]}}}}
              responses: {"200": {description: "", content: *object}}
        """;
    assertThat(verify(spec, "answers with a page", List.of()).output())
        .containsPattern("curl -s -X GET .* --data-raw ");
  }

  @Test
  void saysThatAServiceIsDown() throws IOException {
    server.stop(0);
    Run run = verify("none");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.output()).contains("Inconclusive. Tested 0", "does not answer", "no connection");
  }

  @Test
  void anInvariantThatOldDataBreaksIsNoFailure() throws IOException {
    String invariant =
        "x-invariants: ['for n in response_body(GET /notes) :- n.title != \"theirs\"']";
    Run run = verify(SPEC + invariant, "none", List.of());
    assertThat(run.exitCode()).as(run.output()).isZero();
    assertThat(run.output()).contains("was false before the run", "n.title is \"theirs\"");
  }

  @Test
  void sendsNothingIfAContractHasAMistake() throws IOException {
    Run run =
        verify(SPEC + "x-invariants: ['response_code(POST /reset) == 200']", "none", List.of());
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.output()).contains("notes.yaml:27:31: A formula must change nothing");
    assertThat(writes).isEmpty();
  }
}
