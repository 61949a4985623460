package io.antigen.processor.emit;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.source.Section;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.config.Config;
import io.antigen.runtime.config.CoverageSettings;
import io.antigen.runtime.config.CoverageSettings.Documented;
import io.antigen.runtime.config.Layer;
import io.antigen.runtime.config.Policy;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.Suppression;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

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
        "new $T($L, $T.ofEntries($L),$W$L)",
        Config.class,
        layers,
        Map.class,
        properties,
        policy(sources.policy()));
  }

  private static CodeBlock policy(Policy policy) {
    if (policy.equals(Policy.NONE)) {
      return CodeBlock.of("$T.NONE", Policy.class);
    }
    OptionalDouble rate = policy.minDetectionRate();
    return CodeBlock.of(
        "new $T($T.of($L),$W$T.$L,$W$T.of($L),$W$L)",
        Policy.class,
        List.class,
        Code.strings(policy.sources().stream()),
        OptionalDouble.class,
        rate.isPresent() ? "of(" + rate.getAsDouble() + ")" : "empty()",
        List.class,
        Code.arguments(
            policy.suppressions().stream()
                .map(
                    entry ->
                        CodeBlock.of(
                            "new $T($L)",
                            Suppression.class,
                            Code.strings(
                                Stream.of(
                                    entry.operation(),
                                    entry.rule(),
                                    entry.reason(),
                                    entry.position()))))),
        coverage(policy.coverage()));
  }

  private static CodeBlock coverage(CoverageSettings coverage) {
    return CodeBlock.of(
        "new $T($L, $T.of($L), $T.of($L), $L, $L, $L,$W$T.parse($L))",
        CoverageSettings.class,
        coverage.enabled(),
        List.class,
        Code.strings(coverage.urls().stream()),
        List.class,
        Code.strings(coverage.excluded().stream()),
        coverage.requestBodies(),
        coverage.responseBodies(),
        coverage.byPattern(),
        Documented.class,
        Code.strings(Code.pieces(Documented.table(coverage.documented()))));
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
