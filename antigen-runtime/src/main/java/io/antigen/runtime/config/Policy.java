package io.antigen.runtime.config;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What config.yml says about the run as a whole, which no class or method can override.
 *
 * @param sources those of {@link #SOURCES} that {@code simulation.sources} names; none if not given
 * @param minDetectionRate from 0 to 1
 */
public record Policy(
    List<String> sources, OptionalDouble minDetectionRate, List<Suppression> suppressions) {
  /** Where rules can come from. */
  public static final List<String> SOURCES = List.of("declared", "contract", "spec", "traffic");

  public static final Policy NONE = new Policy(List.of(), OptionalDouble.empty(), List.of());
}
