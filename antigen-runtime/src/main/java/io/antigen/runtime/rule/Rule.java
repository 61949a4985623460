package io.antigen.runtime.rule;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.suite.Scope;

/**
 * A named formula about an operation's responses.
 *
 * @param position where it was written, such as {@code orders.yml:7}
 * @param scope the tests that are graded on it
 */
public record Rule(
    Operation operation,
    String name,
    Origin origin,
    String description,
    String position,
    Scope scope,
    Formula formula) {
  /** Where a rule comes from. */
  public enum Origin {
    DECLARED,
    CONTRACT,
    SPEC,
    TRAFFIC
  }

  /** A rule is known by its method, its path and its name. */
  public String id() {
    return operation.key() + " " + name;
  }
}
