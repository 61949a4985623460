package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One alternative of a {@code oneOf} or an {@code anyOf}. It selects as a condition does.
 *
 * @param path where the value with the alternatives stands
 * @param sign one clause that tells this alternative from the others, if any does
 */
public record Branch(
    FieldPath path, String name, Predicate<Json> isTakenBy, Optional<Clause> sign) {
  @Override
  public String toString() {
    return path + " is " + name;
  }
}
