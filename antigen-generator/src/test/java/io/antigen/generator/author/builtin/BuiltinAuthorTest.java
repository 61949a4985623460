package io.antigen.generator.author.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.generator.author.Assignment;
import io.antigen.generator.author.Draft;
import io.antigen.generator.author.Feedback;
import io.antigen.generator.author.Source;
import io.antigen.processor.source.Spec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BuiltinAuthorTest {
  private static final Path LIBRARY = Path.of("src/test/resources/builtin/library.yaml");
  private static final Map<String, String> PASSWORD =
      Map.of("antigen.value.password", Library.PASSWORD);

  private final Library library = new Library();
  private final Draft.Written draft = write(LIBRARY);
  private final CompiledSuite suite;

  BuiltinAuthorTest(@TempDir Path folder) throws Exception {
    suite = CompiledSuite.of(draft.sources(), library.url(), folder);
  }

  private static Draft.Written write(Path spec) throws Spec.UnreadableException {
    return (Draft.Written)
        new BuiltinAuthor(Spec.load(spec))
            .write(
                new Assignment("generated", List.of(), List.of(), List.of(), new Feedback.None()));
  }

  @BeforeEach
  void forget() {
    library.lie = UnaryOperator.identity();
    library.requests.clear();
  }

  @AfterAll
  void stop() {
    library.close();
  }

  @Test
  void passesTwiceAndLeavesTheServiceAsItWas() throws Exception {
    Map<String, String> before = Map.copyOf(library.books);
    Map<String, String> outcomes = suite.run(PASSWORD);

    assertThat(suite.run(PASSWORD).values()).noneMatch(outcome -> outcome.startsWith("FAILED"));
    assertThat(outcomes.keySet().stream().filter(test -> !"SUCCESSFUL".equals(outcomes.get(test))))
        .containsExactly(
            "DELETE /books is not called",
            "DELETE /members/{card} is not called",
            "GET /members/{card} succeeds");
    assertThat(outcomes.get("GET /members/{card} succeeds"))
        .startsWith("ABORTED")
        .contains("-Dantigen.value.card");
    assertThat(outcomes)
        .containsKeys(
            "POST /login refuses a stranger",
            "GET /books refuses a call without credentials",
            "POST /books refuses a missing title",
            "POST /books refuses pages against its minimum",
            "POST /books refuses a repeat",
            "DELETE /books/{id} refuses a deleted id");
    assertThat(library.books).isEqualTo(before);
    assertThat(library.requests)
        .noneMatch(call -> call.matches("DELETE (/books|/books/1|/members.*)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "added":"2024-02-29",  |                  | $.added is required
          "2024-02-29"           | "2023-02-29"     | $.added should have the format date
          "2024-02-29"           | null             | $.added should be a string
          "note":null            | "note":"long"    | $.note should have a length of at most 3
          "pages":1              | "pages":0        | $.pages should be at least 1
          "pages":1              | "pages":1.5      | $.pages should be an integer
          "pages":1              | "pages":2        | $.pages should be 1, as in the request
          "id":                  | "id":7           | $.id should be
          "B2"                   | "b2"             | $.copies[1].shelf should match
          WORN                   | LOST             | $.copies[1].state should be one of [NEW, WORN]
          99.5                   | 99.5000001       | $.copies[1].price fits none of its alternatives
          "copies":              | "copies":[],"x": | $.copies should have a length of at least 1
          """)
  void failsOnAResponseThatBreaksTheSpec(String truth, String lie, String message)
      throws Exception {
    // Only reads lie, so that the test can still remove its book.
    library.lie =
        body ->
            library.requests.get(library.requests.size() - 1).startsWith("GET")
                ? body.replace(truth, lie == null ? "" : lie)
                : body;
    assertThat(suite.run(PASSWORD, "BooksTest#getBookSucceeds").values())
        .singleElement()
        .asString()
        .startsWith("FAILED")
        .contains(message);
    assertThat(library.books).containsOnlyKeys("1");
  }

  @Test
  void keepsTheExamplePasswordOutOfTheSources() throws Exception {
    assertThat(draft.sources())
        .extracting(Source::text)
        .noneMatch(text -> text.contains(Library.PASSWORD));
    assertThat(BuiltinAuthor.exampleSecrets(Spec.load(LIBRARY)))
        .isEqualTo(Map.of("password", Library.PASSWORD));
    assertThat(suite.run(Map.of(), "BooksTest#getBookSucceeds").values())
        .singleElement()
        .asString()
        .startsWith("ABORTED")
        .contains("-Dantigen.value.password");
  }

  @Test
  void usesTheUsersHeaderInPlaceOfALogin() throws Exception {
    Map<String, String> header = Map.of("antigen.header.Authorization", "Bearer " + Library.TOKEN);
    assertThat(suite.run(header, "BooksTest#getBookSucceeds").values())
        .containsExactly("SUCCESSFUL");
    assertThat(library.requests).doesNotContain("POST /login");
  }

  @Test
  void writesTheSameSourcesEachTime() throws Exception {
    assertThat(write(LIBRARY)).isEqualTo(draft);
  }

  @Test
  void compilesWhateverTheSpecCallsThings(@TempDir Path folder) throws Exception {
    String awkward =
        """
        openapi: 3.1.0
        paths:
          /東京/{class}/{body}:
            get:
              operationId: toString
              responses:
                2XX: {content: {"*/*": {schema: {$ref: "#/components/schemas/int"}}}}
          /2fa:
            post:
              operationId: "*/ \\\\u000a $L"
              requestBody:
                content:
                  multipart/form-data:
                    schema: {properties: {"a'b": {type: string, format: binary}, n: {enum: [1e400, "\\n"]}}}
        components:
          schemas:
            int:
              additionalProperties: false
              allOf: [{$ref: "#/components/schemas/A"}, {$ref: "#/components/schemas/B"}]
            A: {properties: {next: {$ref: "#/components/schemas/A"}, nest: {$ref: "#/components/schemas/Nest"}}}
            B: {properties: {next: {$ref: "#/components/schemas/B"}, none: {type: "null"}}}
            Nest: {type: array, items: {$ref: "#/components/schemas/Nest"}}
        """;
    List<Source> sources = write(Files.writeString(folder.resolve("spec.yaml"), awkward)).sources();
    CompiledSuite.of(sources, library.url(), folder);
    assertThat(folder.resolve("generated/Schemas.class")).exists();
  }
}
