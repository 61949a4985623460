package io.antigen.runtime.rule;

import java.util.List;
import java.util.function.Predicate;

/** How many of an array's elements must satisfy a rule. */
public enum Quantifier {
  ALL,
  ANY,
  NONE;

  <T> boolean holds(List<T> elements, Predicate<T> satisfied) {
    return switch (this) {
      case ALL -> elements.stream().allMatch(satisfied);
      case ANY -> elements.stream().anyMatch(satisfied);
      case NONE -> elements.stream().noneMatch(satisfied);
    };
  }
}
