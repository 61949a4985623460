package io.antigen.runtime.config;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Glob;
import java.util.Locale;

/**
 * Keeps rules out of the rates and the gate.
 *
 * @param operation a glob on a method and a path, such as {@code GET /orders/{id}}
 * @param rule a glob on a rule's name
 * @param position where it was written, such as {@code config.yml:7}
 */
public record Suppression(String operation, String rule, String reason, String position) {
  /** Whether it names a rule, under any spelling of that rule's path. */
  public boolean covers(Rule candidate) {
    if (!new Glob(rule).matches(candidate.name())) {
      return false;
    }
    String[] parts = operation.split(" +", 2);
    String path = parts[parts.length - 1];
    Glob paths =
        new Glob(
            path.startsWith("/")
                ? new PathTemplate(path).shape()
                : new PathTemplate(path).shape().substring(1));
    return new Glob(parts[0].toUpperCase(Locale.ROOT)).matches(candidate.operation().method())
        && candidate.operation().paths().stream().map(PathTemplate::shape).anyMatch(paths::matches);
  }
}
