package io.antigen.runtime.session;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.clients.SpringDefaults;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Rulebook;
import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.replay.SharedState;
import io.antigen.runtime.report.Assessment;
import io.antigen.runtime.reuse.Jvm;
import io.antigen.runtime.saved.RecordingFolder;
import io.antigen.runtime.statics.Statics;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.traffic.Closed;
import io.antigen.runtime.traffic.Part;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.wire.Capture;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes over one JVM's traffic, records its run, has that graded, and gives the traffic back. */
public final class Session implements AutoCloseable {
  /** A score, and the console's report of it. */
  public record Graded(Score score, String text) {}

  private final Terms terms;
  private final Rerunner rerunner;
  private final BooleanSupplier isConstructingTest;
  private final Recorder recorder;
  private final Capture capture;

  private final SpringDefaults spring = new SpringDefaults();
  private final Jvm jvm = Jvm.current();

  private @Nullable Grading grading;
  private volatile @Nullable Running running;
  private @Nullable RuntimeException earlyFailure;

  private record Running(
      Silencer silencer,
      CompletableFuture<Generated> generated,
      SharedState shared,
      CompletableFuture<Replays> replays) {}

  /** Starts to capture. A session that only discovers tests costs no more than this. */
  public Session(Rerunner rerunner, BooleanSupplier isConstructingTest, Terms terms) {
    this.terms = terms;
    this.rerunner = rerunner;
    this.isConstructingTest = isConstructingTest;
    recorder = new Recorder(isConstructingTest);
    capture = Capture.install(recorder, terms.guard(), this::config);
  }

  /** Called on the thread that runs the node. */
  public void started(Node node) {
    recorder.started(node);
    note(node);
  }

  public void finished(Node node, Outcome outcome) {
    recorder.finished(node, outcome);
    note(node);
  }

  private void note(Node node) {
    Optional.ofNullable(running).ifPresent(begun -> begun.shared().note(node));
  }

  /** Tests are about to run. What grading needs is loaded meanwhile. */
  public synchronized void begin() {
    if (running == null) {
      capture.warmUp();
      Silencer silencer = Silencer.install();
      Executor aside = work -> new Thread(work, "antigen-rules").start();
      CompletableFuture<Generated> generated = CompletableFuture.supplyAsync(terms.rules(), aside);
      // A generated suite's classes are in no folder.
      Optional<ProjectCode> code =
          terms.equals(Terms.USUAL) ? ProjectCode.read(jvm.classpath()) : Optional.empty();
      running =
          new Running(
              silencer,
              generated,
              code.<SharedState>map(Statics::new).orElse(SharedState.NONE),
              generated.thenApplyAsync(rules -> Replays.prepare(jvm, rules, code), aside));
    }
  }

  /** Grades some nodes before the run is over. Recording goes on afterwards. */
  public synchronized void gradeEarly(Predicate<Node> due) {
    try {
      grading().grade(recording(), secrets(), false, due);
    } catch (RuntimeException e) {
      // JUnit would only log it, and the report would then lack these tests without a word.
      earlyFailure = e;
    } finally {
      capture.connect(recorder);
    }
  }

  private Grading grading() {
    if (grading == null) {
      Running begun = requireNonNull(running);
      grading =
          new Grading(
              generated(),
              begun.shared(),
              isConstructingTest,
              (plan, stage) ->
                  begun
                      .replays()
                      .join()
                      .carryOut(plan, stage, rerunner, capture, begun.silencer()));
    }
    return grading;
  }

  public Recording recording() {
    return recorder.recording();
  }

  private Generated generated() {
    try {
      return requireNonNull(running).generated().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof SetUpException mistake
          ? new SetUpException("Antigen cannot grade. " + mistake.getMessage())
          : e;
    }
  }

  /** Grades all that is left, writes the reports, and gives the JVM back its defaults. */
  public synchronized void finish() {
    try (this) {
      if (running != null) {
        if (earlyFailure != null) {
          throw earlyFailure;
        }
        Recording recording = recording();
        Secrets secrets = secretsIn(recording);
        if (config().isOn(Config.SAVE_RECORDINGS)) {
          new Archive(generated()).save(recording, secrets);
        }
        grading().finish(recording, secrets, false, Rulebook::tried).conclude();
      }
    }
  }

  /** Grades from the saved recordings, with no request to any server, and writes the reports. */
  public synchronized Assessment finishOffline(RecordingFolder.Discovery discovery) {
    try (this) {
      capture.connect(new Closed());
      begin();
      Archive.Opened opened = new Archive(generated()).open(discovery);
      return grading()
          .finish(opened.recording(), secretsIn(opened.recording()), true, Rulebook::tried)
          .printOffline(opened.missing());
    }
  }

  /** Grades the run as that of a generated suite, and writes its reports. Nothing is printed. */
  public synchronized Graded gradeGenerated(Path folder) {
    return grading()
        .finish(recording(), secrets(), false, Rulebook::triedOrUnreached)
        .ofGenerated(folder);
  }

  private Config config() {
    return generated().catalogue().config();
  }

  /** The credentials that were given, sent or received. */
  public Secrets secrets() {
    return secretsIn(recording());
  }

  private Secrets secretsIn(Recording recording) {
    Secrets secrets = recording.secrets(config().globs(Config.SECRETS));
    secrets.learn(
        terms.credentials().stream()
            .map(value -> new Part(FieldPath.ROOT, "authorization", Json.string(value)))
            .toList());
    return secrets;
  }

  /** Keeps what the run prints off the console: an HTTP client's log has the credentials. */
  public synchronized void mute() {
    requireNonNull(running).silencer().mute(true);
  }

  /** Refuses whatever a thread that cannot be stopped still sends. */
  public void cutOff(Thread abandoned) {
    capture.cutOff(abandoned);
  }

  /** Gives the JVM back its defaults. */
  @Override
  public synchronized void close() {
    try (capture;
        spring) {
      if (running != null) {
        running.silencer().close();
      }
    }
  }
}
