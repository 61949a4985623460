package io.antigen.runtime.replay;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The thread that replays run on. It is given up when a replay's time runs out. */
final class Worker implements AutoCloseable {
  private static final Duration TIME_TO_UNWIND = Duration.ofSeconds(1);

  private final Replayer.Line line;
  private final Pace pace;
  private @Nullable Thread thread;
  private ExecutorService executor = newExecutor();

  Worker(Replayer.Line line, Pace pace) {
    this.line = line;
    this.pace = pace;
  }

  private ExecutorService newExecutor() {
    return Executors.newSingleThreadExecutor(
        work -> {
          thread =
              pace.newThread(
                  () -> {
                    line.sealThisThread();
                    work.run();
                  });
          thread.setName("antigen-replay");
          thread.setDaemon(true);
          return thread;
        });
  }

  CompletableFuture<Void> start(Runnable work) {
    return CompletableFuture.runAsync(work, executor);
  }

  /** Waits for some work, and gives the reason if it did not end well. */
  static Optional<Inconclusive> await(Future<?> running, Duration limit) {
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

  /** Interrupts the work unless it has ended. Its requests now fail too, which ends most loops. */
  void giveUp(Future<?> running) {
    if (running.isDone()) {
      return;
    }
    Thread stuck = requireNonNull(thread);
    executor.shutdownNow();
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
    executor = newExecutor();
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
    executor.shutdownNow();
  }
}
