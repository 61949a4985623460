package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;

/**
 * One response and its request, as clauses see them.
 *
 * @param contentType the media type in lower case, without parameters; empty if there is none
 * @param body JSON's null if there is none
 */
public record Observation(World.Sent request, int status, String contentType, Json body) {

  /** A success of which only the body is known. */
  public static Observation of(Json body) {
    return new Observation(World.Sent.NOTHING, 200, "application/json", body);
  }

  /** What is seen once a fault is in it. */
  Observation after(Fault.Applied lie) {
    return new Observation(
        request, lie.status().orElse(status), lie.contentType().orElse(contentType), lie.after());
  }
}
