package io.antigen.runtime.verdict;

import io.antigen.runtime.verdict.Verdict.Kind;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A count of faults by verdict.
 *
 * @param countsUnreached whether the faults that no response reached count against the suite
 */
public record Tally(
    int caught, int escaped, int inconclusive, int unreached, boolean countsUnreached) {
  static Tally of(Stream<Kind> verdicts) {
    return of(verdicts, false);
  }

  static Tally of(Stream<Kind> verdicts, boolean countsUnreached) {
    List<Kind> all = verdicts.toList();
    return new Tally(
        Collections.frequency(all, Kind.CAUGHT),
        Collections.frequency(all, Kind.ESCAPED),
        Collections.frequency(all, Kind.INCONCLUSIVE),
        Collections.frequency(all, Kind.UNREACHED),
        countsUnreached);
  }

  /** The faults that the suite answers for. */
  public int total() {
    return caught + escaped + inconclusive + (countsUnreached ? unreached : 0);
  }

  /** The share of those that were caught. Without a fault there is no rate. */
  public OptionalDouble detectionRate() {
    return total() == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) caught / total());
  }
}
