package io.antigen.generator.author.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Source;
import io.antigen.processor.source.Spec;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Through the openai provider, against a scripted server. */
class ModelAuthorTest {
  private static final String KEY = "sk-scripted-key";

  private record Scripted(int status, String body) {}

  @TempDir Path folder;
  private final Queue<Scripted> script = new ConcurrentLinkedQueue<>();
  private final List<String> prompts = new CopyOnWriteArrayList<>();
  private final List<String> keys = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private Duration limit = Duration.ofMinutes(1);

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/v1/chat/completions",
        exchange -> {
          String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          prompts.add(Replies.parse(body).at("/messages/1/content").asText());
          keys.add(exchange.getRequestHeaders().getFirst("Authorization"));
          Scripted next = script.poll();
          if (next != null) {
            exchange.getResponseHeaders().set("Retry-After", "0");
            exchange.sendResponseHeaders(next.status(), 0);
            exchange.getResponseBody().write(next.body().getBytes(UTF_8));
            exchange.close();
          }
        });
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void reply(String finish, String field, String text) {
    script.add(
        new Scripted(
            200,
            "{\"choices\":[{\"finish_reason\":\"%s\",\"message\":{\"%s\":%s}}],\"usage\":{\"prompt_tokens\":1000,\"completion_tokens\":7}}"
                .formatted(finish, field, Json.string(text))));
  }

  private void writes(String className) {
    reply("stop", "content", "```java\npackage generated;\nclass " + className + " {}\n```");
  }

  /** Of a spec with two resources, each of which has a description of this length. */
  private ModelAuthor author(int length) throws Exception {
    String operation =
        ": {get: {description: " + "x".repeat(length) + ", responses: {200: {description: ok}}}}\n";
    Path spec =
        Files.writeString(
            folder.resolve("spec.yml"),
            "openapi: 3.0.3\npaths:\n  /cats" + operation + "  /dogs" + operation);
    Map<String, String> environment =
        Map.of(
            "OPENAI_BASE_URL",
            "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/",
            "OPENAI_API_KEY",
            KEY);
    return new ModelAuthor(
        new OpenAiEndpoint(environment, "local"), Spec.load(spec), limit, text -> text);
  }

  private static Draft write(ModelAuthor author, List<Source> previous, Feedback feedback)
      throws InterruptedException {
    return author.write(
        new Assignment("generated", List.of(), List.of("Be brief."), previous, feedback));
  }

  private static Draft write(ModelAuthor author) throws InterruptedException {
    return write(author, List.of(), new Feedback.None());
  }

  private static List<Source> sources(Draft draft) {
    return ((Draft.Written) draft).sources();
  }

  @Test
  void aRateLimitIsWaitedOutAndTokensAreCounted() throws Exception {
    script.add(new Scripted(429, "{\"error\":{\"message\":\"slow down\"}}"));
    writes("PetsTest");
    ModelAuthor author = author(1);
    assertThat(sources(write(author))).extracting(Source::className).containsExactly("PetsTest");
    assertThat(prompts.get(1)).contains("GET /cats", "GET /dogs", "Be brief.");
    assertThat(keys).containsOnly("Bearer " + KEY);
    assertThat(author.cost()).contains("Tokens used: 1,000 in, 7 out. Prompts: 2.");
  }

  @Test
  void aLargeSpecIsSplitByResourceAndOnlyTheFileAtFaultIsRewritten() throws Exception {
    writes("PetsTest");
    writes("PetsTest");
    ModelAuthor author = author(Portion.LONGEST * 2 / 3);
    List<Source> first = sources(write(author));
    assertThat(first).extracting(Source::className).containsExactly("Pets2Test", "PetsTest");
    assertThat(prompts.get(0)).contains("/cats").doesNotContain("/dogs");

    writes("DogsTest");
    Feedback feedback =
        new Feedback.DoesNotCompile(List.of(new Feedback.Problem("Pets2Test", "';' expected")));
    assertThat(sources(write(author, first, feedback)))
        .extracting(Source::className)
        .containsExactly("DogsTest", "PetsTest");
    assertThat(prompts)
        .hasSize(3)
        .last()
        .asString()
        .contains("/dogs", "';' expected", "class Pets2Test")
        .doesNotContain("/cats");
  }

  @Test
  void aTruncatedAnswerIsThrownAwayAndAskedForInHalves() throws Exception {
    reply(
        "length",
        "content",
        "```java\npackage generated;\nclass HalfTest {}\n```\n```java\npackage gen");
    writes("CatsTest");
    writes("DogsTest");
    assertThat(sources(write(author(1))))
        .extracting(Source::className)
        .containsExactly("CatsTest", "DogsTest");
  }

  @Test
  void aRefusalProseAloneAndSilenceEachFailTheAttemptWithTheirReason() throws Exception {
    reply("stop", "refusal", "Not today.");
    reply("stop", "content", "I would write a class for that.");
    assertThat(write(author(1))).asString().contains("refused. Not today.");
    assertThat(write(author(1))).asString().contains("no Java class");
    limit = Duration.ofMillis(200);
    assertThat(write(author(1))).asString().contains("timeouts.llm");
  }

  @Test
  void aWrongKeyEndsTheRunAndIsNotShown() {
    script.add(new Scripted(401, "{\"error\":{\"message\":\"Incorrect API key: " + KEY + "\"}}"));
    assertThatThrownBy(() -> write(author(1)))
        .hasMessageContaining("401: Incorrect API key")
        .hasMessageNotContaining(KEY);
  }

  @Test
  void filesAreFoundAmongProseSnippetsAndComments() {
    String answer =
        """
        <think>package a; class Draft {}</think> Use `class Nothing`, like so:
        ```
        mvn test
        ```
        ````java
        package generated;
        /** This class tests "things". */
        @Tag("class X") class ATest { String s = "```"; }
        package generated;
        final class Api {}
        ````
        """;
    assertThat(Answer.sources(answer)).extracting(Source::className).containsExactly("ATest");
    assertThat(Answer.sources("Sure.\npackage p;\nclass BTest {}\nDone."))
        .containsExactly(new Source("BTest", "package p;\nclass BTest {}\n"));
  }
}
