package io.antigen.generator.setup;

import java.util.List;

/** What a build file needs. */
sealed interface Amendment {

  /** The file's whole text, changed or not, and what is left for the user to check. */
  record Made(String text, List<String> notes) implements Amendment {}

  /** No edit is known to be safe. {@code why} says so in a clause. */
  record ByHand(String why) implements Amendment {}
}
