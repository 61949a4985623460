package io.antigen.runtime.session;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Planner;
import io.antigen.runtime.replay.Grader;
import io.antigen.runtime.replay.Replayer;
import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.replay.Stage;
import io.antigen.runtime.report.ConsoleReport;
import io.antigen.runtime.report.Progress;
import io.antigen.runtime.report.ReportFolder;
import io.antigen.runtime.report.Terminal;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.wire.Capture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Records a run, then plans, replays, judges and reports. */
public final class Session {
  private final Rerunner rerunner;
  private final BooleanSupplier isConstructingTest;
  private final Recorder recorder;
  private final Capture capture;
  private final Set<Node> graded = new HashSet<>();
  private Findings findings = Findings.NONE;
  private @Nullable Running running;
  private @Nullable RuntimeException earlyFailure;

  private record Running(Silencer silencer, CompletableFuture<Generated> generated) {}

  /** Starts to capture. A session that only discovers tests costs no more than this. */
  public Session(Rerunner rerunner, BooleanSupplier isConstructingTest) {
    this.rerunner = rerunner;
    this.isConstructingTest = isConstructingTest;
    recorder = new Recorder(isConstructingTest);
    capture = Capture.install(recorder, () -> generated().catalogue().config());
  }

  public Recorder recorder() {
    return recorder;
  }

  /** Tests are about to run. What grading needs is loaded meanwhile. */
  public synchronized void begin() {
    if (running == null) {
      capture.warmUp();
      running =
          new Running(
              Silencer.install(),
              CompletableFuture.supplyAsync(
                  Generated::load, work -> new Thread(work, "antigen-rules").start()));
    }
  }

  /** Grades some nodes before the run is over. Recording goes on afterwards. */
  public synchronized void gradeEarly(Predicate<Node> due) {
    try {
      grade(due);
    } catch (RuntimeException e) {
      // JUnit would only log it, and the report would then lack these tests without a word.
      earlyFailure = e;
    } finally {
      capture.connect(recorder);
    }
  }

  private void grade(Predicate<Node> due) {
    Catalogue catalogue = generated().catalogue();
    Silencer silencer = requireNonNull(running).silencer();
    Recording recording = recorder.recording();
    Secrets secrets = recording.secrets();
    Plan plan =
        Planner.plan(catalogue, recording, secrets, node -> due.test(node) && graded.add(node));
    silencer.mute(true);
    try (Progress progress =
            new Progress(plan.attempts(), silencer.console(), System::nanoTime, Terminal.open());
        Replayer replayer =
            new Replayer(
                new Stage(recording, catalogue.router(), secrets, isConstructingTest),
                rerunner,
                capture)) {
      findings = findings.plus(Grader.grade(plan, replayer, catalogue.config(), progress::update));
    } finally {
      silencer.mute(false);
    }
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
    Running started = running;
    try (capture) {
      if (started != null) {
        try {
          if (earlyFailure != null) {
            throw earlyFailure;
          }
          grade(node -> true);
          report();
        } finally {
          started.silencer().close();
        }
      }
    }
  }

  private void report() {
    Catalogue catalogue = generated().catalogue();
    Path folder =
        catalogue
            .config()
            .property(Config.REPORT_DIR)
            .map(Path::of)
            .orElseGet(() -> generated().buildFolder().resolve("antigen"))
            .toAbsolutePath();
    Quantifier usual = catalogue.config().defaults().get(Setting.DEFAULT_QUANTIFIER);
    Secrets secrets = recorder.recording().secrets();
    try {
      ReportFolder.Merged merged =
          new ReportFolder(folder)
              .publish(
                  BuildId.current(),
                  findings,
                  all -> Score.of(catalogue.negations(), usual, all),
                  secrets::redact);
      System.out.print(
          secrets.redact(
              new ConsoleReport(merged, recorder.recording().exchanges().size()).render()));
      System.out.flush();
    } catch (IOException e) {
      throw new SetUpException("Antigen cannot write its reports to " + folder + ": " + e);
    }
  }
}
