package io.antigen.runtime.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Header;
import io.antigen.runtime.traffic.Message;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Traffic;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingFolderTest {
  @TempDir Path folder;

  private record Call(Request request, Response response) {}

  /** A run of one test, which must be named after a method of this class. */
  private static Recording run(String method, Call... calls) {
    Recorder recorder = new Recorder(() -> false);
    Node engine = new Node("e", null, new TestName("JUnit", "", ""), Node.Role.ENGINE, null);
    Node type =
        new Node(
            "e/c",
            engine,
            new TestName(RecordingFolderTest.class.getName(), "", ""),
            Node.Role.CONTAINER,
            RecordingFolderTest.class);
    Node test =
        new Node(
            "e/c/" + method,
            type,
            new TestName(type.name().className(), method, ""),
            Node.Role.TEST,
            null);
    List.of(engine, type, test).forEach(recorder::started);
    for (Call call : calls) {
      ((Routing.Forward) recorder.route(recorder.lane(), call.request()))
          .observer()
          .accept(Optional.of(call.response()));
    }
    List.of(test, type, engine).forEach(node -> recorder.finished(node, new Outcome.Passed()));
    return recorder.recording();
  }

  private Path save(Recording recording) throws IOException {
    return new RecordingFolder(folder).save(recording, recording.secrets(Glob.all("card"))).get(0);
  }

  private RecordingFolder.Loaded load(String... methods) throws IOException {
    Map<String, TestName> found = new HashMap<>(Map.of("e/c", new TestName("C", "", "")));
    Arrays.stream(methods)
        .forEach(method -> found.put("e/c/" + method, new TestName("C", method, "")));
    return new RecordingFolder(folder).load(id -> found);
  }

  private static Recording loggingIn(String token, String date) {
    return run(
        "save",
        new Call(
            Traffic.request(
                "POST /login?api_key=abc",
                "{\"user\":\"ada\",\"password\":\"pa55 \\\"word\",\"pin\":42,\"card\":\"4000-1\"}",
                "Host: localhost:8080"),
            Traffic.ok(
                "{\"access_token\":\"" + token + "\",\"n\":9007199254740993}",
                "Date: " + date,
                "Set-Cookie: sid=" + token + "-cookie; Path=/")),
        new Call(
            Traffic.request("GET /me/" + token, "", "Authorization: Bearer " + token),
            Traffic.ok("<p>Hello pa55 \"word</p>", "Location: http://localhost:8080/me")));
  }

  @Test
  void eachCredentialGetsOneStandInWhereverItAppears() throws IOException {
    assertThat(Files.readString(save(loggingIn("tok-0123456789", "Mon"))))
        .doesNotContain("tok-01", "pa55", "abc", "42", "4000-1", "8080")
        .contains("ada", "9007199254740993");
    List<Exchange> loaded = load("save").recording().exchanges();
    String token =
        FieldPath.parse("access_token")
            .valueIn(loaded.get(0).response().orElseThrow().message().json().orElseThrow())
            .text();
    assertThat(loaded.get(1).request().message().header("Authorization"))
        .isEqualTo("Bearer " + token);
    assertThat(loaded.get(1).request().url().path()).isEqualTo("/me/" + token);
  }

  @Test
  void aNewTokenAndDateLeaveTheFileAsItWas() throws IOException {
    String first = Files.readString(save(loggingIn("tok-0123456789", "Mon")));
    assertThat(save(loggingIn("tok-9876543210", "Tue"))).content(UTF_8).isEqualTo(first);
  }

  @Test
  void bodiesComeBackAsTheyWere() throws IOException {
    Message gzip =
        Traffic.message("", "Content-Encoding: gzip", "Content-Length: 0")
            .withText("{ \"a\":\"é,\\\"\",\r\n\"b\":[1.0, {}]}");
    Message binary = new Message(List.of(new Header("X-Empty", "")), new byte[] {0, -1, -2});
    save(
        run(
            "save",
            Stream.of(gzip, binary)
                .map(
                    message ->
                        new Call(
                            Traffic.request("GET /a?b=%7C|", ""), new Response(200, "", message)))
                .toArray(Call[]::new)));
    List<Exchange> loaded = load("save").recording().exchanges();
    assertThat(loaded)
        .extracting(exchange -> exchange.response().orElseThrow().message().body())
        .containsExactly(gzip.body(), binary.body());
    assertThat(loaded)
        .extracting(exchange -> exchange.response().orElseThrow().message().headers())
        .containsExactly(gzip.headers(), binary.headers());
    assertThat(loaded.get(0).request().url().query()).isEqualTo("?b=%7C|");
  }

  @Test
  void savingOneTestKeepsTheOthersThatStillExist() throws IOException {
    for (String method : List.of("load", "deleted", "save")) {
      save(run(method, new Call(Traffic.request("GET /" + method, ""), Traffic.ok("{}"))));
    }
    RecordingFolder.Loaded loaded = load("load", "deleted", "save");
    assertThat(loaded.recording().exchanges())
        .extracting(exchange -> exchange.request().url().path())
        .containsExactlyInAnyOrder("/load", "/save");
    assertThat(loaded.unrecorded()).extracting(TestName::method).containsExactly("deleted");
    assertThat(load("save").recording().exchanges()).hasSize(1);
  }

  @Test
  void theFirstFormatOpensAsAnEditorOnWindowsSavesIt() throws IOException {
    try (InputStream released = getClass().getResourceAsStream("format-1.json")) {
      Files.writeString(
          folder.resolve("C.json"),
          "\uFEFF" + new String(released.readAllBytes(), UTF_8).replace("\n", "\r\n"));
    }
    Recording recording = load("reads").recording();
    assertThat(recording.exchanges())
        .singleElement()
        .satisfies(
            exchange -> {
              assertThat(exchange.owners().get(0).isPassedTest()).isTrue();
              assertThat(exchange.response().orElseThrow().message().text())
                  .contains("{\"a\":1,\"b\":2}");
              assertThat(exchange.response().orElseThrow().message().header("Content-Length"))
                  .isEqualTo("13");
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"format": 2}                      | Upgrade Antigen
      {"format": 1, "run": {             | is not a whole recording
      {"format": 1, "run": {"id": "e"}}  | is not a whole recording
      <<<<<<< HEAD                       | on line 1
      ''                                 | is not a whole recording
      """)
  void aFileThatCannotBeReadIsNamedWithTheCause(String text, String cause) throws IOException {
    Files.writeString(folder.resolve("C.json"), text);
    assertThatThrownBy(this::load)
        .isInstanceOf(SetUpException.class)
        .hasMessageContainingAll("C.json", cause);
  }
}
