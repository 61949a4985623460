package io.antigen.processor.source;

import io.antigen.processor.diagnostic.Position;
import io.antigen.runtime.rule.Quantifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it was declared. Parts that were reported as wrong are left out, so that the rest can
 * still be checked.
 *
 * @param formula what it says, if that is written in APOSTL and not as claims
 */
public record Invariant(
    Address address,
    String name,
    String description,
    Position at,
    Audience audience,
    List<Claim> when,
    List<Claim> then,
    @Nullable Quantifier quantifier,
    @Nullable Written formula) {

  /** The method, in upper case, and the path that a rule stands under. */
  public record Address(String method, String path, Position at) {}

  /**
   * The tests that are graded on a rule.
   *
   * @param within the class or methods whose file declares the rule
   * @param includeOnly alternatives; none means every test
   */
  public record Audience(@Nullable Selection within, List<Selection> includeOnly) {}
}
