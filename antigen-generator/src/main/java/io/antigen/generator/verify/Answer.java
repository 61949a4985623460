package io.antigen.generator.verify;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Reply;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What came of a request.
 *
 * @param status or else {@link #NONE} or {@link #GARBLED}
 * @param text the body, or why there is no answer
 */
record Answer(
    int status, String text, Optional<Json> json, Function<String, Optional<String>> headers) {
  /** The service could not be reached, or took too long. */
  static final int NONE = 0;

  /** It hung up, or sent something other than HTTP. */
  static final int GARBLED = -1;

  /** These are about the caller, and say nothing of what was asked for. */
  private static final Set<Integer> NOT_LET_IN = Set.of(401, 403, 407, 429);

  Answer(int status, String text, Function<String, Optional<String>> headers) {
    this(status, text, Json.tryParse(text), headers);
  }

  static Answer missing(int status, String why) {
    return new Answer(status, why, Optional.empty(), name -> Optional.empty());
  }

  Json body() {
    return json.orElse(Json.NULL);
  }

  boolean isSuccess() {
    return status / 100 == 2;
  }

  boolean isRefusal() {
    return status / 100 == 4;
  }

  boolean isCrash() {
    return status >= 500 || status == GARBLED;
  }

  boolean isNotFound() {
    return status == 404 || status == 410;
  }

  boolean deniesAccess() {
    return NOT_LET_IN.contains(status);
  }

  /** The answer, if a formula can draw a conclusion from it. */
  Optional<Reply> reply() {
    return Optional.of(new Reply(status, json.orElseGet(this::plainText)))
        .filter(unused -> isSuccess() || (isRefusal() && !deniesAccess()));
  }

  Json plainText() {
    return text.isEmpty() ? Json.NULL : Json.string(text);
  }

  @Override
  public String toString() {
    return status > 0 ? (status + " " + text).strip() : text;
  }
}
