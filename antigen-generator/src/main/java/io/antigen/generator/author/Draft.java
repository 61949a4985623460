package io.antigen.generator.author;

import java.util.List;

/** What an author hands in. */
public sealed interface Draft {
  /**
   * A suite.
   *
   * @param notes for the user, such as an operation that has no test, and why
   */
  record Written(List<Source> sources, List<String> notes) implements Draft {}

  /** No suite this time: the model refused, say, or ran out of time. */
  record Failed(String reason) implements Draft {}
}
