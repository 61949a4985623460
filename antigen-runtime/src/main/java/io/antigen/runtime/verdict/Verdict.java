package io.antigen.runtime.verdict;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.antigen.runtime.suite.Failure;

/** What one test made of one fault, with the evidence. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(Verdict.Caught.class),
  @JsonSubTypes.Type(Verdict.Escaped.class),
  @JsonSubTypes.Type(Verdict.Inconclusive.class)
})
public sealed interface Verdict {
  /** The test failed, or its class's set-up or clean-up did. */
  record Caught(Failure failure) implements Verdict {}

  /** The test passed. */
  record Escaped() implements Verdict {}

  /** The replay proves nothing. */
  record Inconclusive(Reason reason, String detail) implements Verdict {}

  /**
   * The verdicts without their evidence. Of several on one fault, the first in this order counts.
   */
  enum Kind {
    CAUGHT,
    ESCAPED,
    INCONCLUSIVE,
    UNREACHED
  }

  default Kind kind() {
    if (this instanceof Caught) {
      return Kind.CAUGHT;
    }
    return this instanceof Escaped ? Kind.ESCAPED : Kind.INCONCLUSIVE;
  }
}
