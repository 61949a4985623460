package io.antigen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static org.junit.jupiter.api.Named.named;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.derived.Definition;
import io.antigen.runtime.json.Json;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A project with one file of each kind, all of which are saved in the same odd way. */
class EveryKindOfFileTest {
  private static final String PROPERTIES = "antigen.properties";
  private static final String SPEC = "generation/şema dosyası.yml";
  private static final Map<String, String> FILES =
      Map.of(
          "simulation/invariants/sipariş kuralları.yml",
          """
          name: Items
          invariants:
            /items/{id}:
              GET:
                invariants:
                  - name: sayı_is_positive
                    description: |
                      One line,
                      and another.
                    field: sayı
                    min_length: 2
          """,
          "simulation/config.yml",
          """
          simulation:
            sources: [DECLARED, SPEC, TRAFFIC]
            min_response_fields: 2
          settings:
            replay: LIVE
            grace_seconds: 2
          gate:
            min_detection_rate: 0.5
          suppress:
            - operation: GET /items/{id}
              rule: eski
              reason: Değişti
          """,
          "simulation/shop.OrdersTest.antigen.yml",
          """
          settings:
            grace_seconds: 2
          tests:
            listsItems:
              exclude: TRUE
          """,
          "simulation/coverage_config.yml",
          """
          coverage:
            include_request_body: TRUE
            exclude_endpoints: ["/iç"]
          """,
          "generation/config.yml",
          """
          max_retries: 2
          spec: şema dosyası.yml
          """,
          SPEC,
          """
          openapi: 3.0.3
          paths:
            /items/{id}:
              get:
                responses:
                  200:
                    content:
                      application/json:
                        schema: {$ref: '#/components/schemas/Işık'}
          components:
            schemas:
              Işık:
                required: [id]
                properties:
                  id:
                    type: integer
                    minimum: 2
                    multipleOf: 2
                  sayı:
                    type: string
                    minLength: 2
                    format: uri
          """,
          PROPERTIES,
          """
          antigen.reportDir=çıktı/my \\
            reports
          antigen.secrets=pin
          """);

  @TempDir static Path shared;
  @TempDir Path root;
  private static String clean;

  @BeforeAll
  static void compileTheCleanFiles() throws IOException {
    clean = generated(project(shared, text -> text));
    assertThat(clean)
        .contains("One line,", "\"LIVE\"", "listsItems", "/i\\u00e7", "/my reports", "\"eski\"")
        .contains("\"minimum\"", "\"multipleOf\"", "\"minLength\"");
  }

  private static UserProject project(Path folder, UnaryOperator<String> saved) throws IOException {
    UserProject project = new UserProject(folder);
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      project.with(
          onDisk(file.getKey()),
          saved.apply(file.getValue().replace("şema dosyası.yml", onDisk("şema dosyası.yml"))));
    }
    return project;
  }

  /** Under the POSIX locale, the JVM cannot name a file outside ASCII. */
  private static String onDisk(String name) {
    return System.getProperty("sun.jnu.encoding").equals("UTF-8")
        ? name
        : name.replaceAll("\\P{ASCII}", "_");
  }

  /** The generated sources, without the places that they name. */
  private static String generated(UserProject project) throws IOException {
    var compilation = project.inMemory();
    assertThat(compilation.diagnostics()).isEmpty();
    List<String> sources = new ArrayList<>();
    for (var source : compilation.generatedSourceFiles()) {
      sources.add(source.getCharContent(true).toString());
    }
    return sources.stream()
        .map(text -> text.replaceAll("\\.ya?ml:\\d+", "").replaceAll("\\s+", " "))
        .sorted()
        .collect(joining("\n"));
  }

  private static UnaryOperator<String> inYaml(UnaryOperator<String> change) {
    return text -> text.startsWith("antigen.") ? text : change.apply(text);
  }

  static Stream<Named<UnaryOperator<String>>> waysToSave() {
    return Stream.of(
        named("a BOM and CRLF", text -> "\uFEFF" + text.replace("\n", "\r\n")),
        named("no last line end", String::stripTrailing),
        named("quoted numbers", text -> text.replaceAll("(?m): ([\\d.]+)$", ": '$1'")),
        named(
            "anchors",
            inYaml(text -> text.replaceFirst(": 2\n", ": &two 2\n").replace(": 2\n", ": *two\n"))),
        named(
            "a document for each key",
            inYaml(text -> text.replaceAll("(?m)^(?=\\w)", "---\n") + "---\n")));
  }

  @ParameterizedTest
  @MethodSource("waysToSave")
  void theyGiveTheCleanFilesResult(UnaryOperator<String> saved) throws IOException {
    assertThat(generated(project(root, saved))).isEqualTo(clean);
  }

  @Test
  void soDoTheOtherExtensionAndATurkishLocale() throws IOException {
    UserProject project =
        project(root.resolve(onDisk("İş yeri")), text -> text.replace(".yml", ".yaml"));
    for (String name : FILES.keySet()) {
      Path file = project.folder().resolve(onDisk(name));
      Files.move(file, file.resolveSibling(file.getFileName().toString().replace(".yml", ".yaml")));
    }
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(generated(project)).isEqualTo(clean);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aRepeatedKeyIsAnErrorInEachOfThem() throws IOException {
    UserProject project =
        project(root, text -> text + text.lines().findFirst().orElseThrow() + "\n\n");

    assertThat(project.diagnostics())
        .filteredOn(said -> said.matches("ERROR .*is already given on line 1\\..*"))
        .hasSameSizeAs(FILES.keySet());
  }

  @Test
  void aSecondGenerationConfigIsNotPassedOver() throws IOException {
    UserProject project =
        project(root, text -> text).with("generation/config.yaml", "spec: other.yml");

    assertThat(project.diagnostics())
        .singleElement()
        .asString()
        .startsWith("ERROR generation/config.yaml")
        .contains("the same job as config.yml");
  }

  @Test
  void anOperationIsNotLostToItsCaseInSilence() throws IOException {
    assertThat(project(root, text -> text.replace("get:", "GET:")).diagnostics())
        .anySatisfy(said -> assertThat(said).contains(".yml:4:5", "Write 'get'"));
  }

  @Test
  void aSpecsTextStaysTextInItsClasses() throws Exception {
    String text = "\"'*/ \\u000a {{x}} $L $( @see </script>\n数";
    String pointer = URLEncoder.encode(text.replace("/", "~1"), UTF_8).replace("+", "%20");
    UserProject project =
        new UserProject(root)
            .with(
                "generation/api-specs.json",
                """
                {"openapi": "3.1.0",
                 "paths": {%1$s: {"get": {"operationId": %2$s, "responses": {"200": {"content": {"application/json":
                   {"schema": {"$ref": "#/components/schemas/%3$s"}}}}}}}},
                 "components": {"schemas": {%2$s: {"required": [%2$s], "properties": {%2$s:
                   {"properties": {%2$s: {"enum": [%2$s], "format": %2$s}}}}}}}}
                """
                    .formatted(Json.string("/a*/\\u000a$L\""), Json.string(text), pointer));

    Catalogue catalogue = project.catalogue();

    Class<?> schema =
        catalogue
            .getClass()
            .getClassLoader()
            .loadClass(Catalogue.PACKAGE + ".U000aXLSeeScriptSchema");
    Definition definition = (Definition) schema.getConstructor().newInstance();
    assertThat(definition.name()).isEqualTo(text);
    assertThat(definition.form()).extracting("properties", MAP).containsOnlyKeys(text);
    assertThat(catalogue.responses(catalogue.operations().get(0).key())).hasSize(1);
  }
}
