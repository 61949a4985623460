package io.antigen.runtime.traffic;

import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Sender;
import io.antigen.runtime.suite.TestName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records the user's own run: what ran, and which exchanges each test made. */
public final class Recorder implements Switchboard {
  /** One thread that runs tests. */
  private static final class Lane {
    final Deque<Node> running = new ArrayDeque<>();

    /** The owners of requests from a test's constructor, which runs before that test starts. */
    @Nullable List<Node> nextTest;

    boolean constructing;
  }

  private final BooleanSupplier isConstructingTest;
  private final List<Lane> lanes = new ArrayList<>(List.of(new Lane()));
  private final Map<Thread, Integer> laneOfThread = new HashMap<>();

  /** Owns the requests that are made while no engine runs, as JUnit 4's parameters are. */
  private final Node discovery =
      new Node("discovery", null, new TestName("discovery", "", ""), Node.Role.ENGINE, null);

  private final List<Node> nodes = new ArrayList<>(List.of(discovery));
  private final Map<Integer, Exchange> exchanges = new TreeMap<>();
  private final Map<Node, Asides> asides = new HashMap<>();
  private final Capacity capacity = new Capacity(Runtime.getRuntime().maxMemory());
  private int sequence;
  private int underWay;

  /** {@code isConstructingTest} tells whether the calling thread is making a test's instance. */
  public Recorder(BooleanSupplier isConstructingTest) {
    this.isConstructingTest = isConstructingTest;
  }

  /** Called on the thread that runs the node. */
  public synchronized void started(Node node) {
    Lane lane = lanes.get(claimLane());
    lane.running.push(node);
    nodes.add(node);
    if (lane.nextTest != null) {
      lane.nextTest.add(node);
      lane.nextTest = null;
    }
    lane.constructing = false;
  }

  /** Ends a node. Engines other than Jupiter may do so on another thread than started it. */
  public synchronized void finished(Node node, Outcome outcome) {
    node.finish(outcome);
    lanes.forEach(lane -> lane.running.remove(node));
  }

  private int claimLane() {
    return laneOfThread.computeIfAbsent(
        Thread.currentThread(),
        thread -> {
          lanes.add(new Lane());
          return lanes.size() - 1;
        });
  }

  @Override
  public synchronized int lane() {
    int known = laneOfThread.getOrDefault(Thread.currentThread(), SHARED_LANE);
    Node innermost = lanes.get(known).running.peek();
    boolean constructing =
        (innermost == null || innermost.role() != Node.Role.TEST)
            && isConstructingTest.getAsBoolean();
    int lane = constructing ? claimLane() : known;
    lanes.get(lane).constructing = constructing;
    return lane;
  }

  @Override
  public synchronized boolean isConcurrent() {
    return lanes.size() > 2;
  }

  private List<Node> owners(int laneNumber) {
    Lane lane = lanes.get(laneNumber);
    if (lane.constructing) {
      if (lane.nextTest == null) {
        lane.nextTest = new CopyOnWriteArrayList<>();
      }
      return lane.nextTest;
    }
    if (!lane.running.isEmpty()) {
      return List.of(lane.running.element());
    }
    List<Node> innermost =
        lanes.stream()
            .flatMap(each -> each.running.stream())
            .collect(Collectors.toCollection(ArrayList::new));
    innermost.removeAll(
        innermost.stream()
            .flatMap(node -> node.lineage().stream().skip(1))
            .collect(Collectors.toSet()));
    return innermost.isEmpty() ? List.of(discovery) : List.copyOf(innermost);
  }

  @Override
  public synchronized Routing route(int lane, Request request) {
    Exchange unanswered =
        new Exchange(
            sequence++,
            owners(lane),
            request,
            Optional.empty(),
            lane == SHARED_LANE && underWay > 0);
    underWay++;
    if (lane != SHARED_LANE) {
      unanswered.owners().forEach(node -> node.noteRequest(unanswered.sequence()));
    }
    return new Routing.Forward(response -> answered(unanswered, response), Optional.empty());
  }

  private synchronized void answered(Exchange sent, Optional<Response> response) {
    underWay--;
    Exchange exchange =
        new Exchange(sent.sequence(), sent.owners(), sent.request(), response, sent.nested());
    capacity
        .refusal(exchange)
        .ifPresentOrElse(
            why -> note(sent.owners(), new Unrecorded(sent.request().url().withTarget(""), why)),
            () -> exchanges.put(sent.sequence(), exchange));
  }

  private void note(List<Node> owners, Unrecorded traffic) {
    owners.forEach(node -> asides.put(node, asides.getOrDefault(node, Asides.NONE).with(traffic)));
  }

  @Override
  public boolean isReal(Url origin) {
    return true;
  }

  @Override
  public synchronized boolean connects(int lane, boolean reachable) {
    Sender sender = Sender.current();
    for (Node node : owners(lane)) {
      node.noteGlobals(sender);
      if (lane != SHARED_LANE) {
        node.noteCallSite(sender);
      }
      asides.put(node, asides.getOrDefault(node, Asides.NONE).withConnection(reachable));
    }
    return reachable;
  }

  @Override
  public synchronized boolean allows(int lane, Unrecorded traffic) {
    note(owners(lane), traffic);
    return true;
  }

  /** All that has been recorded so far. */
  public synchronized Recording recording() {
    return new Recording(List.copyOf(nodes), List.copyOf(exchanges.values()), Map.copyOf(asides));
  }
}
