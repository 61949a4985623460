package io.antigen.processor;

import static io.antigen.processor.UserProject.SPEC;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  @TempDir Path root;

  private UserProject withSchemas(int count, IntFunction<String> schema) throws IOException {
    String named =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    "    S"
                        + i
                        + ": "
                        + schema
                            .apply(i)
                            .replace("NEXT", "{$ref: '#/components/schemas/S" + (i + 1) + "'}")
                        + "\n")
            .collect(Collectors.joining());
    return new UserProject(root)
        .with(
            SPEC,
            "openapi: 3.1.0\npaths: {/a: {get: {responses: {200: {content: {application/json: {schema: {$ref: '#/components/schemas/S0'}}}}}}}}\ncomponents:\n  schemas:\n"
                + named
                + "    S"
                + count
                + ": {type: object}");
  }

  private static void refuses(UserProject project, String words) {
    assertThat(project.diagnostics())
        .singleElement()
        .asString()
        .startsWith("ERROR ")
        .contains(words);
  }

  @Test
  void aHugeFileIsNotRead() throws IOException {
    UserProject project = new UserProject(root).with(SPEC, "openapi: 3.1.0");
    try (RandomAccessFile file =
        new RandomAccessFile(project.folder().resolve(SPEC).toFile(), "rw")) {
      file.setLength(25 << 20);
    }
    refuses(project, "larger than 24 MB");
  }

  @Test
  void soIsOneOfTooManyValues() throws IOException {
    refuses(
        new UserProject(root)
            .with("generation/api-specs.json", "{\"x\":[" + "0,".repeat(600_000) + "0]}"),
        "over 600,000 values");
  }

  @Test
  void nestingCountsThroughAliases() throws IOException {
    String deep = "[".repeat(150) + "%s" + "]".repeat(150);
    refuses(
        new UserProject(root)
            .with(SPEC, "a: &a " + deep.formatted("1") + "\nb: " + deep.formatted("*a")),
        "more than 200 levels");
    refuses(new UserProject(root).with(SPEC, "a: " + "[".repeat(5_000)), "more than 200 levels");
  }

  @Test
  void schemasThatMultiplyOrGoOnAndOnAreRefused() throws IOException {
    refuses(withSchemas(40, i -> "{anyOf: [NEXT, NEXT]}"), "over 50,000 of them");
    refuses(withSchemas(300, i -> "{allOf: [NEXT]}"), "nested over 50 deep");
  }

  static Stream<String> formulas() {
    String plain = "response_code(this) == 200";
    return Stream.of(
        "(".repeat(4_000) + plain + ")".repeat(4_000),
        "!".repeat(101) + plain,
        "response_body(this)" + ".a".repeat(200) + " == 1",
        "T &&".repeat(3_000) + "T");
  }

  @ParameterizedTest
  @MethodSource("formulas")
  void aFormulaHasLimits(String formula) throws IOException {
    refuses(
        new UserProject(root).withRules("{name: a, formula: '" + formula + "'}"),
        "nested 100 deep");
  }

  @Test
  void aFormulaWithinThemCompiles() throws Exception {
    assertThat(
            new UserProject(root)
                .withRules("{name: a, formula: '" + "!".repeat(96) + "response_code(this) == 200'}")
                .rules())
        .hasSize(1);
  }
}
