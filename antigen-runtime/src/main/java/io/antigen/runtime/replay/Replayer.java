package io.antigen.runtime.replay;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.suite.Globals;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Switchboard;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs one replay at a time, on a thread that it can give up when the time runs out. */
public final class Replayer implements AutoCloseable {
  private static final Duration TIME_TO_UNWIND = Duration.ofSeconds(1);

  /** Where a replay's traffic is sent. */
  public interface Line {
    /** Gives the JVM's traffic to a replay. */
    void connect(Switchboard replay);

    /** Marks the calling thread, and all that it starts, as never to reach the API. */
    void sealThisThread();

    /** Keeps a thread that could not be stopped out of the replays that follow. */
    void cutOff(Thread abandoned);
  }

  private final Stage stage;
  private final Rerunner rerunner;
  private final Line line;
  private @Nullable Thread thread;
  private ExecutorService worker = newWorker();
  private int replays;

  public Replayer(Stage stage, Rerunner rerunner, Line line) {
    this.stage = stage;
    this.rerunner = rerunner;
    this.line = line;
  }

  private ExecutorService newWorker() {
    return Executors.newSingleThreadExecutor(
        work -> {
          thread =
              new Thread(
                  () -> {
                    line.sealThisThread();
                    work.run();
                  },
                  "antigen-replay");
          thread.setDaemon(true);
          return thread;
        });
  }

  Stage stage() {
    return stage;
  }

  int replays() {
    return replays;
  }

  Run replay(Cast cast, Optional<Attempt> attempt, List<Exchange> borrowable, Duration limit) {
    replays++;
    Playback playback = new Playback(stage, cast, attempt, borrowable);
    line.connect(playback);
    Optional<Globals> before =
        cast.all().stream()
            .flatMap(test -> test.globals().stream())
            .findFirst()
            .map(Globals::restore);
    long start = System.nanoTime();
    Future<?> running = worker.submit(() -> rerunner.run(cast.all(), playback));
    Optional<Inconclusive> interruption = await(running, limit);
    Run run = playback.stop(Duration.ofNanos(System.nanoTime() - start), interruption);
    if (!running.isDone()) {
      replaceWorker();
    }
    before.ifPresent(Globals::restore);
    return run;
  }

  private static Optional<Inconclusive> await(Future<?> running, Duration limit) {
    try {
      running.get(limit.toNanos(), TimeUnit.NANOSECONDS);
      return Optional.empty();
    } catch (TimeoutException e) {
      return Optional.of(
          new Inconclusive(Reason.OUT_OF_TIME, "stopped after " + limit.toSeconds() + " s"));
    } catch (ExecutionException e) {
      return Optional.of(new Inconclusive(Reason.ABORTED, String.valueOf(e.getCause())));
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Interrupts the test. Its requests now fail too, which ends most loops. */
  private void replaceWorker() {
    Thread stuck = requireNonNull(thread);
    worker.shutdownNow();
    try {
      stuck.join(TIME_TO_UNWIND.toMillis());
      if (stuck.isAlive()) {
        line.cutOff(stuck);
        stop(stuck);
        stuck.join(TIME_TO_UNWIND.toMillis());
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
    worker = newWorker();
  }

  /** The only way to end a loop that heeds nothing. From JDK 20 it is left to run as a daemon. */
  @SuppressWarnings({"deprecation", "removal"})
  private static void stop(Thread stuck) {
    if (Runtime.version().feature() < 20) {
      stuck.stop();
    }
  }

  private static IllegalStateException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IllegalStateException("Grading was interrupted", cause);
  }

  @Override
  public void close() {
    worker.shutdownNow();
  }
}
