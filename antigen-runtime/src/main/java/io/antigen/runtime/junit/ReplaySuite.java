package io.antigen.runtime.junit;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.report.Assessment;
import io.antigen.runtime.report.Gap;
import io.antigen.runtime.report.Words;
import io.antigen.runtime.session.GateException;
import io.antigen.runtime.session.Session;
import io.antigen.runtime.session.Terms;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.RuleScore;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestPlan;

/** What the generated {@code AntigenReplaySuite} does: grades from saved recordings. */
public final class ReplaySuite {
  /** The generated class's simple name. */
  public static final String CLASS_NAME = "AntigenReplaySuite";

  private static final AtomicReference<TestPlan> CHOSEN = new AtomicReference<>();

  private ReplaySuite() {}

  /**
   * Notes whether a run is of the suite alone. Gradle and IDEs run every class that they find, and
   * an ordinary run must not fail on a gap.
   */
  static void notice(TestPlan plan) {
    List<String> classes =
        plan.getRoots().stream()
            .flatMap(engine -> plan.getChildren(engine).stream())
            .map(
                child ->
                    child.getSource().orElse(null) instanceof ClassSource type
                        ? type.getClassName()
                        : "")
            .toList();
    boolean chosen = classes.equals(List.of(Catalogue.PACKAGE + "." + CLASS_NAME));
    CHOSEN.set(chosen ? plan : null);
  }

  static boolean isChosen() {
    return CHOSEN.get() != null;
  }

  /** Grades, writes the reports, and gives a result for each rule. */
  public static Stream<DynamicTest> grade() {
    TestPlan plan = CHOSEN.getAndSet(null);
    if (plan == null) {
      return Stream.empty();
    }
    Relauncher relauncher = new Relauncher(new QuarkusApplication());
    relauncher.inherit(plan.getConfigurationParameters());
    Assessment graded =
        new Session(relauncher, Nodes::isConstructingTest, Terms.USUAL)
            .finishOffline(relauncher::discover);
    boolean hasVerdicts = graded.score().tally().hasVerdicts();
    Stream<DynamicTest> rules =
        Stream.concat(graded.score().rules().stream(), graded.score().suppressed().stream())
            .map(
                rule ->
                    DynamicTest.dynamicTest(
                        rule.rule().operation() + " " + rule.rule().name(),
                        () -> judge(rule, graded, hasVerdicts)));
    return graded.ruling().result() == Gate.Result.NOT_SET
        ? rules
        : Stream.concat(rules, Stream.of(DynamicTest.dynamicTest("gate", () -> judge(graded))));
  }

  private static void judge(Assessment graded) {
    Assumptions.assumeTrue(graded.partial().isEmpty(), graded.partial());
    if (graded.ruling().result() == Gate.Result.FAILED) {
      throw new GateException(graded.ruling().message());
    }
  }

  /** A gap fails, unless the baseline accepts it or a gate that asks only for a rate has passed. */
  private static void judge(RuleScore rule, Assessment graded, boolean hasVerdicts) {
    RuleFacts facts = rule.rule();
    String title = facts.operation() + " " + facts.name() + " (" + Words.source(facts) + "): ";
    Assumptions.assumeFalse(
        facts.isSuppressed(), title + "suppressed: " + Words.suppression(facts));
    Assumptions.assumeTrue(
        graded.partial().isEmpty() || rule.status() == RuleScore.Status.GUARDED,
        title + graded.partial());
    List<RuleScore.FaultScore> open =
        graded.ruling().result() == Gate.Result.PASSED ? List.of() : graded.ruling().open(rule);
    if (!open.isEmpty() || rule.status() == RuleScore.Status.VIOLATED) {
      Gap gap = new Gap(List.of(facts), open);
      throw new AssertionError(
          title
              + Stream.of(rule.violations(), gap.changes(), gap.advice())
                  .flatMap(List::stream)
                  .collect(Collectors.joining("; ")));
    }
    if (!hasVerdicts) {
      throw new AssertionError(title + "no fault of any rule got a verdict. The report says why.");
    }
    Assumptions.assumeTrue(
        rule.status() == RuleScore.Status.GUARDED,
        title
            + Words.meaning(rule.status())
            + (rule.status() == RuleScore.Status.GAP ? ", which the gate allows" : ""));
  }
}
