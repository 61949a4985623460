package io.antigen.generator.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://api.example.com",
        "http://localhost.example.com",
        "/api",
        "http://localhost@example.com"
      })
  void aServerElsewhereMustBeAskedForByName(String server) {
    assertThatThrownBy(() -> Service.of(null, List.of(server), List.of()))
        .hasMessageContaining("--base-url");
  }

  @Test
  void aPortThatCannotExistIsBadInput() {
    assertThatThrownBy(() -> Service.of("http://localhost:80800", List.of(), List.of()))
        .hasMessageContaining("--base-url must look like");
  }

  @Test
  void theSpecsFirstLoopbackServerIsTaken() {
    assertThat(
            Service.of(null, List.of("https://example.com", "http://127.0.0.1:81/v1/"), List.of()))
        .hasToString("http://127.0.0.1:81/v1");
  }

  @ParameterizedTest
  @CsvSource({
    "http://localhost:81, http://localhost:81/v1",
    "http://localhost:81/, http://localhost:81",
    "http://localhost:81/v2, http://localhost:81/v2"
  })
  void aBaseUrlWithNoPathTakesTheSpecs(String given, String used) {
    assertThat(Service.of(given, List.of("https://example.com/v1"), List.of())).hasToString(used);
  }

  @Test
  void credentialsAreRedactedAndNeverEchoed() {
    Service service =
        Service.of(
            "http://localhost",
            List.of(),
            List.of("Authorization: Bearer abcdef", "Accept: text/csv"));
    assertThat(service.redact("abcdef as text/csv")).isEqualTo("[redacted] as text/csv");
    assertThatThrownBy(() -> Service.of("http://localhost", List.of(), List.of("Bearer abcdef")))
        .hasMessageContaining("Name: value")
        .hasMessageNotContaining("abcdef");
  }
}
