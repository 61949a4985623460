package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.function.Predicate;

/**
 * One alternative of a {@code oneOf} or an {@code anyOf}. It selects as a condition does.
 *
 * @param path where the value with the alternatives stands
 */
public record Branch(FieldPath path, String name, Predicate<Json> isTakenBy) {
  @Override
  public String toString() {
    return path + " is " + name;
  }
}
