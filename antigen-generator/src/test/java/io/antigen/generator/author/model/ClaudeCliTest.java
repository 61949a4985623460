package io.antigen.generator.author.model;

import static io.antigen.generator.fixture.ScriptedClaude.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.antigen.generator.fixture.ScriptedClaude;
import io.antigen.generator.system.Program;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ClaudeCliTest {
  @TempDir Path folder;
  private ScriptedClaude script;
  private Model claude;

  private Model.Reply ask(String result, Duration limit) throws Exception {
    script = ScriptedClaude.in(folder, result);
    claude = new ClaudeCli(Program.onPath("claude", script.environment()).orElseThrow(), "opus");
    return claude.ask("the instructions", "the prompt", limit);
  }

  private Model.Reply ask(String result) throws Exception {
    return ask(result, Duration.ofMinutes(1));
  }

  @Test
  void itRunsWithNoToolsInAnEmptyFolder() throws Exception {
    assertThat(ask(result("text", "\"num_turns\":1"))).isEqualTo(new Model.Answered("text"));
    assertThat(script.seen(0))
        .contains(
            "<--tools><>",
            "<--setting-sources><>",
            "<--model><opus>",
            "folder holds: []",
            "CLAUDE_CODE_DISABLE_ATTACHMENTS=1")
        .endsWith("the instructions\nthe prompt");
    assertThat(claude.usage()).isEqualTo(new Model.Usage(111, 20));
  }

  @Test
  void aSecondTurnMeansThatTheAnswerWasCut() throws Exception {
    assertThat(ask(result("the last piece", "\"num_turns\":2"))).isEqualTo(new Model.Truncated());
  }

  @Test
  void errorsAreToldApartThoughTheSubtypeSaysSuccess() throws Exception {
    assertThat(ask(result("slow down", "\"is_error\":true,\"api_error_status\":429")))
        .isInstanceOf(Model.Busy.class);
    assertThat(ask(result("no", "\"is_error\":true,\"stop_reason\":\"refusal\"")))
        .asString()
        .contains("refused");
    assertThatThrownBy(
            () -> ask(result("Please log in", "\"is_error\":true,\"api_error_status\":401")))
        .hasMessageContaining("Please log in");
    assertThatThrownBy(() -> ask("unknown option"))
        .hasMessageContaining("no JSON result: unknown option");
  }

  @Test
  void silenceEndsAtTheLimit() throws Exception {
    assertThat(ask(ScriptedClaude.SILENCE, Duration.ofMillis(200)))
        .asString()
        .contains("timeouts.llm");
  }
}
