package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static io.antigen.processor.UserProject.SPEC;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileDiagnosticsTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      simulation/config.yml | settings: {min_response_fields: 2} | ERROR | 1:12: 'min_response_fields' does not belong here. Move it under 'simulation'.
      simulation/config.yml | urls: [a] | ERROR | 1:1: 'urls' does not belong here. Move it under 'exclusions'.
      simulation/config.yml | exclusions: {zzzzzz: [a]} | ERROR | 1:14: 'zzzzzz' is not a key here. Use one of: endpoints, urls, tests.
      simulation/config.yml | simulation: {min_response_fields: -1} | ERROR | 1:35: '-1' is not a value of 'min_response_fields'. Write a whole number, 0 or more.
      simulation/config.yml | settings: [a] | ERROR | 1:11: Found a list here. Write 'key: value' pairs.
      simulation/A.antigen.yml | tests: {a: {exclud: true}} | ERROR | 1:13: 'exclud' is not a key here. Did you mean 'exclude'?
      simulation/a.B.antigen.yml | settings: {} | WARNING | 1:1: There is no class 'a.B' among the tests. Check its package and spelling.
      simulation/orders.yml | a: b | WARNING | 1:1: Antigen does not read this file. Rules belong in simulation/invariants/, settings in simulation/config.yml, and other files outside antigen/.
      config.yml | gate: {min_detection_rate: 1} | WARNING | 1:1: Antigen does not read this file. Move what it says to simulation/config.yml.
      simulation/config.json | {"gate": [ | WARNING | 1:1: Antigen does not read this file. Move what it says to simulation/config.yml.
      config.yaml | spec: a.yml | WARNING | 1:1: Antigen does not read this file. Move what it says to generation/config.yml.
      coverage_config.yml | coverage: {} | WARNING | 1:1: Antigen does not read this file. Move what it says to simulation/coverage_config.yml.
      simulation/antigen.properties | antigen.secrets=pin | WARNING | 1:1: Antigen does not read this file. Move it up to antigen/antigen.properties.
      simulation/invariants/baseline.txt | `` | WARNING | 1:1: Antigen does not read this file. Move it up to antigen/baseline.txt.
      A.antigen.yml | tests: {} | WARNING | 1:1: Antigen does not read this file. Move it to simulation/<class name>.antigen.yml.
      invariants/api.yml | invariants: {} | WARNING | 1:1: Antigen does not read this file. Move it to simulation/invariants/, with a name that ends in .yml.
      generation/openapi.yaml | openapi: 3.0.3 | WARNING | 1:1: Antigen does not read this file. Move it to generation/api-specs.yaml, or name it as 'spec' in generation/config.yml.
      generation/api-specs.yaml | `` | WARNING | 1:1: This OpenAPI document is empty, so it gives no rules and checks none. Fill it in, or remove it and any setting that names it.
      simulation/invariants/a.yml | invariants: {"/a/:id/b:cancel": {}} | WARNING | 1:14: '/a/:id/b:cancel' matches only a path that has that very colon. For a parameter, write '/a/{id}/b:cancel'.
      simulation/invariants/a.yml | invariants: {/a: {GTE: {}}} | ERROR | 1:19: 'GTE' is not an HTTP method. Did you mean 'GET'?
      simulation/invariants/a.yml | name: {field: a[*]b} | ERROR | 1:16: This cannot be parsed: expected ',' or '}', but got [. Indent with spaces, and quote any value that holds *, [, { or ': '.
      antigen.properties | antigen.reportdir=x | ERROR | 1:1: 'antigen.reportdir' is not a key here. Did you mean 'antigen.reportDir'?
      antigen.properties | io.antigen.core.config.source=api | ERROR | 1:1: 'api' is not a value of 'io.antigen.core.config.source'. Write local.
      antigen.properties | antigen.reportDir=C:\\users | ERROR | 1:1: A backslash starts an escape in this file. Write paths with / or \\\\.
      generation/config.yml | spce: a.yml | ERROR | 1:1: 'spce' is not a key here. Did you mean 'spec'?
      generation/config.yml | spec: a.yml | ERROR | 1:7: There is no file 'a.yml' in the project, in antigen/ or in antigen/generation/. Correct the path.
      generation/api-specs.yaml | openapi: 4.0.0 | ERROR | 1:10: Version 4.0.0 is not supported. Convert the document to OpenAPI 3.2, 3.1, 3.0 or Swagger 2.0.
      generation/api-specs.yaml | asyncapi: 3.0.0 | ERROR | 1:1: This is not an OpenAPI document. Start it with 'openapi: 3.1.0', 'openapi: 3.0.3' or 'swagger: "2.0"'.
      generation/api-specs.yaml | {openapi: 3.0.3, paths: {/a: {$ref: gone.yml}}} | WARNING | 1:37: 'gone.yml' leads nowhere, so rules are not checked against it. Correct the $ref.
      """)
  void aMistakeNamesItsPlaceAndRemedy(String file, String text, String kind, String expected)
      throws IOException {
    assertThat(new UserProject(root).with(file, text).diagnostics())
        .containsExactly(kind + " " + file + ":" + expected);
  }

  @Test
  void twoConfigFilesAreOneTooMany() throws IOException {
    assertThat(
            new UserProject(root)
                .with("simulation/config.yaml", "")
                .with("simulation/config.yml", "")
                .diagnostics())
        .containsExactly(
            "ERROR simulation/config.yml:1:1: This file has the same job as config.yaml. Merge the two.");
  }

  @Test
  void aLaterDocumentOrLineNeverWins() throws IOException {
    UserProject project =
        new UserProject(root)
            .with("simulation/config.yml", "settings: {}\n---\nsettings: {}")
            .with("antigen.properties", "antigen.reportDir=a\\\n  b\nantigen.reportDir=c");

    assertThat(project.diagnostics())
        .containsExactly(
            "ERROR antigen.properties:3:1: 'antigen.reportDir' is already given on line 1. Merge the two, or remove one.",
            "ERROR simulation/config.yml:3:1: 'settings' is already given on line 1. Merge the two, or remove one.");
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() throws IOException {
    UserProject project = new UserProject(root).with(RULES, "");
    Files.writeString(project.folder().resolve(RULES), "name: café au lait", ISO_8859_1);

    assertThat(project.diagnostics())
        .containsExactly("ERROR " + RULES + ":1:1: This file is not UTF-8 text. Save it as UTF-8.");
  }

  @Test
  @Timeout(20)
  void anAliasBombIsRefused() throws IOException {
    String bomb =
        IntStream.range(1, 40)
            .mapToObj(i -> "a%d: &a%d [*a%3$d, *a%3$d, *a%3$d]\n".formatted(i, i, i - 1))
            .collect(Collectors.joining("", "a0: &a0 x\n", ""));

    assertThat(new UserProject(root).with(SPEC, bomb).diagnostics())
        .containsExactly(
            "ERROR "
                + SPEC
                + ":13:12: This file's aliases stand for over 500,000 values. Nest them less deeply.");
  }

  @Test
  void endlessNestingIsRefused() throws IOException {
    assertThat(new UserProject(root).with(RULES, "[".repeat(20_000)).diagnostics())
        .singleElement()
        .asString()
        .contains("more than 200 levels");
  }

  @Test
  void filesThatTheManualAllowsAreNoStrays() throws IOException {
    UserProject project =
        new UserProject(root)
            .with("generation/config.yml", "spec: api/shop.yaml")
            .with(
                "api/shop.yaml",
                "{openapi: 3.0.3, paths: {}, components: {schemas: {Unused: {$ref: './parts/a%20b.yml#/A'}}}}")
            .with(
                "api/parts/a b.yml",
                "A: {examples: [{externalValue: ../../example.json}], not: {$ref: ../shop.yaml}}")
            .with("example.json", "{}")
            .with(SPEC, "openapi: 3.0.3")
            .with(
                "simulation/coverage_config.yml",
                "coverage: {enabled: false, gap_analysis: {openapi_spec_path: all.yml}}")
            .with("all.yml", "openapi: 3.0.3")
            .with("recordings/shop.OrdersTest.json", "{}")
            .with("schemas/config.schema.json", "{}")
            .with("baseline.txt", "");
    assertThat(project.diagnostics()).isEmpty();

    assertThat(project.with("api/parts/config.yml", "").diagnostics())
        .singleElement()
        .asString()
        .startsWith("WARNING api/parts/config.yml");
  }
}
