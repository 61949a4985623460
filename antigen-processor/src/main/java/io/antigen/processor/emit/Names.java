package io.antigen.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.runtime.rule.Rule;
import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names what is generated for a rule. A name depends on that rule alone. */
final class Names {
  private static final int LONGEST_PATH = 32;
  private static final int LONGEST_NAME = 48;
  private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");

  private Names() {}

  /**
   * Such as {@code GetOrders_PositiveTotal_1a2b3c4d}. The hash tells apart what the words do not.
   */
  static String negationClass(Rule rule) {
    String path = camel(rule.operation().path().shape());
    String name = camel(rule.name());
    return camel(rule.operation().method().toLowerCase(Locale.ROOT))
        + path.substring(Math.max(0, path.length() - LONGEST_PATH))
        + "_"
        + name.substring(0, Math.min(name.length(), LONGEST_NAME))
        + "_"
        + uuid(rule.id()).toString().substring(0, 8);
  }

  /** Such as {@code OrderSchema}. Schemas may share it. */
  static String schemaClass(String name) {
    String words = camel(name);
    String last = words.substring(Math.max(0, words.length() - LONGEST_PATH - LONGEST_NAME));
    return (last.matches("[A-Za-z].*") ? "" : "A") + last + "Schema";
  }

  static UUID uuid(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
  }

  private static String camel(String text) {
    String unaccented = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return WORD.matcher(unaccented)
        .results()
        .map(word -> Character.toUpperCase(word.group().charAt(0)) + word.group().substring(1))
        .collect(Collectors.joining());
  }
}
