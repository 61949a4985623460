package io.antigen.generator.author;

/**
 * One Java file.
 *
 * @param className the simple name of its top-level class
 */
public record Source(String className, String text) {
  public String fileName() {
    return className + ".java";
  }
}
