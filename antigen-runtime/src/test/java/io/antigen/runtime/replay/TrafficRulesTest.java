package io.antigen.runtime.replay;

import static io.antigen.runtime.rule.Formulas.clause;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TrafficRulesTest {
  /**
   * One test for each line, which is a request, its body if it has one, and after "->" the answer.
   */
  private static Scripted suite(String... lines) {
    Map<String, String> answers = new HashMap<>();
    Scripted suite =
        new Scripted(
                request ->
                    Traffic.ok(
                        answers.get(
                            request
                                + request.url().query()
                                + request.message().text().orElseThrow())))
            .from(Rule.Origin.TRAFFIC);
    for (String line : lines) {
      String[] halves = line.replace('\'', '"').split(" -> ", 2);
      String[] sent = (halves[0] + " ").split("(?<=\\S) (?!/)", 2);
      answers.put(sent[0] + sent[1].strip(), halves[1]);
      suite.test(line, client -> client.send(Traffic.request(sent[0], sent[1].strip())));
    }
    return suite;
  }

  private static List<String> names(String... lines) {
    return suite(lines).grade().rules().stream().map(rule -> rule.rule().name()).toList();
  }

  private static List<String> operations(String... lines) {
    return suite(lines).grade().rules().stream()
        .map(rule -> rule.rule().operation())
        .distinct()
        .toList();
  }

  private static Map<String, RuleScore.Status> statuses(Scripted suite) {
    return suite.grade().rules().stream()
        .collect(Collectors.toMap(rule -> rule.rule().name(), RuleScore::status));
  }

  @Test
  void whatATestReadsIsGuardedAndTheRestIsAGap() {
    Scripted suite =
        new Scripted(
                request ->
                    Traffic.ok(
                        "{\"ref\":\"%s\",\"count\":3}"
                            .formatted(
                                request
                                    .message()
                                    .json()
                                    .orElseThrow()
                                    .members()
                                    .get("ref")
                                    .text())))
            .from(Rule.Origin.TRAFFIC)
            .test(
                "echo",
                client -> {
                  String ref = UUID.randomUUID().toString();
                  assertThat(
                          FieldPath.parse("ref")
                              .valueIn(client.json("POST /orders", "{\"ref\":\"" + ref + "\"}"))
                              .text())
                      .isEqualTo(ref);
                });
    Map<String, RuleScore.Status> statuses = statuses(suite);
    assertThat(
            statuses.keySet().stream().filter(name -> statuses.get(name) == RuleScore.Status.GAP))
        .containsExactlyInAnyOrder("count.present", "count.type", "status_code");
    assertThat(
            statuses.keySet().stream()
                .filter(name -> statuses.get(name) == RuleScore.Status.GUARDED))
        .containsExactlyInAnyOrder("$.type", "ref.present", "ref.type", "ref.echo");
  }

  @Test
  void requestsThatDifferInAValueAreOneOperation() {
    assertThat(
            operations(
                "GET /api/v1/orders/101 -> {'id':101}",
                "GET /api/v1/orders/0b1e7c52-3f0a-4c1d-9a55-7d2f0c6b8e11 -> {'id':102}",
                "GET /api/v1/orders/summary -> {'count':2}",
                "GET /api/v1/orders/7/lines/ACME -> {'n':1}",
                "GET /api/v1/users/bob -> {'username':'bob'}",
                "GET /api/v1/users/qXzTbWkd -> {'username':'other'}",
                "DELETE /api/v1/users/carol -> ",
                "GET /api/v1/admin -> {'name':'admin'}",
                "GET /oauth2/findByStatus -> {'n':1}"))
        .containsExactlyInAnyOrder(
            "GET /api/v1/orders/{id}",
            "GET /api/v1/orders/summary",
            "GET /api/v1/orders/{id}/lines/{id2}",
            "GET /api/v1/users/{id}",
            "DELETE /api/v1/users/{id}",
            "GET /api/v1/admin",
            "GET /oauth2/findByStatus");
  }

  @Test
  void onlyWhatEveryResponseShowsIsARule() {
    assertThat(
            names(
                "GET /a/1 -> {'n':1,'note':'x','end':null,'mixed':1,'never':null}",
                "GET /a/2 -> {'n':1.5,'end':'x','mixed':'x','never':null}"))
        .containsExactlyInAnyOrder(
            "status_code",
            "$.type",
            "n.present",
            "n.type",
            "note.type",
            "end.present",
            "end.type",
            "mixed.present");
  }

  @Test
  void theKeysOfAMapAreNoNames() {
    assertThat(
            names(
                "GET /a -> {'byId':{'ord_17':{'n':1},'ord_18':{'n':2}},'byUser':{'ada@example.com':1}}"))
        .contains("byId.*.n.present", "byUser.*.type")
        .noneMatch(name -> name.contains("ord_") || name.contains("ada"));
  }

  @Test
  void noCredentialIsInAName() {
    assertThat(names("POST /login {'password':'opensesame'} -> {'n':1,'m':1,'opensesame':1}"))
        .contains("n.type")
        .noneMatch(name -> name.contains("opensesame"));
    assertThat(
            operations(
                "POST /login -> {'token':'abcdefghijklmnop'}",
                "GET /keys/abcdefghijklmnop -> {'n':1}"))
        .contains("GET /keys/{id}");
  }

  @Test
  void anEchoMustHoldWheneverItsValueIsSent() {
    assertThat(
            names(
                "PUT /a/7?state=OPEN {'n':1,'fee':1,'lines':[{'q':1},{'q':2}]} -> {'id':7,'owner':7,'state':'OPEN','n':1,'fee':1,'lines':[{'q':1},{'q':2}]}",
                "PUT /a/8 {'n':2,'fee':1} -> {'id':8,'owner':8,'state':'PAID','n':2,'fee':5,'lines':[]}"))
        .filteredOn(name -> name.endsWith(".echo"))
        .containsExactlyInAnyOrder("id.echo", "state.echo", "n.echo", "lines[*].q.echo");
  }

  @Test
  void theResponseThatFailedATestViolatesNothing() {
    Scripted suite =
        new Scripted(
                request ->
                    Traffic.ok(request.url().path().endsWith("1") ? "{\"n\":1}" : "{\"m\":1}"))
            .from(Rule.Origin.TRAFFIC)
            .test("passes", client -> assertThat(client.get("/a/1", "n")).isEqualTo("1"))
            .test("fails", client -> assertThat(client.get("/a/2", "n")).isEqualTo("1"));
    assertThat(statuses(suite))
        .containsEntry("n.present", RuleScore.Status.GUARDED)
        .doesNotContainKey("m.type");
  }

  @Test
  void aResponseThatIsFetchedOnlyOnceIsReportedOnce() {
    AtomicBoolean isUp = new AtomicBoolean();
    Scripted suite =
        new Scripted(request -> Traffic.ok("{\"status\":\"UP\"}"))
            .from(Rule.Origin.TRAFFIC)
            .test(
                "checks",
                client -> isUp.set(isUp.get() || client.get("/health", "status").equals("UP")));
    assertThat(statuses(suite)).isEqualTo(Map.of("status_code", RuleScore.Status.INCONCLUSIVE));
  }

  @Test
  void aRuleOnAConcretePathLeavesTheTemplatesRulesInForce() {
    Score score =
        new Scripted(request -> Traffic.ok("{\"n\":1}"))
            .rule("GET /orders/101", clause("n", Operator.EQUALS, "1"))
            .rule("GET /orders/summary", clause("n", Operator.EQUALS, "1"))
            .rule("GET /orders/{id}", clause("n", Operator.EQUALS, "1"))
            .test("one", client -> client.get("/orders/101", "n"))
            .test("all", client -> client.get("/orders/summary", "n"))
            .grade();
    assertThat(
            score.rules().stream()
                .map(
                    rule ->
                        rule.faults().get(0).trials().stream()
                            .map(trial -> trial.test().method())
                            .toList()))
        .containsExactly(List.of("one"), List.of("all"), List.of("one"));
  }
}
