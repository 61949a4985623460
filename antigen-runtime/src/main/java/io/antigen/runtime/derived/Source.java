package io.antigen.runtime.derived;

/**
 * Where rules are stated.
 *
 * @param className that of the generated class; empty for the traffic
 */
record Source(String name, String position, String className) {
  static final Source NONE = new Source("", "", "");
}
