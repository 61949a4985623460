package io.antigen.runtime.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.Glob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private final Secrets secrets = new Secrets(Glob.all("*-Tenant"));

  @Test
  void learnsCredentialsWhereverTheyAreSent() {
    secrets.learn(
        Part.of(
            Traffic.request(
                "POST /login?api_key=k3y-in-url",
                "{\"user\":{\"password\":\"p\\\"ss word\"},\"token_type\":\"bearer\"}",
                "Authorization: Basic YWRhOmh1bnRlcjI=",
                "X-Api-Key: header-key",
                "Cookie: theme=dark; sid=0123456789abcdef")));
    assertThat(
            secrets.redact(
                "k3y-in-url p\"ss word p\\\"ss word p%22ss+word hunter2 YWRhOmh1bnRlcjI= header-key 0123456789abcdef"))
        .isEqualTo("[redacted] ".repeat(8).strip());
    assertThat(secrets.redact("bearer dark")).isEqualTo("bearer dark");
  }

  @Test
  void learnsNamesThatUsersGiveAndValuesThatLookLikeKeys() {
    secrets.learn(
        Part.of(
            Traffic.request(
                "POST /a?key=sk_live_0123456789",
                "{\"token\":{\"value\":\"NESTED-0123456789\",\"state\":\"ACTIVE\"},\"key\":\"JIRA-1\"}",
                "x-tenant: tenant-one")));
    assertThat(secrets.redact("sk_live_0123456789 NESTED-0123456789 tenant-one ACTIVE JIRA-1"))
        .isEqualTo("[redacted] [redacted] [redacted] ACTIVE JIRA-1");
  }

  @Test
  void aWeakPasswordDoesNotBlotOutOtherWords() {
    secrets.learn(
        Part.of(
            Traffic.request(
                "POST /login",
                "[{\"user\":\"admin\",\"password\":\"admin\"},{\"password\":\"test\"}]")));
    assertThat(secrets.redact("GET /admin/latest: wrong password test"))
        .isEqualTo("GET /admin/latest: wrong password [redacted]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"next\":\"/cb?a=1#access_token=LEAK-me\"}",
        "/cb?code=LEAK-0123456789",
        "/a;jsessionid=LEAK-me",
        "{\"a\":1}\n{\"token\":\"LEAK-me\"}",
        "{\"in\":\"{\\\"password\\\":\\\"LEAK-me\\\"}\"}",
        "login(password: \"LEAK-me\")",
        "<input name=\"csrf_token\" type=\"hidden\" value=\"LEAK-me\">",
        "{\"name\":\"password\",\"value\":\"LEAK-me\"}",
        "<secret><![CDATA[LEAK-me]]></secret>",
        "{\"client_key\":\"LEAK-0123456789\"}"
      })
  void findsCredentialsInsideOtherText(String body) {
    secrets.learn(Traffic.message(body));
    assertThat(secrets.redact(body)).doesNotContain("LEAK");
  }

  @Test
  void countsTimesProseAndExemptNamesAreNoCredentials() {
    String body =
        "{\"total_tokens\":2500,\"password_changed_at\":\"2026-01-31T10:00:00Z\",\"error\":\"Bad token: expired\",\"page_token\":\"page-two\"}";
    Secrets exempting = new Secrets(Glob.all("!page_*"));
    exempting.learn(Traffic.message(body));
    assertThat(exempting.redact(body)).isEqualTo(body);
  }

  @Test
  void hidesALieThatWasMadeFromACredential() {
    secrets.learn(Part.of(Traffic.message("{\"access_token\":\"tok-1234\"}")));
    secrets.learnLie(Json.string("tok-1234"), Json.string("tok-1235"));
    assertThat(secrets.redact("was tok-1235")).isEqualTo("was [redacted]");
  }

  @Test
  void hidesAShortCredentialByItsName() {
    assertThat(secrets.show(FieldPath.parse("user.pin"), Json.parse("42"))).isEqualTo("[redacted]");
    assertThat(secrets.show(FieldPath.parse("token"), Json.string(""))).isEqualTo("\"\"");
  }

  @Test
  void redactsBeforeItShortens() {
    secrets.learn(Part.of(Traffic.message("{\"secret\":\"abcdefghijklmnopqrstuvwxyz\"}")));
    assertThat(secrets.brief("got\n abcdefghijklmnopqrstuvwxyz and more", 16))
        .isEqualTo("got [redacted] ...");
  }

  @Test
  void aContainerIsShownWithEachValueUnderItsName() {
    Json body =
        Json.parse(
            "{\"pin\":\"123\",\"user\":{\"password\":\"a\"},\"recoveryCodes\":[\"b\"],\"n\":1}");
    assertThat(new Secrets().show(FieldPath.ROOT, body))
        .isEqualTo(
            "{\"pin\": [redacted], \"user\": {...}, \"recoveryCodes\": [...], ... 4 in all}");
    assertThat(new Secrets().show(FieldPath.parse("recoveryCodes"), Json.parse("[\"b\"]")))
        .isEqualTo("[[redacted]]");
  }
}
