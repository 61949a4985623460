package io.antigen.runtime.verdict;

/** What a test's author must know to catch a fault. */
public enum Basis {
  /** The faulty response breaks the spec's schema. */
  SPEC_DERIVABLE,
  /** The spec allows the faulty response. */
  DOMAIN_ONLY;

  /** A fault that breaks the schema in any one response can be caught from the spec alone. */
  public Basis or(Basis other) {
    return this == SPEC_DERIVABLE ? this : other;
  }
}
