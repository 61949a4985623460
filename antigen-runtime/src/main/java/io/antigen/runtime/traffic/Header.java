package io.antigen.runtime.traffic;

/** One header line, as it was sent. */
public record Header(String name, String value) {
  public boolean is(String other) {
    return name.equalsIgnoreCase(other);
  }
}
