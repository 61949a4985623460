package io.antigen.runtime.statics;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.replay.SharedState.Forgetting;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import java.io.File;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StaticsTest {
  private static final ProjectCode CODE = ProjectCode.read(ProjectCode.classpath()).orElseThrow();
  private static final Tests TESTS = new Tests() {};

  private final Statics statics = new Statics(CODE);

  static class Options {
    boolean strict;

    void tighten() {
      strict = true;
    }
  }

  static class Touchy {
    boolean isTouchy;

    @Override
    public boolean equals(Object other) {
      throw new AssertionError("The project's code ran");
    }

    @Override
    public int hashCode() {
      assertThat(isTouchy).as("the project's code ran").isFalse();
      return System.identityHashCode(this);
    }
  }

  record Order(String name, BigDecimal total) {}

  static class State {
    static final AtomicBoolean THOROUGH = new AtomicBoolean();
    static final AtomicReference<Order> FIRST = new AtomicReference<>();
    static final List<Consumer<String>> CHECKS = new ArrayList<>();
    static final List<Object> STORE = new ArrayList<>();
    static final Set<Object> KEYS = new HashSet<>();
    static final Map<String, Object> SEEN = new HashMap<>();
    static final Options OPTIONS = new Options();
    static List<String> required;
    static Options replaced;
    static boolean strict;
    static boolean isStarted;
    static int next;
    static int last;
    static Thread server;

    static Map<String, Object> seen() {
      return SEEN;
    }
  }

  static class Late {
    static String mode = "warn";
  }

  static class Unused {
    static String value = System.setProperty("statics.initialised", "true");
  }

  static class FirstUsed {
    static final Map<String, Integer> SEEN = new HashMap<>(Integer.getInteger("statics.size", 4));
  }

  /** It is abstract so that JUnit does not run it. */
  abstract static class Tests {
    @Test
    void reads() {
      State.CHECKS.forEach(check -> check.accept(""));
      assertThat(
              Arrays.asList(
                  State.strict,
                  State.THOROUGH.get(),
                  State.OPTIONS.strict,
                  State.replaced,
                  State.required,
                  State.STORE,
                  State.KEYS,
                  Boolean.getBoolean("statics.strict"),
                  State.server,
                  Late.mode,
                  Unused.value))
          .isEmpty();
    }

    @Test
    void keeps() {
      State.FIRST.compareAndSet(null, new Order("anvil", new BigDecimal("5.00")));
      State.seen().putIfAbsent("count", 5);
      State.seen().putIfAbsent("tenant", "acme");
      State.last = Math.max(State.last, 5);
      State.STORE.add(5);
      State.next++;
      State.isStarted |= !State.strict;
    }

    @Test
    void seeds() {
      if (State.last < 5) {
        State.last = new File("seeds").exists() ? 6 : 5;
      }
    }

    @Test
    void keepsInANewClass() {
      FirstUsed.SEEN.putIfAbsent("count", 5);
    }
  }

  @BeforeEach
  void reset() {
    switchAll(false);
    State.OPTIONS.strict = false;
    State.server = null;
    State.CHECKS.clear();
    State.STORE.clear();
    State.KEYS.clear();
    State.SEEN.clear();
    State.FIRST.set(null);
    State.next = 4;
    State.last = 2;
    System.clearProperty("statics.strict");
  }

  private static void switchAll(boolean on) {
    State.strict = on;
    State.isStarted = on;
    State.replaced = new Options();
    State.replaced.strict = on;
    State.THOROUGH.set(on);
    State.CHECKS.add(text -> {});
    System.setProperty("statics.strict", String.valueOf(on));
  }

  private static List<Boolean> switches() {
    return List.of(
        State.strict,
        State.THOROUGH.get(),
        State.OPTIONS.strict,
        State.replaced.strict,
        !State.CHECKS.isEmpty(),
        System.getProperty("statics.strict") != null);
  }

  private List<Node> run(String method, Runnable body) {
    return run(method, () -> {}, body, () -> {});
  }

  private List<Node> run(String method, Runnable setUp, Runnable body, Runnable cleanUp) {
    Node engine = new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);
    Node type =
        new Node("class", engine, new TestName("Tests", "", ""), Node.Role.CONTAINER, Tests.class);
    Node test = new Node(method, type, new TestName("Tests", method, ""), Node.Role.TEST, null);
    statics.note(type);
    setUp.run();
    statics.note(test);
    body.run();
    statics.note(test);
    cleanUp.run();
    statics.note(type);
    return List.of(test);
  }

  private Optional<Forgetting> withoutFive(List<Node> tests) {
    return statics.without(List.of(Json.number(5)), tests, false).stream().findFirst();
  }

  @Test
  void whatATestOnlyReadsIsPutBack() {
    List<Node> early = run("reads", () -> {});
    switchAll(true);
    State.OPTIONS.tighten();
    Late.mode = "fail";

    Globals latest = statics.changedSince(early).restore();
    assertThat(switches()).containsOnly(false);
    assertThat(Late.mode).isEqualTo("warn");
    assertThat(System.getProperty("statics.initialised")).isNull();

    latest.restore();
    assertThat(switches()).containsOnly(true);
  }

  @Test
  void aSwappedListIsSwappedBackAndNotOverwritten() {
    List<String> forGuests = new ArrayList<>(List.of("id"));
    List<String> forUsers = new ArrayList<>(List.of("id", "email"));
    State.required = forGuests;
    List<Node> early = run("reads", () -> {});
    State.required = forUsers;

    statics.changedSince(early).restore();

    assertThat(State.required).isSameAs(forGuests);
    assertThat(forUsers).containsExactly("id", "email");
  }

  @Test
  void whatItWritesOrFillsIsLeftAlone() {
    List<Node> early = run("keeps", TESTS::keeps);
    TESTS.keeps();
    State.isStarted = false;

    assertThat(statics.changedSince(early).values()).isEmpty();
  }

  @Test
  void aListOfChecksThatItAddsToLosesTheLaterOnes() {
    List<Node> early = run("reads", () -> State.CHECKS.add(text -> {}));
    State.CHECKS.add(text -> {});

    statics.changedSince(early).restore();

    assertThat(State.CHECKS).hasSize(1);
  }

  @Test
  void whatItsClassFillsAndClearsIsLeftAlone() {
    Runnable setUp =
        () -> {
          State.THOROUGH.set(true);
          State.STORE.add("a file");
          State.CHECKS.add(text -> {});
        };

    List<Node> early = run("reads", setUp, () -> {}, this::clear);

    assertThat(statics.changedSince(early).values()).isEmpty();
  }

  private void clear() {
    State.THOROUGH.set(false);
    State.STORE.clear();
    State.CHECKS.clear();
  }

  @Test
  void aTestThatDoesMoreThanHttpForgetsNothing() {
    assertThat(withoutFive(run("seeds", TESTS::seeds))).isEmpty();
  }

  @Test
  void onlyTheValueInQuestionIsForgotten() {
    State.SEEN.put("earlier", 5);
    List<Node> early = run("keeps", TESTS::keeps);
    State.strict = true;
    Forgetting forgetting = withoutFive(early).orElseThrow();

    forgetting.state().restore();

    assertThat(State.SEEN).containsOnlyKeys("earlier", "tenant");
    assertThat(State.FIRST).hasValue(null);
    assertThat(State.last).isEqualTo(2);
    assertThat(State.strict).as("a switch").isFalse();
    assertThat(State.isStarted).as("a guard").isTrue();
    assertThat(State.next).as("a counter").isEqualTo(5);
    assertThat(State.STORE).as("a list").containsExactly(5);
    assertThat(statics.without(List.of(Json.number(6)), early, false)).isEmpty();
  }

  @Test
  void itTellsWhetherAllThatWasForgottenIsKeptAgain() {
    Forgetting forgetting = withoutFive(run("keeps", TESTS::keeps)).orElseThrow();
    forgetting.state().restore();

    State.last = 5;
    assertThat(forgetting.areKeptAgain().getAsBoolean()).isFalse();
    TESTS.keeps();
    assertThat(forgetting.areKeptAgain().getAsBoolean()).isTrue();
  }

  @Test
  void aClassThatTheTestInitialisedStartedOutBlank() {
    withoutFive(run("keepsInANewClass", TESTS::keepsInANewClass)).orElseThrow().state().restore();

    assertThat(FirstUsed.SEEN).isEmpty();
  }

  @Test
  void aTestThatRanBesideAnotherForgetsNothing() {
    assertThat(withoutFive(run("keeps", () -> run("keeps", TESTS::keeps)))).isEmpty();
  }

  @Test
  void aResourceALargeStoreAndASetOfTheProjectsObjectsStayTheLatest() {
    Touchy key = new Touchy();
    State.KEYS.add(key);
    key.isTouchy = true;
    State.server = new Thread(() -> {});
    IntStream.range(0, 2000).forEach(State.STORE::add);
    List<Node> early = run("reads", () -> {});
    State.server = new Thread(() -> {});
    State.STORE.add("more");
    State.KEYS.add("more");

    assertThat(statics.changedSince(early).values()).isEmpty();
  }
}
