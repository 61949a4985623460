package io.antigen.runtime.derived;

import java.util.List;

/** Allows what any of its parts allows. */
record Alternatives(List<Schema> parts, boolean allowsNull) implements Schema {
  @Override
  public List<Form> forms() {
    return parts.stream().flatMap(part -> part.forms().stream()).toList();
  }

  @Override
  public boolean isNullable() {
    return allowsNull || parts.stream().anyMatch(Schema::isNullable);
  }
}
