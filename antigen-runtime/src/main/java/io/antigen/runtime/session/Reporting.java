package io.antigen.runtime.session;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.catalogue.Stamp;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.coverage.CallCounter;
import io.antigen.runtime.report.Assessment;
import io.antigen.runtime.report.BaselineFile;
import io.antigen.runtime.report.ConsoleReport;
import io.antigen.runtime.report.ReportFolder;
import io.antigen.runtime.report.Words;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.session.Session.Graded;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Baseline;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Puts the findings of one recording into a ledger, and writes the reports. */
record Reporting(Generated generated, Recording recording, Secrets secrets, Findings findings) {
  /** Reports on a run of the user's own suite, and fails the build if the gate does. */
  void conclude() {
    Gate.Ruling ruling = print(findings, () -> Forks.others(generated, recording)).ruling();
    if (ruling.result() == Gate.Result.FAILED) {
      throw new GateException(ruling.message());
    }
  }

  /** Reports on saved recordings, all of which one JVM grades. */
  Assessment printOffline(Findings missing) {
    return print(findings.plus(missing), Optional::empty);
  }

  private Assessment print(Findings found, Supplier<Optional<String>> forks) {
    ReportFolder folder = Destination.folder(generated);
    boolean updates = config().isOn(Config.UPDATE_BASELINE);
    try {
      Optional<Stamp> stamp = stamp();
      BaselineFile baseline =
          new BaselineFile(
              stamp
                  .map(Stamp::folder)
                  .orElse(Path.of("src/test/resources/antigen"))
                  .resolve(Stamp.BASELINE));
      OptionalDouble least = config().policy().minDetectionRate();
      Gate gate =
          new Gate(
              least.isPresent() ? least.getAsDouble() : null,
              baseline.read().map(Baseline::text).orElse(null));
      Ledger own =
          ledger(
              found,
              generated.catalogue().negations(),
              Score.Suite.WRITTEN,
              gate,
              stamp.map(Stamp::hash).orElse(""));
      // With no gate the doubt does not matter: the last JVM leaves the whole report.
      Optional<String> otherJvms =
          gate.equals(Gate.NONE) && !updates ? Optional.empty() : forks.get();
      Assessment assessment =
          folder.publish(
              Destination.build(config()),
              own,
              (all, othersUnfinished) ->
                  Assessment.of(
                      updates ? baseline.update(all) : all, partial(otherJvms, othersUnfinished)));
      System.out.print(
          ConsoleReport.render(assessment, found, folder) + (updates ? baseline.notice() : ""));
      System.out.flush();
      return assessment;
    } catch (IOException e) {
      throw Destination.cannotWrite(folder, e);
    }
  }

  /** Why the build's results so far may not be the suite's; empty if they are. */
  private String partial(Optional<String> otherJvms, boolean othersUnfinished) {
    if (!config().shard().equals(Shard.WHOLE)) {
      return "This is shard " + config().shard() + " of the suite.";
    }
    return otherJvms.orElse(
        othersUnfinished ? "Another test JVM of this build has not finished." : "");
  }

  /** Reports on a generated suite. A rule that is meant for other tests is not held against it. */
  Graded ofGenerated(Path reports) {
    List<Negation> all = generated.catalogue().negations();
    List<Negation> inScope = all.stream().filter(this::isAboutAnyTest).toList();
    Findings classified =
        findings.plus(Classifier.unreached(generated.catalogue(), findings.bases().keySet()));
    ReportFolder folder = new ReportFolder(reports);
    try {
      Assessment assessment =
          folder.publish(
              BuildId.current(),
              ledger(classified, inScope, Score.Suite.GENERATED, Gate.NONE, ""),
              (ledger, unused) -> Assessment.of(ledger, ""));
      int leftOut = all.size() - inScope.size();
      return new Graded(
          assessment.score(),
          ConsoleReport.render(assessment, classified, folder)
              + (leftOut == 0
                  ? ""
                  : "Left out, as meant for other tests: " + Words.count(leftOut, "rule") + ".\n"));
    } catch (IOException e) {
      throw Destination.cannotWrite(folder, e);
    }
  }

  private boolean isAboutAnyTest(Negation negation) {
    return recording.nodes().stream()
        .anyMatch(node -> negation.rule().scope().includes(node.name()));
  }

  private boolean isAnyCalled(List<Operation> operations) {
    Router router = new Router(operations);
    return recording.exchanges().stream()
        .map(Exchange::request)
        .anyMatch(request -> router.route(request.method(), request.url().segments()).isPresent());
  }

  private Ledger ledger(
      Findings found, List<Negation> negations, Score.Suite suite, Gate gate, String inputs) {
    Policy policy = config().policy();
    Quantifier usual = config().defaults().get(Setting.DEFAULT_QUANTIFIER);
    // A schema's rules recur in every operation that uses it.
    Map<String, String> redacted = new HashMap<>();
    List<RuleFacts> rules = new ArrayList<>();
    Map<String, Operation> operations = new LinkedHashMap<>();
    for (Negation negation : negations) {
      RuleFacts rule =
          RuleFacts.of(
              negation,
              usual,
              policy.suppressions(),
              text -> redacted.computeIfAbsent(text, secrets::redact));
      rules.add(rule);
      operations.computeIfAbsent(rule.endpoint(), unused -> negation.rule().operation());
    }
    List<Operation> known =
        Stream.concat(operations.values().stream(), generated.catalogue().operations().stream())
            .toList();
    return new Ledger(
        new Ledger.Run(
            String.valueOf(generated.buildFolder().resolveSibling("").getFileName()),
            inputs,
            suite,
            config().shard(),
            1,
            recording.topClasses().stream()
                .map(type -> type.name().className())
                .distinct()
                .sorted()
                .toList(),
            recording.exchanges().stream()
                .findFirst()
                .map(first -> secrets.redact(first.request().toString()))
                .orElse(""),
            !found.sightings().isEmpty() || isAnyCalled(List.copyOf(operations.values())),
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            recording.nodes().stream()
                .anyMatch(node -> !recording.asidesOf(node).refused().isEmpty()),
            generated.catalogue().origins().contains(Rule.Origin.SPEC)
                && generated.catalogue().operations().isEmpty()),
        rules,
        found,
        policy.coverage().enabled()
            ? CallCounter.count(policy.coverage(), known, recording, config().shard(), secrets)
            : null,
        gate,
        policy.suppressions());
  }

  private Config config() {
    return generated.catalogue().config();
  }

  /** Tests that run from a jar have none on disk. */
  private Optional<Stamp> stamp() throws IOException {
    return Files.exists(generated.classOutput().resolve(Stamp.RESOURCE))
        ? Optional.of(Stamp.read(generated.classOutput()))
        : Optional.empty();
  }
}
