package io.antigen.runtime.statics;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.TestName;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StaticsTest {
  private static final ProjectCode CODE = ProjectCode.read(ProjectCode.classpath()).orElseThrow();

  private final Statics statics = new Statics(CODE);

  static class Options {
    boolean strict;

    @Override
    public boolean equals(Object other) {
      throw new AssertionError("The project's code ran");
    }

    @Override
    public int hashCode() {
      throw new AssertionError("The project's code ran");
    }
  }

  static class State {
    static final AtomicBoolean THOROUGH = new AtomicBoolean();
    static final AtomicReference<String> FIRST = new AtomicReference<>();
    static final List<Consumer<String>> CHECKS = new ArrayList<>();
    static final List<Object> STORE = new ArrayList<>();
    static final Map<String, Integer> SEEN = new HashMap<>();
    static final Options OPTIONS = new Options();
    static Options replaced;
    static boolean strict;
    static boolean isStarted;
    static boolean isClaimed;
    static int last;
    static String token;
    static Thread server;

    static boolean claim() {
      boolean isFirst = !isClaimed;
      isClaimed = true;
      return isFirst;
    }
  }

  static class Late {
    static final Map<String, Integer> SEEN = new HashMap<>();
    static final Map<String, Integer> EXPECTED = new HashMap<>(Map.of("a", 1));
    static boolean failFast;
  }

  static class Unused {
    static String value = System.setProperty("statics.initialised", "true");
  }

  /** It is only read, and is abstract so that JUnit does not run it. */
  abstract static class Tests {
    @BeforeAll
    static void logIn() {
      State.token = State.token + "!";
    }

    @Test
    void reads() {
      State.CHECKS.forEach(check -> check.accept(""));
      assertThat(
              Arrays.asList(
                  State.strict,
                  State.THOROUGH.get(),
                  State.OPTIONS.strict,
                  State.replaced,
                  State.STORE,
                  Boolean.getBoolean("statics.strict"),
                  State.server,
                  Unused.value))
          .isEmpty();
    }

    @Test
    void keeps() {
      State.FIRST.compareAndSet(null, "a");
      State.SEEN.putIfAbsent("a", State.last++);
      assertThat(State.strict).isFalse();
    }

    @Test
    void keepsLate() {
      Late.SEEN.putIfAbsent("a", 1);
      Late.EXPECTED.putIfAbsent("b", 2);
      assertThat(Late.failFast).isFalse();
    }

    @Test
    void setsUpOnce() {
      if (!State.isStarted || State.claim()) {
        State.isStarted = new File("server").exists();
      }
    }
  }

  @BeforeEach
  void reset() {
    switchAll(false);
    State.server = null;
    State.CHECKS.clear();
    State.STORE.clear();
    State.SEEN.clear();
    State.FIRST.set(null);
    System.clearProperty("statics.strict");
  }

  private static void switchAll(boolean on) {
    State.strict = on;
    State.isStarted = on;
    State.isClaimed = on;
    State.OPTIONS.strict = on;
    State.replaced = new Options();
    State.replaced.strict = on;
    State.token = String.valueOf(on);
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
    Node engine = new Node("engine", null, new TestName("engine", "", ""), Node.Role.ENGINE, null);
    Node type =
        new Node("class", engine, new TestName("Tests", "", ""), Node.Role.CONTAINER, Tests.class);
    Node test = new Node(method, type, new TestName("Tests", method, ""), Node.Role.TEST, null);
    statics.note(test);
    body.run();
    statics.note(test);
    return List.of(test);
  }

  @Test
  void whatATestOnlyReadsIsPutBackAsItLeftIt() {
    List<Node> early = run("reads", () -> State.STORE.add("written by a server"));
    switchAll(true);

    Globals latest = statics.changedSince(early).get(0).restore();
    assertThat(switches()).containsOnly(false);
    assertThat(State.STORE).hasSize(1);

    latest.restore();
    assertThat(switches()).containsOnly(true);
    assertThat(System.getProperty("statics.initialised")).isNull();
  }

  @Test
  void whatItKeepsIsPutBackAsItFoundIt() {
    State.SEEN.put("earlier", 1);
    State.last = 7;
    List<Node> early = run("keeps", new Tests() {}::keeps);
    State.strict = true;
    List<Globals> pasts = statics.changedSince(early);

    Globals latest = pasts.get(0).restore();
    assertThat(State.SEEN).containsOnlyKeys("earlier");
    assertThat(State.FIRST).hasValue(null);
    assertThat(State.last).isEqualTo(7);
    assertThat(State.strict).isFalse();

    latest.restore();
    pasts.get(1).restore();
    assertThat(State.SEEN).as("the lesser way").containsOnlyKeys("earlier", "a");
    assertThat(State.FIRST).hasValue("a");
    assertThat(State.strict).isFalse();
  }

  @Test
  void aClassThatItInitialisesGoesBackToWhatItsClassFileShows() {
    List<Node> early = run("keepsLate", new Tests() {}::keepsLate);
    Late.failFast = true;

    statics.changedSince(early).get(0).restore();

    assertThat(Late.SEEN).isEmpty();
    assertThat(Late.EXPECTED).containsOnlyKeys("a", "b");
    assertThat(Late.failFast).isFalse();
  }

  @Test
  void whatGuardsASetUpOrComesFromOneIsLeftAlone() {
    List<Node> early = run("setsUpOnce", () -> switchAll(true));

    assertThat(statics.changedSince(early)).isEmpty();
  }

  @Test
  void aResourceAndALargeStoreStayTheLatest() {
    State.server = new Thread(() -> {});
    IntStream.range(0, 2000).forEach(State.STORE::add);
    List<Node> early = run("reads", () -> {});
    State.server = new Thread(() -> {});
    State.STORE.add("more");

    assertThat(statics.changedSince(early)).isEmpty();
  }
}
