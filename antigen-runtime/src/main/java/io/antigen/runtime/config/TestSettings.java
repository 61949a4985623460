package io.antigen.runtime.config;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.TestName;
import java.util.List;
import java.util.stream.Stream;

/** The cascade for one test: the last layer to give a setting wins, and exclusions add up. */
public record TestSettings(TestName test, List<Layer> layers) {
  /** The setting's value for this test. */
  public <T> T get(Setting<T> setting) {
    return layers.stream()
        .flatMap(layer -> Stream.ofNullable(layer.settings().get(setting.key())))
        .reduce((weaker, stronger) -> stronger)
        .flatMap(setting.reader())
        .orElse(setting.fallback());
  }

  public boolean excludesTest() {
    return layers.stream().flatMap(layer -> layer.tests().stream()).anyMatch(test::matches);
  }

  /** Whether a request is excluded, whatever its response. */
  public boolean excludes(String url, String path) {
    return layers.stream()
        .anyMatch(
            layer ->
                Exclusions.cover(layer.endpoints(), path) || Exclusions.cover(layer.urls(), url));
  }

  /** Whether rules are checked on this response, and faults put in it. */
  public boolean isEligible(String url, String path, int status, Json body) {
    boolean wanted =
        body.kind() == Json.Kind.ARRAY
            ? !get(Setting.SKIP_COLLECTIONS_RESPONSE)
            : body.members().size() >= get(Setting.MIN_RESPONSE_FIELDS);
    return !excludes(url, path)
        && wanted
        && (status / 100 == 2 || !get(Setting.ONLY_SUCCESS_RESPONSES));
  }
}
