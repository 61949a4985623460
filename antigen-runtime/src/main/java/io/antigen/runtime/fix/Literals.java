package io.antigen.runtime.fix;

import java.util.function.Function;

/** Writes users' text so that it stays text. */
final class Literals {
  private Literals() {}

  /** A Java string. A line break in a Unicode escape would end it, so those below 128 are octal. */
  static String java(String text) {
    return quoted(text, '"', unseen -> String.format(unseen < 128 ? "\\%03o" : "\\u%04x", unseen));
  }

  /** A Groovy string. RestAssured rewrites quoted text that has two stars in a row. */
  static String groovy(String text) {
    return quoted(text, '\'', unseen -> String.format("\\u%04x", unseen))
        .replace("**", "\\u002a\\u002a");
  }

  private static String quoted(String text, char quote, Function<Integer, String> escape) {
    StringBuilder source = new StringBuilder().append(quote);
    text.chars()
        .forEach(
            letter -> {
              if (letter == quote || letter == '\\') {
                source.append('\\').append((char) letter);
              } else if ((letter >= ' ' && letter <= '~') || Character.isLetter(letter)) {
                source.append((char) letter);
              } else {
                source.append(escape.apply(letter));
              }
            });
    return source.append(quote).toString();
  }
}
