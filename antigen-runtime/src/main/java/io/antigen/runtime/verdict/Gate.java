package io.antigen.runtime.verdict;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.RuleScore.Status;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a build must reach.
 *
 * @param minRate {@code gate.min_detection_rate}, if it is set
 * @param baseline the text of the baseline's file, if there is one
 */
public record Gate(@Nullable Double minRate, @Nullable String baseline) {
  public static final Gate NONE = new Gate(null, null);

  private static final int MOST_NAMES = 3;

  /** What became of the gate. */
  public enum Result {
    NOT_SET,
    /** Only a part of the suite's results is at hand. */
    DEFERRED,
    PASSED,
    FAILED
  }

  /**
   * A gate's answer to a score.
   *
   * @param failures a sentence for each cause
   */
  public record Ruling(
      Result result,
      List<String> failures,
      Optional<Baseline> baseline,
      List<Baseline.Stale> stale) {
    /** Whether the baseline lets a fault escape. */
    public boolean accepts(RuleScore rule, RuleScore.FaultScore fault) {
      return fault.verdict() == Kind.ESCAPED
          && baseline.isPresent()
          && baseline.get().accepts(rule, fault);
    }

    /** A rule's faults that escaped, and that no baseline accepts. */
    public List<RuleScore.FaultScore> open(RuleScore rule) {
      return rule.faults(Kind.ESCAPED).stream().filter(fault -> !accepts(rule, fault)).toList();
    }

    /** Why the gate failed, on one line. */
    public String message() {
      return "Antigen's gate failed. " + String.join(" ", failures);
    }
  }

  /** This gate with another baseline. */
  public Gate with(Baseline other) {
    return new Gate(minRate, other.text());
  }

  /** The baseline, if there is one. */
  public Optional<Baseline> accepted() {
    return Optional.ofNullable(baseline).map(Baseline::parse);
  }

  /** Judges a score. One that is not {@code whole} can neither pass nor fail. */
  public Ruling judge(Score score, boolean whole) {
    Optional<Baseline> accepted = accepted();
    if (minRate == null && baseline == null) {
      return new Ruling(Result.NOT_SET, List.of(), accepted, List.of());
    }
    Ruling deferred = new Ruling(Result.DEFERRED, List.of(), accepted, List.of());
    if (!whole) {
      return deferred;
    }
    List<String> failures = new ArrayList<>();
    Tally tally = score.tally();
    double rate = tally.detectionRate().orElse(0);
    if (!tally.hasVerdicts()) {
      failures.add("No fault got a verdict, so nothing was graded.");
    } else if (minRate != null && rate < minRate) {
      failures.add(
          "The detection rate is %s (%s of %s), and gate.min_detection_rate asks for %s."
              .formatted(
                  percent(Math.floor(rate * 1000 + 1e-9) / 1000),
                  tally.caught(),
                  tally.total(),
                  percent(minRate)));
    }
    name("Real responses break ", score.rules(Status.VIOLATED)).ifPresent(failures::add);
    if (accepted.isPresent()) {
      name(
              "The baseline does not accept the gaps in ",
              score.rules().stream().filter(rule -> !deferred.open(rule).isEmpty()).toList())
          .ifPresent(failures::add);
      if (tally.hasVerdicts()) {
        failures.addAll(lapses(accepted.get(), score));
      }
    }
    return new Ruling(
        failures.isEmpty() ? Result.PASSED : Result.FAILED,
        failures,
        accepted,
        accepted.map(lines -> lines.stale(score)).orElse(List.of()));
  }

  /** A suite can also do worse than its baseline by being graded on less. */
  private static List<String> lapses(Baseline accepted, Score score) {
    List<String> lapses = new ArrayList<>();
    list("No fault gets a verdict any more on ", accepted.untested(score))
        .ifPresent(
            sentence ->
                lapses.add(
                    sentence
                        + " If that is meant, remove the '(watched)' line from the baseline."));
    for (Rule.Origin origin : accepted.ungraded(score)) {
      lapses.add(
          "The baseline is for %1$s rules too, and none was graded. Add %1$s to simulation.sources, or delete the baseline and write it again."
              .formatted(origin.name().toLowerCase(Locale.ROOT)));
    }
    return lapses;
  }

  /** A rate as a percentage, with no digit lost. */
  public static String percent(double rate) {
    return BigDecimal.valueOf(rate).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
  }

  private static Optional<String> name(String opening, List<RuleScore> rules) {
    return list(
        opening,
        rules.stream().map(rule -> rule.rule().operation() + " " + rule.rule().name()).toList());
  }

  private static Optional<String> list(String opening, List<String> names) {
    String more =
        names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more." : ".";
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            names.stream().limit(MOST_NAMES).collect(Collectors.joining(", ", opening, more)));
  }
}
