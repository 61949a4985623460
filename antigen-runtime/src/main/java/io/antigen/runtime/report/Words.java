package io.antigen.runtime.report;

import io.antigen.runtime.config.Suppression;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.Fix;
import io.antigen.runtime.verdict.RuleFacts;
import io.antigen.runtime.verdict.RuleScore;
import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Tally;
import io.antigen.runtime.verdict.Verdict;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** The phrases that the reports share about a rule or a fault. */
public final class Words {
  private static final int MOST_NAMES = 3;

  private Words() {}

  /** A constant as reports spell it. */
  public static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The rate, rounded down so that 100% means every fault. */
  public static String rate(Tally tally) {
    OptionalDouble rate = tally.detectionRate();
    return rate.isPresent() ? (int) (rate.getAsDouble() * 100 + 1e-9) + "%" : "-";
  }

  /** A number with its noun. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The first few of some names, and how many more there are. */
  static String some(List<String> names, int most) {
    String first = String.join(", ", names.subList(0, Math.min(most, names.size())));
    return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
  }

  /** Where a rule was written, or else where it comes from. */
  public static String source(RuleFacts rule) {
    return rule.position().isEmpty() ? key(rule.origin()) : rule.position();
  }

  /** Why a rule is suppressed, and where that is said; empty if it is not. */
  public static String suppression(RuleFacts rule) {
    return rule.isSuppressed() ? reason(rule.suppressions().get(0)) : "";
  }

  private static String reason(Suppression suppression) {
    return suppression.reason() + " (" + suppression.position() + ")";
  }

  /**
   * What slipped through and past which tests, and which tests could not be tried on it. The best
   * test to strengthen comes first, with its line.
   */
  static String escape(FaultScore fault) {
    String best = fault.fix().map(Fix::testId).orElse("");
    List<Trial> escapes = new ArrayList<>(fault.trials(Kind.ESCAPED));
    escapes.sort(Comparator.comparing(trial -> !trial.testId().equals(best)));
    List<Trial> untried = fault.trials(Kind.INCONCLUSIVE);
    String place = fault.fix().map(Fix::place).orElse("");
    return escapes.get(0).change()
        + " and "
        + names(escapes)
        + " still passed"
        + (place.isEmpty() ? "" : " (" + place + ")")
        + (untried.isEmpty() ? "" : " (" + names(untried) + " could not be tried)");
  }

  /** An assertion to paste, or else what to assert. */
  static String remedy(Fix fix) {
    return fix.code().isEmpty() ? "fix  " + fix.words() : "add  " + fix.code();
  }

  static String where(Fix fix) {
    return fix.place().isEmpty() ? fix.test().shortName() : fix.place();
  }

  /** The tests of some trials, the first few by name. */
  static String names(List<Trial> trials) {
    return some(trials.stream().map(trial -> trial.test().shortName()).toList(), MOST_NAMES);
  }

  /** Why a test gave no verdict. */
  static String obstacle(Verdict.Inconclusive why) {
    return why.reason().what() + (why.detail().isEmpty() ? "." : ": " + why.detail());
  }

  /** What a status means, for those that have no fault to show. */
  public static String meaning(RuleScore.Status status) {
    return switch (status) {
      case VIOLATED -> "a real response breaks it, so the API or the rule is wrong";
      case NOT_REACHED -> "no passing test in its scope got an eligible response";
      case NOT_TRIGGERED -> "its 'if' never held, or its array was always empty";
      case GAP -> "a fault escaped";
      case INCONCLUSIVE -> "a fault has no verdict, or a response could not be checked or take one";
      case GUARDED -> "every fault was caught";
    };
  }
}
