package io.antigen.runtime.config;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What the user's files say about the run as a whole, which no class or method can override.
 *
 * @param sources those of {@link #SOURCES} that {@code simulation.sources} names; none if not given
 * @param minDetectionRate from 0 to 1
 */
public record Policy(
    List<String> sources,
    OptionalDouble minDetectionRate,
    List<Suppression> suppressions,
    CoverageSettings coverage) {
  /** Where rules can come from. */
  public static final List<String> SOURCES = List.of("declared", "contract", "spec", "traffic");

  public static final Policy NONE =
      new Policy(List.of(), OptionalDouble.empty(), List.of(), CoverageSettings.USUAL);

  public Policy with(CoverageSettings other) {
    return new Policy(sources, minDetectionRate, suppressions, other);
  }
}
