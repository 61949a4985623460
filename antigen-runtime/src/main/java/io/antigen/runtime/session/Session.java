package io.antigen.runtime.session;

import static java.util.Objects.requireNonNull;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.SetUpException;
import io.antigen.runtime.clients.ClientScan;
import io.antigen.runtime.clients.SpringDefaults;
import io.antigen.runtime.code.ProjectCode;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.fix.Fixes;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Planner;
import io.antigen.runtime.plan.Rulebook;
import io.antigen.runtime.replay.Rerunner;
import io.antigen.runtime.replay.Stage;
import io.antigen.runtime.report.Assessment;
import io.antigen.runtime.reuse.Jvm;
import io.antigen.runtime.saved.RecordingFolder;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Statics;
import io.antigen.runtime.traffic.Closed;
import io.antigen.runtime.traffic.Part;
import io.antigen.runtime.traffic.Recorder;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.wire.Capture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Records a run, then plans, replays, judges and reports. */
public final class Session implements AutoCloseable {
  /** A score, and the console's report of it. */
  public record Graded(Score score, String text) {}

  private final Terms terms;
  private final Rerunner rerunner;
  private final BooleanSupplier isConstructingTest;
  private final Recorder recorder;
  private final Capture capture;
  private final Set<Node> graded = new HashSet<>();
  private final ClientScan clients = new ClientScan();
  private final SpringDefaults spring = new SpringDefaults();
  private final Jvm jvm = Jvm.current();
  private final Statics statics = new Statics(this::statefulClasses);
  private @Nullable Recording saved;
  private @Nullable Rulebook rulebook;
  private Findings findings = Findings.NONE;
  private volatile @Nullable Running running;
  private @Nullable RuntimeException earlyFailure;

  private record Running(
      Silencer silencer,
      CompletableFuture<Generated> generated,
      CompletableFuture<List<String>> stateful,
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
  }

  public void finished(Node node, Outcome outcome) {
    recorder.finished(node, outcome);
    statics.note(node);
  }

  private List<String> statefulClasses() {
    return Optional.ofNullable(running).map(begun -> begun.stateful().join()).orElse(List.of());
  }

  /** Tests are about to run. What grading needs is loaded meanwhile. */
  public synchronized void begin() {
    if (running == null) {
      capture.warmUp();
      Silencer silencer = Silencer.install();
      Executor aside = work -> new Thread(work, "antigen-rules").start();
      CompletableFuture<Generated> generated = CompletableFuture.supplyAsync(terms.rules(), aside);
      // Stale rules are compiled again among the classes. A generated suite's are in no folder.
      CompletableFuture<Optional<ProjectCode>> code =
          generated.handleAsync(
              (rules, mistake) ->
                  terms.equals(Terms.USUAL) ? ProjectCode.read(jvm.classpath()) : Optional.empty(),
              aside);
      running =
          new Running(
              silencer,
              generated,
              code.thenApply(project -> project.map(ProjectCode::stateful).orElse(List.of())),
              code.thenCombineAsync(
                  generated, (project, rules) -> Replays.prepare(jvm, rules, project), aside));
    }
  }

  /** Grades some nodes before the run is over. Recording goes on afterwards. */
  public synchronized void gradeEarly(Predicate<Node> due) {
    try {
      grade(due, recording(), secrets());
    } catch (RuntimeException e) {
      // JUnit would only log it, and the report would then lack these tests without a word.
      earlyFailure = e;
    } finally {
      capture.connect(recorder);
    }
  }

  private void grade(Predicate<Node> due, Recording recording, Secrets secrets) {
    Catalogue catalogue = rulebook().about(recording, secrets);
    Shard shard = config().shard();
    Plan plan =
        Planner.plan(
            catalogue,
            recording,
            secrets,
            node -> due.test(node) && shard.includes(node) && graded.add(node));
    CompletableFuture<Map<String, Basis>> bases =
        CompletableFuture.supplyAsync(
            () -> Classifier.planned(catalogue, plan),
            work -> new Thread(work, "antigen-schemas").start());
    Stage stage =
        new Stage(
            recording,
            // A path that the traffic shows as a word may be another in a replay.
            generated().catalogue().router(),
            secrets,
            statics,
            isConstructingTest,
            this::uncapturedClient,
            saved == null ? Optional.empty() : Optional.of(generated()::recordCommand));
    Replays replays = requireNonNull(running).replays().join();
    findings =
        findings
            .plus(
                replays.carryOut(
                    plan, stage, rerunner, capture, requireNonNull(running).silencer()))
            .plus(bases.join());
    findings = findings.fixedBy(Fixes.of(plan, findings, recording, secrets));
  }

  private Rulebook rulebook() {
    if (rulebook == null) {
      rulebook = new Rulebook(generated().catalogue());
    }
    return rulebook;
  }

  public Recording recording() {
    return saved != null ? saved : recorder.recording();
  }

  private Optional<String> uncapturedClient(Node node) {
    return node.topClass().testClass().flatMap(clients::uncapturedClient);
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
        if (config().isOn(Config.SAVE_RECORDINGS)) {
          new Archive(generated()).save(recording(), secrets());
        }
        gradeTheRest().conclude(findings);
      }
    }
  }

  /** Grades from the saved recordings, with no request to any server, and writes the reports. */
  public synchronized Assessment finishOffline(RecordingFolder.Discovery discovery) {
    try (this) {
      capture.connect(new Closed());
      begin();
      Archive.Opened opened = new Archive(generated()).open(discovery);
      saved = opened.recording();
      return gradeTheRest().print(findings.plus(opened.missing()));
    }
  }

  /** Grades the run as that of a generated suite, and writes its reports. Nothing is printed. */
  public synchronized Graded gradeGenerated(Path folder) {
    return gradeTheRest(Rulebook::triedOrUnreached).ofGenerated(findings, folder);
  }

  private Reporting gradeTheRest() {
    return gradeTheRest(Rulebook::tried);
  }

  private Reporting gradeTheRest(BiFunction<Rulebook, Findings, Catalogue> reported) {
    Recording recording = recording();
    Secrets secrets = secrets();
    grade(node -> true, recording, secrets);
    List<Findings.Ungraded> unsealed = new ArrayList<>();
    for (Node type : recording.topClasses()) {
      uncapturedClient(type)
          .filter(client -> !config().of(type.name()).excludesTest())
          .ifPresent(
              client ->
                  unsealed.add(
                      new Findings.Ungraded(
                          type.name(), Reason.UNCAPTURED_CLIENT.what() + ": " + client)));
    }
    findings = findings.plus(Findings.notGraded(unsealed));
    return new Reporting(
        new Generated(reported.apply(rulebook(), findings), generated().classOutput()),
        recording,
        secrets);
  }

  private Config config() {
    return generated().catalogue().config();
  }

  /** The credentials that were given, sent or received. */
  public Secrets secrets() {
    Secrets secrets = recording().secrets(config().globs(Config.SECRETS));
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
