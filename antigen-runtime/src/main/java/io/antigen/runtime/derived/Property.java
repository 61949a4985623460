package io.antigen.runtime.derived;

/** A member that the spec describes. */
public record Property(String name, boolean isRequired, Schema schema) {
  public static Property required(String name, Schema schema) {
    return new Property(name, true, schema);
  }

  public static Property optional(String name, Schema schema) {
    return new Property(name, false, schema);
  }
}
