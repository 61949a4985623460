package io.antigen.runtime.replay;

import io.antigen.runtime.config.Setting;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Sender;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Routing;
import io.antigen.runtime.traffic.Routing.Injection;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.traffic.Unrecorded;
import io.antigen.runtime.traffic.Url;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the requests of one replay, and notes all that its verdict depends on. */
final class Playback implements Switchboard, Rerunner.Observer {
  private static final int TEST_LANE = 1;

  private final Stage stage;
  private final Cast cast;
  private final Cue cue;
  private final List<Exchange> borrowable;
  private final Carry carry = new Carry();
  private final Differences differences;
  private final Answers answers;

  private final Deque<Node> running = new ArrayDeque<>();
  private final Map<Node, Outcome> outcomes = new HashMap<>();
  private final Map<Node, Inconclusive> obstacles = new HashMap<>();
  private final Map<Node, Integer> connections = new HashMap<>();
  private final Map<Integer, Exchange> replayed = new HashMap<>();
  private final List<Consumer<Playback>> history = new ArrayList<>();
  private Optional<Fault.Applied> served = Optional.empty();

  /** Of a control: who sent each request. Empty stands for one whose response others could see. */
  private final Set<Optional<String>> senders = new HashSet<>();

  private boolean failedBeforeFault;
  private @Nullable Thread testThread;
  private boolean constructing;
  private boolean stopped;

  /** {@code borrowable} has exchanges of other tests that may answer, as a run's one login does. */
  Playback(Stage stage, Cast cast, Cue cue, List<Exchange> borrowable) {
    this.stage = stage;
    this.cast = cast;
    this.cue = cue;
    this.borrowable = borrowable;
    differences = new Differences(carry, stage.router());
    answers = new Answers(stage.router(), carry::changed);
  }

  /** Another replay, which has come as far as this one and goes on from there. */
  synchronized Playback resumed(Cast sibling, Cue next, List<Exchange> nowBorrowable) {
    Playback later = new Playback(stage, sibling, next, nowBorrowable);
    history.forEach(event -> event.accept(later));
    later.testThread = testThread;
    later.connections.putAll(connections);
    later.senders.addAll(senders);
    return later;
  }

  @Override
  public synchronized void started(String id) {
    history.add(later -> later.started(id));
    testThread = Thread.currentThread();
    cast.node(id)
        .ifPresent(
            node -> {
              note(node);
              running.push(node);
            });
    constructing = false;
  }

  private void note(Node node) {
    if (cue.isRehearsal()) {
      stage.shared().note(node);
    }
  }

  @Override
  public synchronized void finished(String id, Function<Node, Outcome> outcome) {
    cast.node(id)
        .ifPresent(
            node -> {
              running.remove(node);
              note(node);
              outcomes.put(node, outcome.apply(node));
              failedBeforeFault |= served.isEmpty() && outcomes.get(node) instanceof Outcome.Failed;
            });
  }

  @Override
  public synchronized int lane() {
    if (!Thread.currentThread().equals(testThread)) {
      return SHARED_LANE;
    }
    Node innermost = running.peek();
    constructing =
        innermost != null
            && innermost.role() != Node.Role.TEST
            && stage.isConstructingTest().getAsBoolean();
    return TEST_LANE;
  }

  /** What a request now belongs to. A test's constructor runs before the test has started. */
  private Node current() {
    Stream<Node> next =
        constructing
            ? cast.all().stream().filter(test -> !outcomes.containsKey(test))
            : Stream.empty();
    List<Node> lineage = cast.all().get(0).lineage();
    return Stream.concat(next, running.stream())
        .findFirst()
        .orElse(lineage.get(lineage.size() - 1));
  }

  @Override
  public synchronized Routing route(int lane, Request request) {
    if (stopped) {
      return new Routing.HangUp();
    }
    history.add(later -> later.route(lane, request));
    List<List<Exchange>> pools =
        current().lineage().stream().map(stage.recording()::exchangesOf).toList();
    // Another thread's request may be no test's, as a heartbeat is, and must not void this replay.
    Optional<Exchange> exchange =
        answers.take(
            request, pools, lane == TEST_LANE ? borrowable : stage.recording().exchanges());
    if (exchange
        .filter(recorded -> Differences.isIdentical(recorded.request(), request))
        .isEmpty()) {
      stage.secrets().learn(request);
    }
    Optional<Injection> injection =
        cue.attempt()
            .filter(
                planned ->
                    exchange.isPresent()
                        && planned.exchange().sequence() == exchange.get().sequence())
            .map(
                planned ->
                    new Injection(
                        planned
                            .mapping()
                            .map(
                                resource ->
                                    new Routing.Mapping(
                                        resource, planned.negation().getClass().getClassLoader())),
                        planned.fault(),
                        (fault, real) -> inject(fault, request, real)))
            .or(() -> exchange.flatMap(cue::blanking));
    if (isReal(request.url())) {
      exchange.ifPresent(recorded -> differences.learn(recorded, request));
      return new Routing.Forward(
          response -> {
            response.ifPresent(live -> stage.secrets().learn(live.message()));
            exchange.ifPresent(recorded -> note(recorded, request, response));
          },
          injection);
    }
    if (exchange.isEmpty()) {
      obstacles.putIfAbsent(
          current(), new Inconclusive(Reason.NO_RECORDED_ANSWER, request.toString()));
      return new Routing.HangUp();
    }
    differences.learn(exchange.get(), request);
    Optional<Response> answer = exchange.get().response().map(carry::into);
    note(exchange.get(), request, answer);
    return answer
        .<Routing>map(carried -> new Routing.Answer(carried, injection))
        .orElseGet(Routing.HangUp::new);
  }

  @Override
  public synchronized boolean isReal(Url origin) {
    return cast.isLive() && origin.isLoopback() && !stopped;
  }

  private synchronized void note(Exchange recorded, Request request, Optional<Response> response) {
    replayed.put(
        recorded.sequence(),
        new Exchange(recorded.sequence(), recorded.owners(), request, response, recorded.nested()));
  }

  private synchronized Response inject(Fault fault, Request request, Response baseline) {
    Attempt planned = cue.attempt().orElseThrow();
    note(planned.exchange(), request, Optional.of(baseline));
    Optional<Fault.Applied> applied =
        planned.scene().isPresent()
            ? planned.scene().get().as(this::asReplayed).apply(fault)
            : fault.applyTo(
                Observations.of(planned.negation().rule().operation(), request, baseline),
                cast.settings().get(Setting.DEFAULT_QUANTIFIER));
    if (applied.isEmpty()) {
      return baseline;
    }
    served = applied;
    differences.faultServed(applied.get());
    return baseline.telling(applied.get());
  }

  /** An exchange as this replay had it, or else as it is expected to have it. */
  private Exchange asReplayed(Exchange recorded) {
    return replayed.getOrDefault(
        recorded.sequence(),
        new Exchange(
            recorded.sequence(),
            recorded.owners(),
            recorded.request(),
            recorded.response().map(carry::into),
            recorded.nested()));
  }

  @Override
  public synchronized boolean connects(int lane, boolean reachable) {
    if (cue.isControl()) {
      Sender sender = Sender.current();
      current().noteGlobals(sender);
      senders.add(lane == TEST_LANE ? sender.alone() : Optional.empty());
    }
    int ordinal = connections.merge(current(), 1, Integer::sum) - 1;
    return cast.isLive()
        ? reachable
        : !stage.recording().asidesOf(current()).refused().contains(ordinal);
  }

  @Override
  public synchronized boolean allows(int lane, Unrecorded traffic) {
    boolean isApi =
        traffic.why() != Unrecorded.Why.OWN_SOCKET
            || stage.recording().isApi(traffic.origin())
            || (traffic.origin().isLoopback()
                && !stage.recording().unrecordedOf(current()).isEmpty());
    if (!isApi || isReal(traffic.origin())) {
      return true;
    }
    obstacles.putIfAbsent(
        current(), new Inconclusive(Reason.UNRECORDED_TRAFFIC, traffic.toString()));
    return false;
  }

  /** Ends the replay. Whatever it still sends is refused. */
  synchronized Run stop(Duration took, Optional<Inconclusive> interruption) {
    stopped = true;
    return new Run(
        Map.copyOf(outcomes),
        Map.copyOf(obstacles),
        interruption,
        answers.used(),
        differences.pickedFrom(),
        Set.copyOf(senders),
        served,
        failedBeforeFault,
        differences.answeredStale() && !cast.isLive(),
        took);
  }
}
