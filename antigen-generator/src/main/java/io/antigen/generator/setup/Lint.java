package io.antigen.generator.setup;

import java.util.regex.Pattern;

/**
 * With any processor at work, javac's {@code processing} lint warns of each annotation that none
 * claims, such as {@code @Test}. Antigen's claims none, as javac would keep them from later ones.
 */
final class Lint {
  /** It wins over the options that turn the lint on, wherever it stands among them. */
  static final String OFF = "-Xlint:-processing";

  private static final Pattern TURNS_ON =
      Pattern.compile("-Xlint(?![:\\w])|-Xlint:[\\w,-]*(?<=[:,])(all|processing)\\b");
  private static final Pattern TURNS_OFF = Pattern.compile("[:,]-processing\\b");

  private Lint() {}

  /** Whether a text with the compiler's options asks for that warning. */
  static boolean warns(String options) {
    return TURNS_ON.matcher(options).find() && !TURNS_OFF.matcher(options).find();
  }
}
