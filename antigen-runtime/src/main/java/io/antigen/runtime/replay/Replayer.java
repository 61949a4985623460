package io.antigen.runtime.replay;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Sharing;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs one replay at a time. */
public final class Replayer implements AutoCloseable {
  /** Where a replay's traffic is sent. */
  public interface Line {
    /** Gives the JVM's traffic to a replay. */
    void connect(Switchboard replay);

    /** Marks the calling thread, and all that it starts, as never to reach the API. */
    void sealThisThread();

    /** Keeps a thread that could not be stopped out of the replays that follow. */
    void cutOff(Thread abandoned);
  }

  private static final Duration TIME_TO_RISE = Duration.ofSeconds(10);

  private final Stage stage;
  private final Rerunner rerunner;
  private final Line line;
  private final Pace pace;
  private final Worker worker;

  private Optional<Sitting> sitting = Optional.empty();
  private int replays;

  public Replayer(Stage stage, Rerunner rerunner, Line line, Pace pace) {
    this.stage = stage;
    this.rerunner = rerunner;
    this.line = line;
    this.pace = pace;
    worker = new Worker(line, pace);
  }

  Stage stage() {
    return stage;
  }

  int replays() {
    return replays;
  }

  /** Replays a cast with the whole lifecycle of its classes. */
  Run replay(Cast cast, Cue cue, List<Exchange> borrowable, Duration limit) {
    rise();
    replays++;
    Playback playback = new Playback(stage, cast, cue, borrowable);
    line.connect(playback);
    Globals before = cast.clientSettings().restore();
    long start = System.nanoTime();
    Future<?> running = worker.start(() -> rerunner.run(cast.all(), playback));
    Optional<Inconclusive> interruption = Worker.await(running, limit);
    Run run = playback.stop(Duration.ofNanos(System.nanoTime() - start), interruption);
    worker.giveUp(running);
    before.restore();
    return run;
  }

  /** Which changes to a body the cast is proven not to see, if its control lets that be proven. */
  Optional<Predicate<FieldPath>> unseenBy(Cast cast, Run control) {
    return control.senders().isEmpty()
            || control.senders().contains(Optional.<String>empty())
            || !cast.all().stream().allMatch(rerunner::isOrdinary)
        ? Optional.empty()
        : pace.unseenBy(
            cast.all(),
            control.senders().stream().map(Optional::orElseThrow).collect(Collectors.toSet()));
  }

  /** Sets a lone test's class up for many replays, if they would go as they do one by one. */
  Optional<Sitting> sit(Cast cast, Duration limit) {
    Node test = cast.all().get(0);
    if (cast.all().size() > 1
        || cast.isLive()
        || !rerunner.isOrdinary(test)
        || pace.sharing(test) == Sharing.NONE) {
      return Optional.empty();
    }
    if (sitting.filter(open -> open.has(test)).isEmpty()) {
      rise();
      Sitting next = new Sitting(stage, cast, siblings(test), line, worker, () -> replays++);
      sitting = next.open(rerunner, limit) ? Optional.of(next) : Optional.empty();
    }
    return sitting;
  }

  /** The tests that can share a sitting with this one, which is among them. */
  private List<Node> siblings(Node test) {
    Node parent = test.lineage().get(1);
    return parent.testClass().isPresent() && pace.sharing(test) == Sharing.ALL_TESTS
        ? stage.recording().testsWithin(parent).stream()
            .filter(other -> other.lineage().get(1).equals(parent))
            .toList()
        : List.of(test);
  }

  /** Ends a sitting that was left open for more tests. */
  private void rise() {
    sitting.ifPresent(open -> open.close(List.of(), TIME_TO_RISE));
    sitting = Optional.empty();
  }

  @Override
  public void close() {
    rise();
    worker.close();
  }
}
