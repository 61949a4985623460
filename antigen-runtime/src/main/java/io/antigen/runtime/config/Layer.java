package io.antigen.runtime.config;

import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.suite.Scope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The settings and exclusions that one file, or one entry of its {@code tests}, gives to a scope.
 */
public record Layer(
    Scope scope,
    Map<String, String> settings,
    List<Glob> endpoints,
    List<Glob> urls,
    List<Glob> tests) {
  /** A layer that says nothing yet. */
  public static Layer of(Scope scope) {
    return new Layer(scope, Map.of(), List.of(), List.of(), List.of());
  }

  /** This layer, with a setting's value as it was written. */
  public Layer set(Setting<?> setting, String text) {
    Map<String, String> more = new HashMap<>(settings);
    more.put(setting.key(), text);
    return new Layer(scope, Map.copyOf(more), endpoints, urls, tests);
  }

  public Layer excludingEndpoints(String... globs) {
    return new Layer(scope, settings, Glob.all(globs), urls, tests);
  }

  public Layer excludingUrls(String... globs) {
    return new Layer(scope, settings, endpoints, Glob.all(globs), tests);
  }

  /** This layer, with these of its scope's tests left out. {@code exclude: true} is {@code *}. */
  public Layer excludingTests(String... globs) {
    return new Layer(scope, settings, endpoints, urls, Glob.all(globs));
  }
}
