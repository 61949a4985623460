package io.antigen.processor;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.source.Inputs;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Keeps the published schemas of the YAML files true to their readers. */
class SchemasTest {
  private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  private static final String STRANGER = "zzzzzzzzzzzzzzzzzzzz";
  private static final Map<String, String> FILES =
      Map.of(
          "config", "simulation/config.yml",
          "class", "simulation/OrdersTest.antigen.yml",
          "coverage", "simulation/coverage_config.yml",
          "invariants", "simulation/invariants/orders.yml",
          "generation", "generation/config.yml");

  @TempDir Path root;

  private static Path schema(String kind) {
    return CHECKOUT.resolve("schemas/" + kind + ".schema.json");
  }

  private static JsonNode part(String kind, String pointer) throws IOException {
    return new ObjectMapper().readTree(schema(kind).toFile()).requiredAt(pointer);
  }

  private static Set<ValidationMessage> validate(String kind, String yaml) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
        .getSchema(SchemaLocation.of(schema(kind).toUri().toString()))
        .validate(new ObjectMapper().<JsonNode>valueToTree(new Yaml(options).load(yaml)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          config     | ''                                           | @
          config     | /definitions/exclusions                      | exclusions: @
          config     | /definitions/settings                        | settings: @
          config     | /properties/simulation                       | simulation: @
          config     | /properties/gate                             | gate: @
          config     | /properties/suppress/items                   | suppress: [@]
          class      | ''                                           | @
          class      | /definitions/simulation                      | simulation: @
          class      | /properties/tests/additionalProperties       | tests: {a: @}
          coverage   | ''                                           | @
          coverage   | /properties/coverage                         | coverage: @
          coverage   | /properties/coverage/properties/gap_analysis | coverage: {gap_analysis: @}
          generation | ''                                           | @
          generation | /properties/timeouts                         | timeouts: @
          invariants | ''                                           | @
          invariants | /definitions/selection                       | include_only: [@]
          invariants | /definitions/methods                         | invariants: {/a: @}
          invariants | /definitions/operation                       | invariants: {/a: {GET: @}}
          invariants | /definitions/rule                            | invariants: {/a: {GET: {invariants: [@]}}}
          invariants | /definitions/condition                       | invariants: {/a: {GET: {invariants: [{name: a, then: @}]}}}
          """)
  void aSchemaHasTheKeysThatTheReaderOffers(String kind, String pointer, String template)
      throws IOException {
    String yaml = template.replace("@", "{" + STRANGER + ": {}}");
    UserProject project = new UserProject(root).with(requireNonNull(FILES.get(kind)), yaml);
    Diagnostics diagnostics = new Diagnostics();
    Sources.read(new Inputs(project.folder(), diagnostics), root, diagnostics);
    Matcher offered =
        Pattern.compile("Use one of: (.*)\\.").matcher(String.join("\n", diagnostics.lines()));

    assertThat(offered.find()).as("%s", diagnostics.lines()).isTrue();
    assertThat(part(kind, pointer + "/properties").properties())
        .map(Map.Entry::getKey)
        .containsExactlyInAnyOrder(offered.group(1).split(", ", -1));
    assertThat(validate(kind, yaml).toString()).contains(STRANGER);
  }

  @Test
  void theValuesAndDefaultsOfSettingsAreTheReaders() throws IOException {
    for (Setting<?> setting : Setting.ALL) {
      JsonNode described =
          part(
              "config",
              (setting.section().equals("settings")
                      ? "/definitions/settings/properties/"
                      : "/definitions/")
                  + setting.key());

      assertThat(described.get("default").asText())
          .isEqualToIgnoringCase(setting.fallback().toString());
      if (described.has("enum")) {
        assertThat(described.get("enum"))
            .map(JsonNode::asText)
            .containsExactlyInAnyOrder(setting.expected().split(" or ", -1));
      }
    }
    assertThat(part("config", "/properties/simulation/properties/sources/anyOf/0/enum"))
        .map(JsonNode::asText)
        .isEqualTo(Policy.SOURCES);
  }

  @Test
  void everySamplesFilesAreValid() throws IOException {
    Map<String, String> kinds =
        Map.of(
            "config", "simulation/config",
            "class", "simulation/[^/]*\\.antigen",
            "coverage", "simulation/coverage_config",
            "invariants", "simulation/invariants/.*",
            "generation", "generation/config");
    Set<String> seen = new HashSet<>();
    for (String folder : List.of("samples", "antigen-generator/src")) {
      try (Stream<Path> files = Files.walk(CHECKOUT.resolve(folder))) {
        for (Path file : files.toList()) {
          for (Map.Entry<String, String> kind : kinds.entrySet()) {
            if (file.toUri()
                .getPath()
                .matches(".*/resources/antigen/" + kind.getValue() + "\\.ya?ml")) {
              assertThat(validate(kind.getKey(), Files.readString(file)))
                  .as(file.toString())
                  .isEmpty();
              seen.add(kind.getKey());
            }
          }
        }
      }
    }
    assertThat(seen).contains("class", "invariants");
  }

  /** An example starts with a comment that names its file. */
  @Test
  void theManualsExamplesAreValidAndAreRead() throws IOException {
    String manual =
        Files.readString(CHECKOUT.resolve("docs/configuration.md"))
            + Files.readString(CHECKOUT.resolve("docs/ci.md"));
    Set<String> seen = new HashSet<>();
    for (Matcher example =
            Pattern.compile("(?s)```yaml\n# (simulation/\\S+)\n(.*?)```").matcher(manual);
        example.find(); ) {
      String kind =
          example.group(1).contains(".antigen.")
              ? "class"
              : example.group(1).replaceAll("simulation/|(_config)?\\.yml", "");
      Path own = root.resolve("at" + example.start());
      Diagnostics diagnostics = new Diagnostics();
      Sources.read(
          new Inputs(
              new UserProject(own).with(example.group(1), example.group(2)).folder(), diagnostics),
          own,
          diagnostics);

      assertThat(diagnostics.lines()).isEmpty();
      assertThat(validate(kind, example.group(2))).isEmpty();
      seen.add(kind);
    }
    assertThat(seen).containsOnly("config", "class", "coverage");
  }
}
