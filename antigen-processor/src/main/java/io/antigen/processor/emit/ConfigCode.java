package io.antigen.processor.emit;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.source.Section;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.Layer;
import io.antigen.runtime.config.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The expressions that build the user's configuration. */
final class ConfigCode {
  private ConfigCode() {}

  /** The whole configuration, given an expression for the list of its layers. */
  static CodeBlock config(CodeBlock layers, Sources sources) {
    CodeBlock properties =
        Code.arguments(
            sources.properties().entrySet().stream()
                .map(
                    entry ->
                        CodeBlock.of(
                            "$T.entry($S, $S)", Map.class, entry.getKey(), entry.getValue())));
    return CodeBlock.of(
        "new $T($L, $T.ofEntries($L))", Config.class, layers, Map.class, properties);
  }

  static CodeBlock layer(Section section) {
    CodeBlock.Builder layer =
        CodeBlock.builder().add("$T.of($L)", Layer.class, Code.scope(section.scope()));
    section
        .settings()
        .forEach(
            (setting, text) ->
                layer.add(
                    "\n.set($T.$L, $S)",
                    Setting.class,
                    setting.key().toUpperCase(Locale.ROOT),
                    text));
    exclude(layer, "excludingEndpoints", section.endpoints());
    exclude(layer, "excludingUrls", section.urls());
    exclude(layer, "excludingTests", section.tests());
    return layer.build();
  }

  private static void exclude(CodeBlock.Builder layer, String method, List<String> globs) {
    if (!globs.isEmpty()) {
      layer.add("\n.$L($L)", method, Code.strings(globs.stream()));
    }
  }
}
