package io.antigen.runtime.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Traffic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GistTest {
  private static String gist(String line, String sent, String answer) {
    List<Exchange> exchanges =
        List.of(
            new Exchange(
                0,
                List.of(),
                Traffic.request(line, sent.replace('\'', '"')),
                Optional.of(Traffic.ok(answer.replace('\'', '"'))),
                false));
    return new Gist(exchanges, new Recording(List.of(), exchanges, Map.of()).secrets(List.of()))
        .text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      GET /a  | {'at':'2026-01-02T03:04:05Z'}                  | {'at':'2026-03-04T05:06:07.89Z'}
      GET /a  | {'createdAt':1767225600123}                    | {'createdAt':1767225699456}
      GET /a  | {'self':'http://localhost:4001/a'}             | {'self':'http://localhost:52002/a'}
      GET /a  | {'v':'123e4567-e89b-12d3-a456-426614174000'}   | {'v':'00000000-e89b-12d3-a456-426614174111'}
      POST /a | {'id':7,'line':{'order_id':7}}                 | {'id':18,'line':{'order_id':18}}
      POST /a | {'access_token':'first-9b1e44c7'}              | {'access_token':'other-0c2f55d8'}
      """)
  void whatIsNewOnEveryRunIsLeftOut(String line, String first, String second) {
    assertThat(gist(line, "", first)).isEqualTo(gist(line, "", second));
  }

  @Test
  void aDateThatHasPassedCountsAndSoDoesAnIdThatOnlyRefersToSomething() {
    assertThat(
            Stream.of(
                    "{'due':'2999-01-01','statusId':1}",
                    "{'due':'2001-01-01','statusId':1}",
                    "{'due':'2999-01-01','statusId':2}")
                .map(answer -> gist("POST /a", "", answer)))
        .doesNotHaveDuplicates();
  }

  @Test
  void whatATestSentAndGotBackIsLeftOut() {
    assertThat(
            gist("PUT /a/3", "{'n':4,'name':'Ab3dEf7h'}", "{'id':3,'n':4,'text':'for Ab3dEf7h'}"))
        .isEqualTo(
            gist("PUT /a/9", "{'n':5,'name':'Zy8xWv2u'}", "{'id':9,'n':5,'text':'for Zy8xWv2u'}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':8,'n':[1]}",
        "{'id':'7','n':[1]}",
        "{'id':7,'n':[1,1]}",
        "{'id':7,'m':[1]}",
        "{'id':7,'n':[2]}",
        "{'id':7}",
        "text"
      })
  void anyOtherChangeCounts(String changed) {
    assertThat(gist("GET /a", "", changed)).isNotEqualTo(gist("GET /a", "", "{'id':7,'n':[1]}"));
  }
}
