package io.antigen.runtime.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.networknt.schema.JsonSchema;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The values of {@code format} that say something that can be checked. */
public final class Formats {
  private static final Set<String> OF_TEXT =
      Set.of(
          "date",
          "date-time",
          "time",
          "duration",
          "email",
          "hostname",
          "ipv4",
          "ipv6",
          "uri",
          "uri-reference",
          "uuid");
  private static final Map<String, Integer> BITS = Map.of("int32", 32, "int64", 64);
  private static final Map<String, JsonSchema> COMPILED = new ConcurrentHashMap<>();

  private Formats() {}

  public static boolean isOfText(String format) {
    return OF_TEXT.contains(format);
  }

  /** The least whole number that is too large for a format of integers. */
  public static Optional<BigDecimal> overflow(String format) {
    return Optional.ofNullable(BITS.get(format)).map(bits -> BigDecimal.valueOf(2).pow(bits - 1));
  }

  /** Whether a text may have a format. Every text has one that is not {@link #isOfText}. */
  public static boolean admits(String format, String text) {
    return check(format, text).orElse(true);
  }

  /** Whether it has; nothing if the text is too long to tell. */
  public static Optional<Boolean> check(String format, String text) {
    if (!isOfText(format)) {
      return Optional.of(true);
    }
    JsonSchema schema =
        COMPILED.computeIfAbsent(
            format,
            name ->
                Validator.compile(
                    JsonNodeFactory.instance.objectNode().put("format", name), () -> {}));
    return Validator.errors(schema, JsonNodeFactory.instance.textNode(text)).map(Set::isEmpty);
  }
}
