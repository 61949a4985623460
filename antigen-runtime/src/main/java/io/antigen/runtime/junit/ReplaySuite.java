package io.antigen.runtime.junit;

import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.report.Words;
import io.antigen.runtime.session.Session;
import io.antigen.runtime.session.Terms;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Verdict;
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
    Score score =
        new Session(relauncher, Nodes::isConstructingTest, Terms.USUAL)
            .finishOffline(relauncher::discover);
    boolean nothingWasGraded = score.tally().caught() + score.tally().escaped() == 0;
    return score.rules().stream()
        .map(
            rule ->
                DynamicTest.dynamicTest(
                    rule.rule().operation() + " " + rule.rule().name(),
                    () -> judge(rule, nothingWasGraded)));
  }

  private static void judge(RuleScore rule, boolean nothingWasGraded) {
    String title =
        rule.rule().operation() + " " + rule.rule().name() + " (" + rule.rule().position() + "): ";
    Stream<String> escapes =
        rule.faults().stream()
            .filter(fault -> fault.verdict() == Verdict.Kind.ESCAPED)
            .map(Words::escape);
    if (rule.status() == RuleScore.Status.GAP || rule.status() == RuleScore.Status.VIOLATED) {
      throw new AssertionError(
          title
              + Stream.concat(rule.violations().stream(), escapes)
                  .collect(Collectors.joining("; ")));
    }
    if (nothingWasGraded) {
      throw new AssertionError(title + "no fault of any rule got a verdict. The report says why.");
    }
    Assumptions.assumeTrue(
        rule.status() == RuleScore.Status.GUARDED, title + Words.meaning(rule.status()));
  }
}
