package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a fault does to one response. It holds no second copy of the body, so a plan can keep many.
 *
 * @param status the new status code, if that changes
 * @param contentType the new media type, if that changes
 */
public record Change(
    Json before, List<Edit> edits, OptionalInt status, Optional<String> contentType) {
  /** Whether nothing changes but some values within the body. */
  public boolean isWithinBody() {
    return status.isEmpty() && contentType.isEmpty() && before.isContainer();
  }
}
