package io.antigen.runtime.replay;

import static io.antigen.runtime.rule.Formulas.clause;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.traffic.Traffic;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.RuleScore.Status;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ControlsTest {
  private final Scripted suite =
      new Scripted(request -> Traffic.ok("{\"n\":5}"))
          .rule("GET /a", clause("n", Operator.GREATER_THAN_OR_EQUAL, "1"));

  private static void strong(Scripted.Client client) {
    assertThat(client.get("/a", "n")).isEqualTo("5");
  }

  private Reason reason() {
    return ((Verdict.Inconclusive) suite.verdicts().get(0)).reason();
  }

  @Test
  void aTestThatFailsOnTheFaultCatchesItAndNoReplayIsLive() {
    assertThat(
            suite
                .test("strong", ControlsTest::strong)
                .test("weak", client -> client.get("/a", "n"))
                .verdicts())
        .extracting(Verdict::kind)
        .containsExactly(Verdict.Kind.CAUGHT, Verdict.Kind.ESCAPED);
    assertThat(suite.liveRequests()).isEqualTo(2);
  }

  @Test
  void noPeriodicFlakinessIsTakenForACatch() {
    for (int period = 2; period <= 8; period++) {
      for (int failing = 2; failing < 1 << period; failing += 2) {
        int length = period;
        int pattern = failing;
        AtomicInteger runs = new AtomicInteger();
        suite.test(
            "flaky",
            client -> {
              client.get("/a", "n");
              assertThat(pattern >> (runs.getAndIncrement() % length) & 1).isZero();
            });
        assertThat(suite.grade().tally().caught())
            .as("pattern %s of %d", Integer.toBinaryString(pattern), period)
            .isZero();
      }
    }
  }

  @Test
  void aTestThatAFaultPoisonsProvesNothing() {
    Set<String> cache = new HashSet<>();
    suite.test(
        "poisoned",
        client -> {
          cache.add(client.get("/a", "n"));
          assertThat(cache).containsExactly("5");
        });
    assertThat(reason()).isEqualTo(Reason.CONTROL_FAILED);
  }

  @Test
  void aCatchInAnotherPlaceIsNotConfirmed() {
    AtomicInteger failures = new AtomicInteger();
    suite.test(
        "wanders",
        client -> {
          if (!client.get("/a", "n").equals("5")) {
            throw failures.getAndIncrement() == 0
                ? new IllegalStateException()
                : new IllegalArgumentException();
          }
        });
    assertThat(reason()).isEqualTo(Reason.UNSTABLE);
  }

  @Test
  void aFailureAfterARequestWithNoAnswerIsNoCatch() {
    suite
        .test(
            "branches",
            client -> {
              if (client.get("/a", "n").equals("0")) {
                client.get("/b", "n");
              }
            })
        .test("other", client -> client.get("/b", "n"));
    assertThat(reason()).isEqualTo(Reason.NO_RECORDED_ANSWER);
  }

  @Test
  void aTestThatLoopsOnAFaultIsStoppedAndTheRunGoesOn() {
    suite
        .set(Setting.GRACE_SECONDS, "1")
        .test(
            "loops",
            client -> {
              while (!client.get("/a", "n").equals("5")) {
                Thread.onSpinWait();
              }
            })
        .test("strong", ControlsTest::strong);
    List<Verdict> verdicts = suite.verdicts();
    assertThat(((Verdict.Inconclusive) verdicts.get(0)).reason()).isEqualTo(Reason.OUT_OF_TIME);
    assertThat(verdicts.get(1)).isInstanceOf(Verdict.Caught.class);
  }

  @Test
  void aTestThatUsesUpWhatAnEarlierOneLeftIsReplayedAfterIt() {
    Deque<String> queue = new ArrayDeque<>();
    suite
        .test("first", client -> queue.push(client.get("/b", "n")))
        .test("second", client -> assertThat(queue.pop()).isEqualTo(client.get("/a", "n")));
    assertThat(suite.grade().rules().get(0).status()).isEqualTo(Status.GUARDED);
  }

  @Test
  void aRandomPickCastsDoubtOnlyOnTheFaultsInItsList() {
    Random random = new Random(1);
    List<String> items = List.of("{\"id\":1,\"n\":5}", "{\"id\":2,\"n\":6}");
    Score score =
        new Scripted(
                request ->
                    Traffic.ok(
                        request.url().path().equals("/items")
                            ? items.toString()
                            : items.get(request.url().path().endsWith("1") ? 0 : 1)))
            .rule("GET /items", clause("$[*].n", Operator.GREATER_THAN, "0"))
            .rule("GET /items/{id}", clause("n", Operator.GREATER_THAN, "0"))
            .test(
                "picks",
                client -> {
                  Map<String, Json> item =
                      client.json("GET /items", "").items().get(random.nextInt(2)).members();
                  assertThat(client.get("/items/" + item.get("id"), "n"))
                      .isEqualTo(item.get("n").text());
                })
            .grade();
    assertThat(score.rules().get(0).tally().caught()).isZero();
    assertThat(score.rules().get(0).tally().inconclusive()).isPositive();
    assertThat(score.rules().get(1).status()).isEqualTo(Status.GUARDED);
  }

  @Test
  void aFailureOnTheStaleEchoOfTheFaultIsNoCatch() {
    suite.test(
        "readsAndWrites",
        client -> {
          String n = client.get("/a", "n");
          assertThat(client.json("PUT /a", "{\"n\":" + n + "}").members().get("n").text())
              .isEqualTo(n);
        });
    assertThat(reason()).isEqualTo(Reason.SENT_BACK);
  }

  @Test
  void aRequestThatTheFaultSkipsDoesNotShiftTheAnswers() {
    Scripted rpc =
        new Scripted(
                request ->
                    Traffic.ok(
                        request.method().equals("GET")
                            ? "{\"n\":5}"
                            : request.message().text().orElseThrow()))
            .rule("GET /a", clause("n", Operator.GREATER_THAN_OR_EQUAL, "1"))
            .test(
                "skips",
                client -> {
                  if (!client.get("/a", "n").equals("0")) {
                    client.json("POST /rpc", "{\"clear\":1}");
                  }
                  assertThat(client.json("POST /rpc", "{\"other\":[]}").members())
                      .containsOnlyKeys("other");
                });
    assertThat(rpc.verdicts()).containsExactly(new Verdict.Escaped());
  }

  @Test
  void stopOnFirstCatchTriesNoOtherTest() {
    suite
        .set(Setting.STOP_ON_FIRST_CATCH, "true")
        .test("weak", client -> client.get("/a", "n"))
        .test("strong", ControlsTest::strong)
        .test("spared", ControlsTest::strong);
    assertThat(suite.grade().tests())
        .extracting(test -> test.test().method())
        .containsExactlyInAnyOrder("weak", "strong");
  }

  @Test
  void aTestThatAlreadyFailsIsReportedAndNotGraded() {
    Score score =
        suite.test("fails", client -> assertThat(client.get("/a", "n")).isEqualTo("6")).grade();
    assertThat(score.rules().get(0).status()).isEqualTo(Status.NOT_REACHED);
    assertThat(score.tally().detectionRate()).isEmpty();
    assertThat(score.ungraded())
        .singleElement()
        .satisfies(test -> assertThat(test.why()).startsWith("It already fails"));
  }
}
