package io.antigen.runtime.replay;

import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Many replays of the tests of one class, between one set-up and one clean-up. */
final class Sitting {
  private final Cast first;
  private final List<Node> tests;
  private final Replayer.Line line;
  private final Worker worker;
  private final Runnable onReplay;
  private final Playback setUp;
  private Globals before = Globals.NONE;
  private Globals settled = Globals.NONE;
  private CompletableFuture<Void> whole = CompletableFuture.completedFuture(null);

  /** The worker has come to the end of a turn, and waits for {@code next}. */
  private volatile Pause pause = new Pause();

  /** Hears of the class's own start and end. */
  private volatile Playback ofClass;

  private record Pause(
      CompletableFuture<Void> reached, CompletableFuture<Optional<Rerunner.Turn>> next) {
    Pause() {
      this(new CompletableFuture<>(), new CompletableFuture<>());
    }
  }

  Sitting(
      Stage stage,
      Cast first,
      List<Node> tests,
      Replayer.Line line,
      Worker worker,
      Runnable onReplay) {
    this.first = first;
    this.tests = tests;
    this.line = line;
    this.worker = worker;
    this.onReplay = onReplay;
    setUp = new Playback(stage, first, Cue.CONTROL, stage.recording().exchanges());
    ofClass = setUp;
  }

  /** Sets the class up, and gives whether the test is ready to run. */
  boolean open(Rerunner rerunner, Duration limit) {
    line.connect(setUp);
    before = first.clientSettings().restore();

    whole = worker.start(() -> rerunner.repeat(tests, () -> ofClass, this::awaitTurn));
    CompletableFuture<?> unused =
        whole.whenComplete((done, failure) -> pause.reached().complete(null));
    if (Worker.await(pause.reached(), limit).isPresent() || whole.isDone()) {
      setUp.stop(Duration.ZERO, Optional.empty());
      abandon();
      return false;
    }
    settled = before.now();
    return true;
  }

  /** Called on the worker's thread. */
  private Optional<Rerunner.Turn> awaitTurn() {
    Pause current = pause;
    if (current.next().isDone()) {
      return Optional.empty();
    }
    current.reached().complete(null);
    return current.next().join();
  }

  boolean has(Node test) {
    return isOpen() && tests.contains(test);
  }

  /** Whether it is for other tests too. Their class then has no clean-up that could fail. */
  boolean isShared() {
    return tests.size() > 1;
  }

  boolean isOpen() {
    return !whole.isDone();
  }

  /** Replays the test. If time runs out, that ends the sitting. */
  Run replay(Cast cast, Cue cue, List<Exchange> borrowable, Duration limit) {
    onReplay.run();
    Playback playback = setUp.resumed(cast, cue, borrowable);
    line.connect(playback);
    settled.restore();

    long start = System.nanoTime();
    Pause ending = pause;
    pause = new Pause();
    ending.next().complete(Optional.of(new Rerunner.Turn(cast.all().get(0), playback)));
    Optional<Inconclusive> interruption = Worker.await(pause.reached(), limit);
    Run run = playback.stop(Duration.ofNanos(System.nanoTime() - start), interruption);

    if (interruption.isPresent() || whole.isDone()) {
      abandon();
    }
    return run;
  }

  /** Cleans the class up, and gives whether that went as it does after a replay that passes. */
  boolean close(List<Exchange> borrowable, Duration limit) {
    if (!isOpen()) {
      return true;
    }
    ofClass = setUp.resumed(first, Cue.CONTROL, borrowable);
    line.connect(ofClass);

    pause.next().complete(Optional.empty());
    Optional<Inconclusive> interruption = Worker.await(whole, limit);
    Run cleanUp = ofClass.stop(Duration.ZERO, interruption);

    abandon();
    return cleanUp.isFlawless();
  }

  private void abandon() {
    pause.next().complete(Optional.empty());
    worker.giveUp(whole);
    whole.complete(null);
    before.restore();
  }
}
