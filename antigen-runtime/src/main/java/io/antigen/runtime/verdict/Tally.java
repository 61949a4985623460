package io.antigen.runtime.verdict;

import io.antigen.runtime.verdict.RuleScore.FaultScore;
import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * A count of faults by verdict.
 *
 * @param countsUnreached whether the faults that no response reached count against the suite
 */
public record Tally(
    int caught, int escaped, int inconclusive, int unreached, boolean countsUnreached) {
  static Tally of(List<FaultScore> faults, boolean countsUnreached) {
    return of(faults, FaultScore::verdict, countsUnreached);
  }

  static <T> Tally of(List<T> items, Function<T, Kind> verdict, boolean countsUnreached) {
    int caught = 0;
    int escaped = 0;
    int inconclusive = 0;
    int unreached = 0;
    for (T item : items) {
      switch (verdict.apply(item)) {
        case CAUGHT -> caught++;
        case ESCAPED -> escaped++;
        case INCONCLUSIVE -> inconclusive++;
        case UNREACHED -> unreached++;
      }
    }
    return new Tally(caught, escaped, inconclusive, unreached, countsUnreached);
  }

  /** The faults that the suite answers for. */
  public int total() {
    return caught + escaped + inconclusive + (countsUnreached ? unreached : 0);
  }

  /** Whether any fault was caught or escaped. If none was, the run shows nothing. */
  public boolean hasVerdicts() {
    return caught + escaped > 0;
  }

  /** The share of those that were caught. Without a fault there is no rate. */
  public OptionalDouble detectionRate() {
    return total() == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) caught / total());
  }
}
