package io.antigen.runtime.code;

/** A field or a method, as a class file names it. {@code owner} has slashes. */
record Member(String owner, String name, String descriptor) {
  Member in(String other) {
    return new Member(other, name, descriptor);
  }
}
