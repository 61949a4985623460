package io.antigen.runtime.report;

import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The phrases that the reports share. */
public final class Words {
  private static final int MOST_NAMES = 3;

  private static final double NEARLY_ALL = 0.95;

  private Words() {}

  /** A constant as reports spell it. */
  public static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The rate, rounded down so that 100% means every fault. */
  public static String rate(Tally tally) {
    return tally.detectionRate().stream()
        .mapToObj(rate -> (int) (rate * 100 + 1e-9) + "%")
        .findFirst()
        .orElse("-");
  }

  /** How many faults were caught, or why there is no rate. */
  public static String headline(Score score) {
    Tally tally = score.tally();
    if (tally.total() > 0) {
      return "The tests caught "
          + tally.caught()
          + " of "
          + count(tally.total(), "fault")
          + " ("
          + rate(tally)
          + ").";
    }
    return "Error: no fault could be tried, so there is no detection rate. "
        + (score.rules().isEmpty()
            ? "There are no rules: write some in src/test/resources/antigen/simulation/invariants/."
            : "No passing test got a response that keeps a rule and can break it.");
  }

  /** The two rates, if a spec tells them apart, and how to read those of a generated suite. */
  public static List<String> remarks(Score score) {
    Tally derivable = score.tally(Basis.SPEC_DERIVABLE);
    Tally domain = score.tally(Basis.DOMAIN_ONLY);
    List<String> remarks = new ArrayList<>();
    if (derivable.total() + domain.total() > 0) {
      remarks.add("Spec-derivable: " + share(derivable) + ". Domain-only: " + share(domain) + ".");
    }
    if (score.suite() == Score.Suite.GENERATED && score.tally().total() > 0) {
      remarks.add(
          "These tests were written from the spec, so the spec-derivable rate measures agreement"
              + " with it, not quality. Unreached faults count against them.");
      if (score.tally().detectionRate().orElseThrow() >= NEARLY_ALL) {
        remarks.add(
            "So high a rate is only as good as the rules. Do they say all that the spec does not?");
      }
    }
    return remarks;
  }

  private static String share(Tally tally) {
    return tally.total() == 0
        ? "none"
        : tally.caught() + " of " + tally.total() + " caught (" + rate(tally) + ")";
  }

  /** A number with its noun. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** What slipped through and past which tests, and which tests could not be tried on it. */
  public static String escape(FaultScore fault) {
    List<Trial> escapes = fault.trials(Kind.ESCAPED);
    List<Trial> untried = fault.trials(Kind.INCONCLUSIVE);
    return escapes.get(0).change()
        + " and "
        + names(escapes)
        + " still passed"
        + (untried.isEmpty() ? "" : " (" + names(untried) + " could not be tried)");
  }

  /** The tests of some trials, the first few by name. */
  public static String names(List<Trial> trials) {
    String first =
        trials.stream()
            .limit(MOST_NAMES)
            .map(trial -> trial.test().shortName())
            .collect(Collectors.joining(", "));
    return trials.size() > MOST_NAMES
        ? first + " and " + (trials.size() - MOST_NAMES) + " more"
        : first;
  }

  /** Why a test gave no verdict. */
  public static String obstacle(Verdict.Inconclusive why) {
    return why.reason().what() + (why.detail().isEmpty() ? "." : ": " + why.detail());
  }

  /** A trial's evidence. */
  public static String evidence(Trial trial) {
    if (trial.verdict() instanceof Verdict.Inconclusive why) {
      return obstacle(why);
    }
    return trial.change()
        + (trial.verdict() instanceof Verdict.Caught caught
            ? ". " + caught.failure()
            : ". The test passed.");
  }

  /** What a status means, for those that have no fault to show. */
  public static String meaning(RuleScore.Status status) {
    return switch (status) {
      case VIOLATED -> "a real response breaks it, so the API or the rule is wrong";
      case NOT_REACHED -> "no passing test in its scope got an eligible response";
      case NOT_TRIGGERED -> "its 'if' never held, or its array was always empty";
      case GAP -> "a fault escaped";
      case INCONCLUSIVE -> "a fault has no verdict, or no response could take one";
      case GUARDED -> "every fault was caught";
    };
  }
}
