package io.antigen.generator.author.model;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A language model that is given text, and no tools or files. */
public interface Model {
  /** Tokens, as the provider counted them. */
  record Usage(long input, long output) {
    static final Usage NONE = new Usage(0, 0);

    Usage plus(Usage other) {
      return new Usage(input + other.input, output + other.output);
    }
  }

  /** What came of a prompt. */
  sealed interface Reply {}

  record Answered(String text) implements Reply {}

  /** The answer, or the prompt, was too long for the model. */
  record Truncated() implements Reply {}

  /** It may work later. */
  record Busy(String why, Optional<Duration> retryAfter) implements Reply {}

  /** It refused, ran out of time or answered with something else. */
  record Unanswered(String why) implements Reply {}

  /** Its name, and where prompts go. */
  String introduction();

  /**
   * Sends one prompt.
   *
   * @throws io.antigen.runtime.catalogue.SetUpException if no prompt can work, as with a wrong key
   */
  Reply ask(String instructions, String prompt, Duration limit)
      throws IOException, InterruptedException;

  /** The tokens of all prompts so far. */
  Usage usage();
}
