package io.antigen.runtime.statics;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StaticsTest {
  private static final ProjectCode CODE = ProjectCode.read(ProjectCode.classpath()).orElseThrow();
  private static final Statics STATICS = new Statics(CODE, node -> !State.isConcurrent);

  static class State {
    static final AtomicBoolean THOROUGH = new AtomicBoolean();
    static final List<Consumer<String>> CHECKS = new ArrayList<>();
    static final List<Integer> IDS = new ArrayList<>();
    static boolean isConcurrent;
    static boolean strict;
    static int next;
    static Thread server;
  }

  static class Late {
    static final List<String> PROBLEMS = new ArrayList<>();
    static boolean failFast;
  }

  static class Unused {
    static String value = System.setProperty("statics.initialised", "true");
  }

  /** It is only read, and is abstract so that JUnit does not run it. */
  abstract static class Tests {
    @Test
    void reads() {
      State.CHECKS.forEach(check -> check.accept(""));
      State.IDS.forEach(System.out::println);
      assertThat(
              Arrays.asList(
                  State.strict,
                  State.THOROUGH.get(),
                  Boolean.getBoolean("statics.strict"),
                  State.server,
                  Late.failFast,
                  Late.PROBLEMS,
                  Unused.value))
          .isEmpty();
    }

    @Test
    void writes() {
      State.CHECKS.add(State.CHECKS.get(0));
      State.THOROUGH.set(State.THOROUGH.get() || State.next++ > 0);
      System.setProperty("statics.strict", System.getProperty("statics.strict"));
    }
  }

  @BeforeEach
  void reset() {
    switchAll(false);
    State.isConcurrent = false;
    State.server = null;
    State.CHECKS.clear();
    State.IDS.clear();
    System.clearProperty("statics.strict");
  }

  private static void switchAll(boolean on) {
    State.strict = on;
    State.THOROUGH.set(on);
    State.next++;
    State.CHECKS.add(text -> {});
    State.IDS.add(1);
    System.setProperty("statics.strict", String.valueOf(on));
  }

  private static List<Node> ended(String method) {
    Node engine = new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);
    Node type =
        new Node("class", engine, new TestName("Tests", "", ""), Node.Role.CONTAINER, Tests.class);
    Node test = new Node(method, type, new TestName("Tests", method, ""), Node.Role.TEST, null);
    STATICS.note(test);
    return List.of(test);
  }

  @Test
  void whatATestOnlyReadsIsPutBackWhileItIsReplayed() {
    List<Node> early = ended("reads");
    switchAll(true);

    Globals latest = STATICS.changedSince(early).restore();
    assertThat(List.of(State.strict, State.THOROUGH.get())).containsOnly(false);
    assertThat(System.getProperty("statics.strict")).isNull();
    assertThat(State.CHECKS).isEmpty();
    assertThat(State.IDS).as("data").hasSize(1);

    latest.restore();
    assertThat(State.CHECKS).hasSize(1);
    assertThat(List.of(State.strict, State.THOROUGH.get(), Boolean.getBoolean("statics.strict")))
        .containsOnly(true);
  }

  @Test
  void whatItWritesOrDoesNotReadIsLeftAlone() {
    List<Node> early = ended("writes");
    switchAll(true);

    assertThat(STATICS.changedSince(early).values()).isEmpty();
  }

  @Test
  void aResourceStaysTheLatest() {
    State.server = new Thread(() -> {});
    List<Node> early = ended("reads");
    State.server = new Thread(() -> {});

    assertThat(STATICS.changedSince(early).values()).isEmpty();
  }

  @Test
  void aTestThatRanBesideOthersGetsWhatTheRunLeft() {
    State.isConcurrent = true;
    State.strict = true;
    List<Node> early = ended("reads");
    State.strict = false;
    ended("writes");

    assertThat(STATICS.changedSince(early).values()).isEmpty();
  }

  @Test
  void aClassIsInitialisedEarlyOnlyIfNothingCanTell() {
    List<Node> early = ended("reads");
    Late.failFast = true;

    STATICS.changedSince(early).restore();

    assertThat(Late.failFast).isFalse();
    assertThat(System.getProperty("statics.initialised")).isNull();
  }
}
