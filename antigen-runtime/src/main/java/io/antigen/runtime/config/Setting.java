package io.antigen.runtime.config;

import io.antigen.runtime.rule.Quantifier;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A key of {@code simulation/config.yml}.
 *
 * @param section the key that it stands under
 * @param expected the values that it takes, in words
 * @param reader gives nothing for a text that is not such a value
 */
public record Setting<T>(
    String section, String key, T fallback, String expected, Function<String, Optional<T>> reader) {
  /** Where a replay's requests get their answers. */
  public enum ReplayMode {
    SEALED,
    LIVE
  }

  public static final Setting<Quantifier> DEFAULT_QUANTIFIER =
      choice("settings", "default_quantifier", Quantifier.ALL, Quantifier.values());
  public static final Setting<Boolean> STOP_ON_FIRST_CATCH =
      flag("settings", "stop_on_first_catch", false);
  public static final Setting<ReplayMode> REPLAY =
      choice("settings", "replay", ReplayMode.SEALED, ReplayMode.values());

  /** Longer than Awaitility's ten seconds, so that a test which gives up by itself gets to. */
  public static final Setting<Integer> GRACE_SECONDS = count("settings", "grace_seconds", 12);

  public static final Setting<Boolean> ONLY_SUCCESS_RESPONSES =
      flag("simulation", "only_success_responses", true);
  public static final Setting<Boolean> SKIP_COLLECTIONS_RESPONSE =
      flag("simulation", "skip_collections_response", false);
  public static final Setting<Integer> MIN_RESPONSE_FIELDS =
      count("simulation", "min_response_fields", 1);

  /** Every setting. Each one's constant is its key in upper case. */
  public static final List<Setting<?>> ALL =
      List.of(
          DEFAULT_QUANTIFIER,
          STOP_ON_FIRST_CATCH,
          REPLAY,
          GRACE_SECONDS,
          ONLY_SUCCESS_RESPONSES,
          SKIP_COLLECTIONS_RESPONSE,
          MIN_RESPONSE_FIELDS);

  private static Setting<Boolean> flag(String section, String key, boolean fallback) {
    return choice(section, key, fallback, new Boolean[] {true, false});
  }

  private static <T> Setting<T> choice(String section, String key, T fallback, T[] values) {
    String expected =
        Arrays.stream(values)
            .map(value -> value.toString().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" or "));
    return new Setting<>(
        section,
        key,
        fallback,
        expected,
        text ->
            Arrays.stream(values)
                .filter(value -> value.toString().equalsIgnoreCase(text))
                .findFirst());
  }

  private static Setting<Integer> count(String section, String key, int fallback) {
    return new Setting<>(
        section,
        key,
        fallback,
        "a whole number, 0 or more",
        text ->
            Optional.of(text).filter(digits -> digits.matches("\\d{1,6}")).map(Integer::valueOf));
  }
}
