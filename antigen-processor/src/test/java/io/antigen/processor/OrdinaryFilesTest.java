package io.antigen.processor;

import static io.antigen.processor.UserProject.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrdinaryFilesTest {
  private static final String RULE = "{name: a, field: id, greater_than: 0}";
  private static final String CLEAN = UserProject.rulesOn("/orders", RULE);

  @TempDir Path root;

  static Stream<String> waysToSaveOneRule() {
    return Stream.of(
        "\uFEFF" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "---\n---\nname: First\n---\n" + CLEAN + "...\n",
        CLEAN.replace("GET", "get"),
        CLEAN.replace("/orders", "/orders/"),
        CLEAN.replace("id", "$.id"),
        "name: &zero 0\n" + CLEAN.replace("0}", "*zero}"),
        CLEAN.replace(RULE, "{<<: [{name: b, field: id}, {field: x, greater_than: 0}], name: a}"),
        CLEAN.replace(
            RULE, "{name: a, then: [{field: id, greater_than: 0}, {field: id, greater_than: 0}]}"),
        "{\"invariants\": {\"/orders\": {\"GET\": {\"invariants\": [" + RULE + "]}}}}");
  }

  @ParameterizedTest
  @MethodSource("waysToSaveOneRule")
  void aFileGivesTheCleanFilesResult(String text) throws Exception {
    assertThat(
            new UserProject(root.resolve("my project"))
                .with("simulation/invariants/sub folder/a.yaml", text)
                .rules())
        .containsExactly("GET /orders a: id greater than 0");
  }

  @Test
  void scalarsKeepTheirText() throws Exception {
    UserProject project =
        new UserProject(root)
            .withRules(
                "{name: a, field: x, in: [NO, on, 2026-01-31, 010, 1.10, 9007199254740993, true, 'true', !!str 5, 0x1F]}",
                "{name: b, field: x, greater_than: '5', is_null: false}",
                "{name: c, field: x, equals: {k: [1]}}");

    assertThat(project.rules())
        .containsExactly(
            "GET /api/orders/{id} a: x in [\"NO\", \"on\", \"2026-01-31\", \"010\", 1.10, 9007199254740993, true, \"true\", \"5\", \"0x1F\"]",
            "GET /api/orders/{id} b: x greater than \"5\" and x is not null",
            "GET /api/orders/{id} c: x equals {\"k\":[1]}");
  }

  @Test
  void emptyFilesSayNothing() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(RULES, "# later\n")
            .with("simulation/config.yml", "")
            .with("simulation/coverage_config.yml", "coverage: {}")
            .with("generation/config.yml", "");

    assertThat(project.rules()).isEmpty();
  }

  @Test
  void aTurkishLocaleChangesNothing() throws Exception {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      UserProject project =
          new UserProject(root)
              .with(
                  RULES,
                  UserProject.rulesOn("/items", "{name: in, field: id, in: [1]}")
                      .replace("GET", "options"))
              .with("simulation/config.yml", "simulation: {min_response_fields: 2}");

      assertThat(project.rules()).containsExactly("OPTIONS /items in: id in [1]");
    } finally {
      Locale.setDefault(before);
    }
  }
}
