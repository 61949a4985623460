package io.antigen.generator.author.model;

import com.fasterxml.jackson.databind.JsonNode;
import io.antigen.generator.system.Program;
import io.antigen.generator.system.Scratch;
import io.antigen.runtime.catalogue.SetUpException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The claude command, headless, with no tools and an empty working folder. */
public final class ClaudeCli implements Model {
  /** With {@code --tools ""} alone it would still send CLAUDE.md. */
  private static final List<String> SEALED =
      List.of(
          "-p",
          "--output-format",
          "json",
          "--tools",
          "",
          "--safe-mode",
          "--setting-sources",
          "",
          "--disable-slash-commands",
          "--strict-mcp-config",
          "--no-session-persistence");

  private final Program program;
  private final String model;
  private Usage usage = Usage.NONE;

  public ClaudeCli(Program claude, String model) {
    Map<String, String> environment = new HashMap<>(claude.environment());
    environment.keySet().removeIf(name -> name.startsWith("ANTIGEN_"));
    // Otherwise an @path in the spec would send that file.
    environment.put("CLAUDE_CODE_DISABLE_ATTACHMENTS", "1");
    program = new Program(claude.file(), environment);
    this.model = model;
  }

  @Override
  public String introduction() {
    return "claude ("
        + model
        + "). The spec is sent through "
        + program
        + " to the service that it is set up for, by default Anthropic's.";
  }

  @Override
  public Reply ask(String instructions, String prompt, Duration limit)
      throws IOException, InterruptedException {
    // The instructions go with the prompt, as a Windows .cmd file ends an argument at a line break.
    List<String> arguments =
        Stream.concat(
                SEALED.stream(),
                Stream.of("--model", model, "--system-prompt", "You write API tests in Java."))
            .toList();
    try (Scratch scratch = new Scratch()) {
      return program
          .run(arguments, scratch.folder("empty"), instructions + "\n" + prompt, limit)
          .map(this::read)
          .orElseGet(() -> Replies.late(limit));
    }
  }

  private Reply read(Program.Exit exit) {
    JsonNode answer = Replies.parse(exit.out());
    if (!answer.isObject()) {
      throw new SetUpException(
          "claude exited with "
              + exit.code()
              + " and no JSON result: "
              + Replies.brief(exit.err() + " " + exit.out()));
    }
    JsonNode tokens = answer.path("usage");
    long input =
        Stream.of("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
            .mapToLong(key -> tokens.path(key).asLong())
            .sum();
    usage = usage.plus(new Usage(input, tokens.path("output_tokens").asLong()));
    String result = answer.path("result").asText("");
    String stop = answer.path("stop_reason").asText("");
    if (stop.equals("refusal")) {
      return Replies.refused(result);
    }
    // After a truncation it goes on by itself, and then prints only the last piece.
    if (stop.matches("max_tokens|model_context_window_exceeded")
        || answer.path("num_turns").asInt() > 1) {
      return new Truncated();
    }
    if (answer.path("api_error_status").isInt()) {
      return Replies.error(
          "claude", answer.path("api_error_status").asInt(), result, Optional.empty());
    }
    return answer.path("is_error").asBoolean() || exit.code() != 0
        ? new Unanswered("claude failed: " + Replies.brief(result))
        : new Answered(result);
  }

  @Override
  public Usage usage() {
    return usage;
  }
}
