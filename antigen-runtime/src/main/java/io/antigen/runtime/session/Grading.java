package io.antigen.runtime.session;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.catalogue.Generated;
import io.antigen.runtime.clients.ClientScan;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.fix.Fixes;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.plan.Planner;
import io.antigen.runtime.plan.Rulebook;
import io.antigen.runtime.replay.SharedState;
import io.antigen.runtime.replay.Stage;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings;
import io.antigen.runtime.verdict.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Plans and replays a recording, all at once or in batches, and gathers the findings. */
final class Grading {
  /** Carries one batch's plan out. */
  interface Carrier {
    Findings carryOut(Plan plan, Stage stage);
  }

  private final Generated generated;
  private final SharedState shared;
  private final BooleanSupplier isConstructingTest;
  private final Carrier carrier;
  private final Rulebook rulebook;
  private final ClientScan clients = new ClientScan();
  private final Set<Node> graded = new HashSet<>();
  private Findings findings = Findings.NONE;

  Grading(
      Generated generated,
      SharedState shared,
      BooleanSupplier isConstructingTest,
      Carrier carrier) {
    this.generated = generated;
    this.shared = shared;
    this.isConstructingTest = isConstructingTest;
    this.carrier = carrier;
    rulebook = new Rulebook(generated.catalogue());
  }

  /** Grades those of the nodes that are due, in this shard, and not graded yet. */
  void grade(Recording recording, Secrets secrets, boolean isSaved, Predicate<Node> due) {
    Catalogue catalogue = rulebook.about(recording, secrets);
    Shard shard = catalogue.config().shard();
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
            generated.catalogue().router(),
            secrets,
            shared,
            isConstructingTest,
            this::uncapturedClient,
            isSaved ? Optional.of(generated::recordCommand) : Optional.empty());
    findings = findings.plus(carrier.carryOut(plan, stage)).plus(bases.join());
    findings = findings.fixedBy(Fixes.of(plan, findings, recording, secrets));
  }

  private Optional<String> uncapturedClient(Node node) {
    return node.topClass().testClass().flatMap(clients::uncapturedClient);
  }

  /** Grades all that is left. {@code reported} chooses the rules that the report is to have. */
  Reporting finish(
      Recording recording,
      Secrets secrets,
      boolean isSaved,
      BiFunction<Rulebook, Findings, Catalogue> reported) {
    grade(recording, secrets, isSaved, node -> true);
    List<Findings.Ungraded> unsealed =
        recording.topClasses().stream()
            .filter(type -> !generated.catalogue().config().of(type.name()).excludesTest())
            .flatMap(
                type ->
                    uncapturedClient(type).stream()
                        .map(
                            client ->
                                new Findings.Ungraded(
                                    type.name(), Reason.UNCAPTURED_CLIENT.what() + ": " + client)))
            .toList();
    findings = findings.plus(Findings.notGraded(unsealed));
    return new Reporting(
        new Generated(reported.apply(rulebook, findings), generated.classOutput()),
        recording,
        secrets,
        findings);
  }
}
