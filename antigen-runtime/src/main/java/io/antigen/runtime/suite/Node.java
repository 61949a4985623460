package io.antigen.runtime.suite;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One execution of a test, or of something that contains tests, in the user's own run. */
public final class Node {
  /** What a node is. */
  public enum Role {
    ENGINE,
    CONTAINER,
    /** A class that fixes the order of its tests. */
    ORDERED,
    /** A class that gives its tests one instance to share, in no stated order. */
    SHARED,
    TEST
  }

  private final String id;
  private final List<Node> lineage;
  private final TestName name;
  private final Role role;
  private final @Nullable Class<?> testClass;
  private final long startNanos = System.nanoTime();
  private final Map<Integer, CallSite> callSites = new ConcurrentHashMap<>();
  private final AtomicReference<CallSite> calling = new AtomicReference<>();
  private volatile @Nullable Globals globals;
  private volatile Duration duration = Duration.ZERO;
  private volatile Outcome outcome = new Outcome.Aborted("it did not finish");

  /** A node that starts now. {@code id} is the JUnit Platform's unique id. */
  public Node(
      String id, @Nullable Node parent, TestName name, Role role, @Nullable Class<?> testClass) {
    this.id = id;
    lineage =
        Stream.concat(Stream.of(this), parent == null ? Stream.empty() : parent.lineage.stream())
            .toList();
    this.name = name;
    this.role = role;
    this.testClass = testClass;
  }

  /** Ends the node now. */
  public void finish(Outcome result) {
    duration = Duration.ofNanos(System.nanoTime() - startNanos);
    outcome = result;
  }

  /** Called on a client's thread as it sends. The first of a node's requests counts. */
  public void noteGlobals(Sender sender) {
    if (globals == null) {
      globals = sender.settings().orElse(null);
    }
  }

  /** Called on the node's own thread as it sends. */
  public void noteCallSite(Sender sender) {
    calling.set(CallSite.of(sender, this).orElse(null));
  }

  /** Ties the latest call site to the request that has now arrived. */
  public void noteRequest(int sequence) {
    Optional.ofNullable(calling.getAndSet(null)).ifPresent(site -> callSites.put(sequence, site));
  }

  /** Where the node gets the response of an exchange. A saved recording does not know. */
  public Optional<CallSite> callSite(int sequence) {
    return Optional.ofNullable(callSites.get(sequence));
  }

  /** The settings under which this node, or else one around it, first sent a request. */
  public Optional<Globals> globals() {
    return lineage().stream().flatMap(node -> Stream.ofNullable(node.globals)).findFirst();
  }

  public String id() {
    return id;
  }

  public TestName name() {
    return name;
  }

  public Role role() {
    return role;
  }

  public Optional<Class<?>> testClass() {
    return Optional.ofNullable(testClass);
  }

  public Duration duration() {
    return duration;
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Whether it is a test that passed, in a class whose clean-up did not fail. */
  public boolean isPassedTest() {
    return role == Role.TEST
        && outcome instanceof Outcome.Passed
        && lineage().stream()
            .noneMatch(node -> node.role != Role.ENGINE && node.outcome instanceof Outcome.Failed);
  }

  /** This node, then each that contains it, up to the engine. */
  public List<Node> lineage() {
    return lineage;
  }

  /** Whether something around this node has that role. */
  public boolean isWithin(Role outer) {
    return lineage().stream().anyMatch(node -> node.role == outer);
  }

  /** The outermost class around this node, or else the outermost node below the engine. */
  public Node topClass() {
    return lineage.get(Math.max(0, lineage.size() - 2));
  }
}
