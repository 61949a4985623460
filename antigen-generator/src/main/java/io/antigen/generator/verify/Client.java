package io.antigen.generator.verify;

import io.antigen.generator.service.Service;
import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Calls the service within a run's bounds. */
final class Client implements AutoCloseable {
  /** After this many requests in a row without an answer, the service is taken to be down. */
  private static final int MOST_SILENCES = 3;

  private static final int MOST_RETRIES = 3;

  /** A sleep overshoots, and this much of that may be made up for. */
  private static final long SLACK = TimeUnit.MILLISECONDS.toNanos(10);

  final Redactor redactor;
  private final Service service;
  private final Bounds bounds;
  private final Transport transport;
  private final long start = System.nanoTime();
  private long nextAllowed = start;
  private int requests;
  private int silences;
  private String lastSilence = "";
  private boolean hasAnswered;
  private boolean isFinishing;
  private volatile boolean isInterrupted;

  Client(Service service, Bounds bounds) {
    this.service = service;
    this.bounds = bounds;
    redactor = new Redactor(service);
    transport = new Transport(bounds.timeout());
  }

  int requests() {
    return requests;
  }

  /** Ends the run at its next request. Any thread may call it. */
  void interrupt() {
    isInterrupted = true;
  }

  /** Does something that no bound and no interrupt may cut short. */
  <T> T finishing(Supplier<T> work) {
    boolean was = isFinishing;
    isFinishing = true;
    try {
      return work.get();
    } finally {
      isFinishing = was;
    }
  }

  Answer send(Call call) {
    if (!isFinishing) {
      checkBounds();
    } else if (silences >= 2 * MOST_SILENCES) {
      return Answer.missing(Answer.NONE, "no answer (not sent, as the service is down)");
    }
    Answer answer = sendOnce(call);
    for (int retry = 1; answer.status() == 429 && retry <= MOST_RETRIES; retry++) {
      nextAllowed = System.nanoTime() + TimeUnit.SECONDS.toNanos(retry);
      answer = sendOnce(call);
    }
    if (answer.status() > 0) {
      hasAnswered = true;
      silences = 0;
    } else if (answer.status() == Answer.NONE || !hasAnswered) {
      silences++;
      lastSilence = call + " got " + answer;
    }
    if (!isFinishing) {
      checkService();
    }
    return answer;
  }

  /** Throws if the service is down. */
  void checkService() {
    if (silences >= (hasAnswered ? MOST_SILENCES : 1)) {
      throw new Halt(service + " does not answer. " + lastSilence + ".");
    }
  }

  /** Waits until the rate allows a request, and throws if the run is to end instead. */
  void checkBounds() {
    awaitTurn();
    if (isInterrupted) {
      throw new Halt("The run was interrupted.");
    }
    checkService();
    if (requests >= bounds.requests()) {
      throw Halt.atBound("--max-requests", bounds.requests());
    } else if (System.nanoTime() - start > bounds.time().toNanos()) {
      throw Halt.atBound("--max-seconds", bounds.time().toSeconds());
    }
  }

  private Answer sendOnce(Call call) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.put("Accept", "application/json, */*;q=0.1");
    headers.putAll(call.headers());
    headers.putAll(service.headers());
    awaitTurn();
    nextAllowed =
        Math.max(nextAllowed, System.nanoTime() - SLACK)
            + TimeUnit.SECONDS.toNanos(1) / bounds.perSecond();
    requests++;
    Answer answer = transport.send(URI.create(service.baseUrl() + call.target()), call, headers);
    takeInterrupt();
    return answer;
  }

  private void awaitTurn() {
    while (nextAllowed - System.nanoTime() > 0) {
      LockSupport.parkNanos(nextAllowed - System.nanoTime());
      takeInterrupt();
    }
  }

  /** Clears the thread's flag, with which it could neither wait nor write the reports. */
  private void takeInterrupt() {
    if (Thread.interrupted()) {
      interrupt();
    }
  }

  @Override
  public void close() {
    transport.close();
  }
}
