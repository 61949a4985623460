package io.antigen.generator.verify;

import io.antigen.processor.data.Request;
import java.util.List;
import java.util.Optional;

/**
 * A step that was sent, and what came of it.
 *
 * @param wasAllowed whether its preconditions held, and all that it named was there
 * @param breaches most telling first
 * @param unchecked what could not be checked, and why
 */
record Outcome(
    Step step,
    Request request,
    Answer answer,
    boolean wasAllowed,
    List<Breach> breaches,
    List<String> unchecked,
    Optional<Thing> made) {
  /** The result of one call. */
  enum Verdict {
    PASS,
    FAIL,
    INCONCLUSIVE
  }

  Verdict verdict() {
    if (!breaches.isEmpty()) {
      return Verdict.FAIL;
    }
    boolean isRight =
        wasAllowed ? answer.isSuccess() : answer.isRefusal() && !answer.deniesAccess();
    return isRight && unchecked.isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }
}
