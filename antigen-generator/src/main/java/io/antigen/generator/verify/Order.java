package io.antigen.generator.verify;

/** A fixed order of constructors, mutators and observers, by their initials, or none at all. */
public enum Order {
  CMO,
  COM,
  MCO,
  MOC,
  OCM,
  OMC,
  RANDOM
}
