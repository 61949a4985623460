package io.antigen.processor.source;

import io.antigen.runtime.config.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The settings and exclusions of one file, or of one entry of its {@code tests}.
 *
 * @param scope null for config.yml
 * @param settings as they were written
 */
public record Section(
    @Nullable Selection scope,
    Map<Setting<?>, String> settings,
    List<String> endpoints,
    List<String> urls,
    List<String> tests) {

  /** The value that this section gives to a setting. */
  public <T> Optional<T> get(Setting<T> setting) {
    return Optional.ofNullable(settings.get(setting)).flatMap(setting.reader());
  }
}
