package io.antigen.runtime.derived;

/** The generated class of one of the spec's schemas. It has a public constructor. */
public interface Definition {
  /** What the spec calls it, or else where it is used. */
  String name();

  /** Where it was written, such as {@code api.yaml:7}. */
  String position();

  Form form();
}
