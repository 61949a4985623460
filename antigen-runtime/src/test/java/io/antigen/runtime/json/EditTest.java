package io.antigen.runtime.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditTest {
  private static Optional<String> edit(String document, String path, String value) {
    Edit edit = new Edit(FieldPath.parse(path), value == null ? null : Json.parse(value));
    return Edit.applyAll(Json.parse(document), List.of(edit)).map(Json::document);
  }

  @Test
  void leavesEveryOtherCharacterAsItWas() {
    String document =
        "\uFEFF{ \"a\" :\t1.50e0,\r\n \"s\":\"\\u00e9\\/😀\", \"n\": [9007199254740993 , %s] }\n";
    assertThat(edit(document.formatted("\"x\\\"\""), "n[1]", "0"))
        .contains(document.formatted("0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"a": 1, "b": 2}         | a   | {"b": 2}
      {"a": 1, "b": 2}         | b   | {"a": 1}
      {"a": {"b": [1]}}        | a.b | {"a": {}}
      {"a":1,"b":"x,","c":3}   | b   | {"a":1,"c":3}
      """)
  void removesAMemberWithOneComma(String document, String path, String expected) {
    assertThat(edit(document, path, null)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      { }           | a     | {"a":7 }
      {"x": 1 }     | a.b   | {"x": 1,"a":{"b":7} }
      {"a": null}   | a.b   | {"a": {"b":7}}
      """)
  void addsAMissingMember(String document, String path, String expected) {
    assertThat(edit(document, path, "7")).contains(expected);
  }

  @Test
  void hasNoPlaceInsideAScalarOrPastAnArray() {
    assertThat(edit("{\"a\": 1}", "a.b", "7")).isEmpty();
    assertThat(edit("{\"a\": []}", "a[0]", "7")).isEmpty();
    assertThat(edit("{\"a\": [1]}", "a[0]", null)).isEmpty();
  }

  @Test
  void editsTheDuplicateKeyThatParsersKeep() {
    assertThat(edit("{\"a\":1,\"a\":2}", "a", "0")).contains("{\"a\":1,\"a\":0}");
  }

  @Test
  void findsOffsetsInALargeDocument() {
    String padding = "é".repeat(100_000);
    String document = "{\"p\":\"" + padding + "\",\"a\":%s}";
    assertThat(edit(document.formatted("\"old\""), "a", "1")).contains(document.formatted("1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "{} {}", "[1,]", "<a/>"})
  void textThatIsNotOneValueIsNotJson(String text) {
    assertThat(Json.tryParse(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a.b", "a[0].b", "a[*].b[*]", "$[*].b", "$", "a['b.c']", "$.$ref", "größe"})
  void aPathIsWrittenAsItIsRead(String path) {
    assertThat(FieldPath.parse(path)).hasToString(path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a..b", "a.", "a[", "a[-1]", "a[x]", "a.*"})
  void aMalformedPathIsRefused(String path) {
    assertThatThrownBy(() -> FieldPath.parse(path)).hasMessageContaining("is not a field");
  }
}
