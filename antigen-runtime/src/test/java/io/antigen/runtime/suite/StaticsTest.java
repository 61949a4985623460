package io.antigen.runtime.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StaticsTest {
  private final Node engine = node(null, Node.Role.ENGINE);
  private final Node type = node(engine, Node.Role.CONTAINER);
  private final Statics statics =
      new Statics(() -> Stream.of(State.class, Unused.class).map(Class::getName).toList());

  static class State {
    static final List<String> CHECKS = new ArrayList<>();
    static final AtomicBoolean THOROUGH = new AtomicBoolean();
    static boolean strict;
    static int runs;
    static Thread server;
  }

  static class Unused {
    static int value = initialise();

    private static int initialise() {
      System.setProperty("statics.initialised", "true");
      return 1;
    }
  }

  private static Node node(Node parent, Node.Role role) {
    return new Node(role.name(), parent, new TestName("Suite", "", ""), role, StaticsTest.class);
  }

  @BeforeEach
  void reset() {
    State.CHECKS.clear();
    State.THOROUGH.set(false);
    State.strict = false;
    State.runs = 0;
    State.server = null;
    System.clearProperty("statics.strict");
  }

  private Node run(Node parent, Runnable test) {
    Node node = node(parent, Node.Role.TEST);
    test.run();
    statics.note(node);
    return node;
  }

  @Test
  void whatALaterTestChangedIsPutBack() {
    Node early = run(type, () -> State.CHECKS.add("status"));
    run(
        type,
        () -> {
          State.CHECKS.add("schema");
          State.THOROUGH.set(true);
          State.strict = true;
          System.setProperty("statics.strict", "true");
        });

    statics.changedAfter(early).restore();

    assertThat(State.CHECKS).containsExactly("status");
    assertThat(State.THOROUGH).isFalse();
    assertThat(State.strict).isFalse();
    assertThat(System.getProperty("statics.strict")).isNull();
  }

  @Test
  void whatNoLaterTestChangedGoesOnFromReplayToReplay() {
    Node early = run(type, () -> State.runs++);
    run(type, () -> State.strict = true);
    State.runs++;

    statics.changedAfter(early).restore();

    assertThat(State.runs).isEqualTo(2);
  }

  @Test
  void aClassesCleanUpCountsForItsTests() {
    Node early = run(type, () -> State.runs = 7);
    State.runs = 0;
    statics.note(type);
    run(node(engine, Node.Role.CONTAINER), () -> State.runs = 9);

    statics.changedAfter(early).restore();

    assertThat(State.runs).isZero();
  }

  @Test
  void aResourceStaysTheLatest() {
    Thread latest = new Thread(() -> {});
    Node early = run(type, () -> State.server = new Thread(() -> {}));
    run(type, () -> State.server = latest);

    statics.changedAfter(early).restore();

    assertThat(State.server).isSameAs(latest);
  }

  @Test
  void noClassIsInitialisedToReadIt() {
    statics.changedAfter(run(type, () -> {})).restore();

    assertThat(System.getProperty("statics.initialised")).isNull();
  }
}
