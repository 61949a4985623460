package io.antigen.generator.setup;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * With any processor at work, javac's {@code processing} lint warns of each annotation that none
 * claims, such as {@code @Test}. Antigen's claims none, as javac would keep them from later ones.
 */
final class Lint {
  /** It wins over {@code all}, but not over {@code processing} by name. */
  static final String OFF = "-Xlint:-processing";

  private static final Pattern ALL = Pattern.compile("-Xlint(?![:\\w])|-Xlint:([\\w,-]*,)?all\\b");
  private static final Pattern BY_NAME = Pattern.compile("-Xlint:([\\w,-]*,)?processing\\b");
  private static final Pattern TURNED_OFF = Pattern.compile("[:,]-processing\\b");

  private Lint() {}

  /** Whether a text with the compiler's options has the lint in a way that {@link #OFF} ends. */
  static boolean needsOff(String options) {
    return ALL.matcher(options).find() && !TURNED_OFF.matcher(options).find();
  }

  /** What is left for the user to do about options under which a warning fails the build. */
  static Optional<String> advice(String options) {
    String why = ", or javac's warning of unclaimed annotations will fail the build.";
    if (BY_NAME.matcher(options).find()) {
      return Optional.of("Take 'processing' out of -Xlint" + why);
    }
    return needsOff(options)
        ? Optional.of("Add " + OFF + " to the compiler's arguments" + why)
        : Optional.empty();
  }
}
