package io.antigen.generator.author.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.antigen.generator.service.Service;
import io.antigen.runtime.catalogue.SetUpException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Any server that has OpenAI's chat completions. */
public final class OpenAiEndpoint implements Model {
  private static final String USUAL = "https://api.openai.com/v1";

  /** Local servers often mishandle the offer of HTTP/2 that comes with a plain request. */
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final URI url;
  private final String key;
  private final String model;
  private Usage usage = Usage.NONE;

  /** Takes OPENAI_BASE_URL and OPENAI_API_KEY from the environment. */
  public OpenAiEndpoint(Map<String, String> environment, String model) {
    String base = environment.getOrDefault("OPENAI_BASE_URL", USUAL).replaceAll("/+$", "");
    url =
        Service.httpUrl(base + "/chat/completions")
            .orElseThrow(() -> new SetUpException("OPENAI_BASE_URL must look like " + USUAL + "."));
    key = environment.getOrDefault("OPENAI_API_KEY", "").strip();
    this.model = model;
    if (key.isEmpty() && base.equals(USUAL)) {
      throw new SetUpException(
          "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key.");
    }
    if (!key.matches("[\\x21-\\x7e]*")) {
      throw new SetUpException("OPENAI_API_KEY has a character that no key has.");
    }
    if (!key.isEmpty() && url.getScheme().equals("http") && !Service.isLoopback(url)) {
      throw new SetUpException(
          "OPENAI_API_KEY would cross the network unencrypted. Use https, or unset it.");
    }
  }

  @Override
  public String introduction() {
    return "openai (" + model + "). The spec is sent to " + url + ".";
  }

  @Override
  public Reply ask(String instructions, String prompt, Duration limit) throws InterruptedException {
    // No token limit is sent, as servers disagree on its name.
    ObjectNode body = Replies.JSON.createObjectNode().put("model", model);
    ArrayNode messages = body.putArray("messages");
    messages.addObject().put("role", "system").put("content", instructions);
    messages.addObject().put("role", "user").put("content", prompt);
    HttpRequest.Builder request =
        HttpRequest.newBuilder(url)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
    if (!key.isEmpty()) {
      request.header("Authorization", "Bearer " + key);
    }
    // A request's own time-out ends with the response's headers.
    Future<HttpResponse<String>> pending =
        client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    try {
      return read(pending.get(limit.toMillis(), TimeUnit.MILLISECONDS));
    } catch (TimeoutException e) {
      return Replies.late(limit);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof ConnectException) {
        throw new SetUpException("Nothing answers at " + url + ". Check OPENAI_BASE_URL.");
      }
      return new Busy(url + " gave no answer (" + e.getCause() + ")", Optional.empty());
    } finally {
      pending.cancel(true);
    }
  }

  private Reply read(HttpResponse<String> response) {
    JsonNode answer = Replies.parse(response.body());
    JsonNode tokens = answer.path("usage");
    usage =
        usage.plus(
            new Usage(
                tokens.path("prompt_tokens").asLong(), tokens.path("completion_tokens").asLong()));
    String error = hideKey(answer.path("error").path("message").asText(response.body()));
    if (response.statusCode() != 200) {
      Optional<Duration> retryAfter =
          response
              .headers()
              .firstValue("Retry-After")
              .filter(text -> text.matches("\\d{1,6}"))
              .map(Long::valueOf)
              .map(Duration::ofSeconds);
      return Replies.error("openai", response.statusCode(), error, retryAfter);
    }
    JsonNode choice = answer.path("choices").path(0);
    JsonNode message = choice.path("message");
    String finish = choice.path("finish_reason").asText("");
    String refusal = message.path("refusal").asText("");
    if (finish.equals("content_filter") || !refusal.isEmpty()) {
      return Replies.refused(refusal);
    }
    if (finish.equals("length")) {
      return new Truncated();
    }
    return message.path("content").isTextual()
        ? new Answered(message.path("content").asText())
        : new Unanswered("openai answered with no text: " + Replies.brief(error));
  }

  private String hideKey(String text) {
    return key.isEmpty() ? text : text.replace(key, "[redacted]");
  }

  @Override
  public Usage usage() {
    return usage;
  }
}
