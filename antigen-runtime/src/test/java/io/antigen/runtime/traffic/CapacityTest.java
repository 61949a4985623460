package io.antigen.runtime.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.TestName;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CapacityTest {
  private static final String SMALL = "{\"n\":1}";

  private final Recorder recorder = new Recorder(() -> false);
  private final Node engine =
      new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);

  private Node test(String name, List<Response> responses) {
    Node test = new Node(name, engine, new TestName("Suite", name, ""), Node.Role.TEST, null);
    recorder.started(test);
    for (Response response : responses) {
      Routing routing = recorder.route(recorder.lane(), Traffic.request("GET /a", ""));
      ((Routing.Forward) routing).observer().accept(Optional.of(response));
    }
    recorder.finished(test, new Outcome.Passed());
    return test;
  }

  /** The test has nothing to be graded on, and the report has the reason. */
  private void isRefused(Node test, Unrecorded.Why why) {
    assertThat(recorder.recording().exchangesOf(test)).isEmpty();
    assertThat(recorder.recording().unrecordedOf(test)).map(Unrecorded::why).containsExactly(why);
  }

  private static Response nested(int depth) {
    return Traffic.ok("[".repeat(depth) + "]".repeat(depth));
  }

  private static Response ofValues(int count) {
    return Traffic.ok("[" + "0,".repeat(count - 2) + "0]");
  }

  @Test
  void aTestWithTooManyExchangesIsLeftOutAndTheNextIsNot() {
    Node many = test("many", Collections.nCopies(5_000, Traffic.ok(SMALL)));
    Node most = test("most", Collections.nCopies(500, Traffic.ok(SMALL)));

    isRefused(many, Unrecorded.Why.TOO_MANY);
    assertThat(recorder.recording().exchangesOf(most)).hasSize(500);
    assertThat(recorder.recording().exchanges()).hasSize(1_000);
  }

  @Test
  void soIsOneWithABodyThatCannotBeRead() {
    Response bomb = Traffic.ok("", "Content-Encoding: gzip");
    bomb = bomb.with(bomb.message().withText("[\"" + "x".repeat(Message.MOST_BYTES) + "\"]"));

    for (Response response : List.of(nested(1_001), ofValues(500_001), bomb)) {
      isRefused(test("large", List.of(Traffic.ok(SMALL), response)), Unrecorded.Why.TOO_LARGE);
    }
  }

  @Test
  void aBodyAtTheLimitsOrThatIsNoJsonIsKept() {
    Response digits = Traffic.ok("7".repeat(5_000));
    Node test = test("t", List.of(nested(1_000), ofValues(500_000), Traffic.ok("[cut"), digits));

    assertThat(recorder.recording().exchangesOf(test)).hasSize(4);
    assertThat(nested(1_000).message().json()).isPresent();
  }

  @Test
  void whatWouldFillTheHeapIsRefusedAndWhatStillFitsIsNot() {
    Capacity capacity = new Capacity(9 << 20);

    assertThat(Stream.of(ofValues(10_000), ofValues(10_000), Traffic.ok(SMALL)))
        .map(
            response ->
                new Exchange(
                    0,
                    List.of(engine),
                    Traffic.request("GET /a", ""),
                    Optional.of(response),
                    false))
        .map(capacity::refusal)
        .containsExactly(Optional.empty(), Optional.of(Unrecorded.Why.NO_ROOM), Optional.empty());
  }
}
