package io.antigen.generator.verify;

import java.util.List;

/**
 * One thing that was wrong with one step.
 *
 * @param rule what tells it from the operation's other breaches
 * @param position where the formula was written; empty if it was not
 * @param values what made it false
 * @param looks the GETs that show it
 * @param isShared whether another client of the service could have caused it
 */
public record Breach(
    Kind kind,
    String operation,
    String rule,
    String formula,
    String position,
    String values,
    List<String> looks,
    boolean isShared) {
  /** The ways to fail, most telling first. */
  public enum Kind {
    SERVER_ERROR("the service broke down"),
    PRECONDITION("it was accepted although a precondition was false"),
    POSTCONDITION("a postcondition is false"),
    INVARIANT("an invariant became false"),
    INFERRED("an inferred contract is false"),
    SCHEMA("the response breaks its schema");

    final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  /** What is the same each time that it is seen. Many operations share one schema. */
  String key() {
    return kind + " " + (kind == Kind.SCHEMA ? "" : operation) + " " + rule;
  }

  /** Whether it leaves the service in a state that later steps may trip over. */
  boolean spoilsState() {
    return kind == Kind.PRECONDITION || (kind != Kind.SERVER_ERROR && !looks.isEmpty());
  }

  public String headline() {
    return kind.words + (kind == Kind.INFERRED ? ": " + rule : "");
  }
}
