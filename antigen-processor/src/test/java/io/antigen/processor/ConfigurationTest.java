package io.antigen.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.CoverageSettings;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.suite.TestName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigurationTest {
  @TempDir Path root;

  private static TestName test(String className, String method) {
    return new TestName(className, method, "");
  }

  @Test
  void aMethodBeatsAGlobBeatsANestedClassBeatsAClassBeatsConfig() throws Exception {
    Config config =
        new UserProject(root)
            .with("simulation/config.yaml", "simulation: {min_response_fields: 2}")
            .with("simulation/OrdersTest$Inner.antigen.yml", "simulation: {min_response_fields: 6}")
            .with(
                "simulation/shop.OrdersTest.antigen.yml",
                """
            tests:
              readsOne: {simulation: {min_response_fields: '5'}}
              reads*: {simulation: {min_response_fields: 4}}
            simulation: {min_response_fields: 3}
            """)
            .catalogue()
            .config();

    assertThat(
            Stream.of(
                test("Other", "a"),
                test("shop.OrdersTest", "a"),
                test("shop.OrdersTest", "readsAll"),
                test("shop.OrdersTest", "readsOne"),
                test("shop.OrdersTest$Inner", "a")))
        .map(test -> config.of(test).get(Setting.MIN_RESPONSE_FIELDS))
        .containsExactly(2, 3, 4, 5, 6);
  }

  @Test
  void everySettingReachesTheRuntime() throws Exception {
    String file =
        Setting.ALL.stream()
            .collect(
                Collectors.groupingBy(
                    Setting::section,
                    Collectors.mapping(
                        setting -> setting.key() + ": " + setting.fallback(),
                        Collectors.joining(", ", "{", "}"))))
            .entrySet()
            .stream()
            .map(section -> section.getKey() + ": " + section.getValue())
            .collect(Collectors.joining("\n"));

    assertThat(
            new UserProject(root)
                .with("simulation/config.yml", file)
                .catalogue()
                .config()
                .layers()
                .get(0)
                .settings())
        .hasSameSizeAs(Setting.ALL);
  }

  @Test
  void theSourcesTheGateAndSuppressionsReachTheRuntime() throws Exception {
    Config config =
        new UserProject(root)
            .with(
                "simulation/config.yml",
                """
   simulation: {sources: [Traffic, declared]}
   gate: {min_detection_rate: 0.85}
   suppress:
     - {operation: "GET /a/{id}", rule: "total*", reason: 'Says "$L" */'}
   """)
            .catalogue()
            .config();

    assertThat(config.policy().sources()).containsExactly("traffic", "declared");
    assertThat(config.policy().minDetectionRate()).hasValue(0.85);
    assertThat(config.policy().suppressions())
        .containsExactly(
            new Suppression("GET /a/{id}", "total*", "Says \"$L\" */", "config.yml:4"));
  }

  @Test
  void aMistakeInTheSourcesTheGateOrASuppressionIsNamed() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(
                "simulation/config.yml",
                """
   simulation: {sources: [specs]}
   gate: {min_detection_rate: 80}
   suppress: [{rule: total}]
   """)
            .with("simulation/OrdersTest.antigen.yml", "simulation: {sources: [spec]}");

    assertThat(String.join("\n", project.diagnostics()))
        .contains(
            "OrdersTest.antigen.yml:1:14: 'sources' is not a key here",
            "config.yml:1:24: 'specs' is not a value of 'sources'. Write declared or contract or spec or traffic.",
            "config.yml:2:28: '80' is not a value of 'min_detection_rate'. Write a number from 0 to 1",
            "config.yml:3:12: 'reason' is missing");
  }

  @Test
  void coverageIsComparedWithTheProjectsSpecUnlessItsFileNamesAnother() throws Exception {
    UserProject project = new UserProject(root).withSpec();
    assertThat(project.catalogue().config().policy().coverage().documented())
        .map(each -> each.operation().toString())
        .contains("GET /api/orders/{orderId}");

    project
        .with(
            "other.yaml",
            """
   openapi: 3.0.3
   info: {title: a, version: '1'}
   servers: [{url: /v1}]
   paths: {'/é"': {put: {responses: {'204': {description: a}, 4XX: {description: a}}}}}
   """)
        .with(
            "simulation/coverage_config.yaml",
            """
   coverage:
     urls: http://localhost:8080
     exclude_endpoints: ['*/health']
     include_response_body: true
     aggregate_by_pattern: false
     gap_analysis: {enabled: true, openapi_spec_path: other.yaml}
   """);
    assertThat(project.catalogue().config().policy().coverage())
        .isEqualTo(
            new CoverageSettings(
                true,
                List.of("http://localhost:8080"),
                List.of("*/health"),
                false,
                true,
                false,
                List.of(
                    new CoverageSettings.Documented(
                        "PUT", List.of("/v1/é\"", "/é\""), List.of("204", "4XX")))));
  }

  @Test
  void exclusionsAddUp() throws Exception {
    Config config =
        new UserProject(root)
            .with("simulation/config.yml", "exclusions: {endpoints: ['*/health'], tests: '*Slow*'}")
            .with(
                "simulation/OrdersTest.antigen.yml",
                "exclusions: {urls: ['https://login.*']}\ntests: {skipped: {exclude: true}}")
            .catalogue()
            .config();
    TestSettings orders = config.of(test("shop.OrdersTest", "a"));
    Json body = Json.parse("{\"a\":1}");

    assertThat(orders.isEligible("https://api.test/a", "/a", 200, body)).isTrue();
    assertThat(orders.isEligible("https://api.test/health", "/health", 200, body)).isFalse();
    assertThat(orders.isEligible("https://login.test/a", "/a", 200, body)).isFalse();
    assertThat(Stream.of("a", "skipped", "isSlow"))
        .map(method -> config.of(test("shop.OrdersTest", method)).excludesTest())
        .containsExactly(false, true, true);
  }

  @Test
  void propertiesAreCompiledIn() throws Exception {
    UserProject project =
        new UserProject(root)
            .with(
                "antigen.properties",
                "\uFEFF# é\r\nio.antigen.core.config.source=local\r\nantigen.reportDir = out/é \r\n");

    assertThat(project.catalogue().config().properties())
        .isEqualTo(Map.of(Config.REPORT_DIR, "out/é"));
  }

  @Test
  void aRulesScopeIsItsOwnElseItsFilesAndStaysWithinItsClass() throws Exception {
    List<Negation> negations =
        new UserProject(root)
            .with(
                UserProject.RULES,
                "include_only: [{class: A}, {class: B, methods: ['x*']}]\n"
                    + UserProject.rulesOn(
                        "/a",
                        "{name: file, field: id, equals: 1}",
                        "{name: own, field: id, equals: 1, include_only: [{class: C}]}"))
            .with(
                "simulation/A.antigen.yml",
                UserProject.rulesOn(
                        "/a",
                        "{name: within, field: id, equals: 1, include_only: [{class: '*', methods: [y]}]}")
                    .replaceFirst("invariants", "endpoints"))
            .catalogue()
            .negations();
    List<TestName> tests =
        List.of(test("A", "x"), test("A", "y"), test("B", "x"), test("B", "y"), test("C", "x"));

    assertThat(negations)
        .map(
            negation ->
                tests.stream().filter(negation.rule().scope()::includes).toList().toString())
        .containsExactly("[A.x, A.y, B.x]", "[C.x]", "[A.y]");
  }
}
