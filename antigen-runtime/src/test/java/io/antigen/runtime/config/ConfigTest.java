package io.antigen.runtime.config;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.suite.TestName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
  private static final TestName PAYS =
      new TestName("com.acme.InvoiceTest$Overdue", "paysLate", "[1]");

  private final Config config =
      new Config(
          List.of(
              Layer.of(Scope.EVERY_TEST)
                  .set(Setting.DEFAULT_QUANTIFIER, "any")
                  .set(Setting.GRACE_SECONDS, "1")
                  .excludingEndpoints("*/health*")
                  .excludingTests("*Slow*"),
              Layer.of(Scope.of("InvoiceTest"))
                  .set(Setting.DEFAULT_QUANTIFIER, "none")
                  .set(Setting.REPLAY, "live")
                  .excludingUrls("http://login.*"),
              Layer.of(Scope.of("com.acme.InvoiceTest", "pays*"))
                  .set(Setting.DEFAULT_QUANTIFIER, "all")),
          Map.of());

  @Test
  void methodBeatsClassBeatsFileBeatsDefault() {
    assertThat(config.of(PAYS).get(Setting.DEFAULT_QUANTIFIER)).isEqualTo(Quantifier.ALL);
    assertThat(
            config
                .of(new TestName("com.acme.InvoiceTest", "lists", ""))
                .get(Setting.DEFAULT_QUANTIFIER))
        .isEqualTo(Quantifier.NONE);
    assertThat(config.defaults().get(Setting.DEFAULT_QUANTIFIER)).isEqualTo(Quantifier.ANY);
    assertThat(config.of(PAYS).get(Setting.GRACE_SECONDS)).isEqualTo(1);
    assertThat(config.of(PAYS).get(Setting.STOP_ON_FIRST_CATCH)).isFalse();
  }

  @Test
  void exclusionsAddUp() {
    Json body = Json.parse("{\"a\":1}");
    assertThat(config.of(PAYS).isEligible("http://api/a", "/a", 200, body)).isTrue();
    assertThat(config.of(PAYS).isEligible("http://api/v1/healthz", "/v1/healthz", 200, body))
        .isFalse();
    assertThat(config.of(PAYS).isEligible("http://login.acme/a", "/a", 200, body)).isFalse();
    assertThat(config.defaults().isEligible("http://login.acme/a", "/a", 200, body)).isTrue();
  }

  @Test
  void aTestIsExcludedByItsClassOrItsMethod() {
    assertThat(config.of(new TestName("a.SlowTest", "b", "")).excludesTest()).isTrue();
    assertThat(config.of(new TestName("a.B", "isSlowToStart", "")).excludesTest()).isTrue();
    assertThat(config.of(PAYS).excludesTest()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      only_success_responses    | true  | 404 | {"a":1}       | false
      only_success_responses    | false | 404 | {"a":1}       | true
      skip_collections_response | false | 200 | []            | true
      skip_collections_response | true  | 200 | [1]           | false
      min_response_fields       | 1     | 200 | {}            | false
      min_response_fields       | 2     | 200 | {"a":1}       | false
      min_response_fields       | 2     | 200 | {"a":1,"b":1} | true
      """)
  void settingsChooseTheEligibleResponses(
      String key, String value, int status, String body, boolean eligible) {
    Setting<?> setting =
        Setting.ALL.stream().filter(each -> each.key().equals(key)).findFirst().orElseThrow();
    TestSettings settings =
        new TestSettings(PAYS, List.of(Layer.of(Scope.EVERY_TEST).set(setting, value)));
    assertThat(settings.isEligible("http://api/a", "/a", status, Json.parse(body)))
        .isEqualTo(eligible);
  }

  @ParameterizedTest
  @CsvSource({
    "a.b, aXb, false",
    "a?c*, abcd, true",
    "(a)+\\E[, (a)+\\E[, true",
    "orders, /orders, false"
  })
  void aGlobIsLiteralButForItsWildcards(String glob, String text, boolean matches) {
    assertThat(new Glob(glob).matches(text)).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource({
    "/health/, /health, true",
    "/health, /health/, true",
    "*/health/, /v1/health/, true",
    "/health/, /health/db, false",
    "/health/*, /health, false",
    "/health/*, /health/, true",
    "/, /, true",
    "/, /a, false",
    "/größe/*, /gr%C3%B6%C3%9Fe/1, true",
    "/a%20b, /a%20b, true"
  })
  void anExclusionIgnoresATrailingSlashAndPercentEncoding(
      String glob, String path, boolean excluded) {
    Layer none = Layer.of(Scope.EVERY_TEST);
    assertThat(List.of(none.excludingEndpoints(glob), none.excludingUrls("http://api" + glob)))
        .map(layer -> new TestSettings(PAYS, List.of(layer)).excludes("http://api" + path, path))
        .containsOnly(excluded);
  }
}
