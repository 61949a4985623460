package io.antigen.generator.author.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.antigen.generator.author.model.Model.Reply;
import io.antigen.runtime.catalogue.SetUpException;
import java.time.Duration;
import java.util.Optional;

/** What the providers' protocols have in common. */
final class Replies {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final int LONGEST_MESSAGE = 300;

  private Replies() {}

  /** A missing node if the text is not JSON. */
  static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  static String brief(String message) {
    String line = message.strip().replaceAll("\\s+", " ");
    return line.length() > LONGEST_MESSAGE ? line.substring(0, LONGEST_MESSAGE) + "..." : line;
  }

  static Reply late(Duration limit) {
    return new Model.Unanswered(
        "the model did not answer in " + limit.toSeconds() + " s (timeouts.llm)");
  }

  static Reply refused(String message) {
    return new Model.Unanswered(("the model refused. " + brief(message)).strip());
  }

  /** An HTTP error. The statuses that are tried again are those that the official SDKs retry. */
  static Reply error(String provider, int status, String message, Optional<Duration> retryAfter) {
    String why = provider + " answered " + status + ": " + brief(message);
    if (status == 408 || status == 409 || status == 429 || status >= 500) {
      return new Model.Busy(why, retryAfter);
    }
    if (status == 413
        || message.matches("(?is).*(context[ _](length|window|size)|prompt is too long).*")) {
      return new Model.Truncated();
    }
    throw new SetUpException(why + " Check the credentials and --model.");
  }
}
