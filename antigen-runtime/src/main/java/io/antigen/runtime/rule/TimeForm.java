package io.antigen.runtime.rule;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads ISO 8601 dates and date-times. One without an offset is taken as UTC. */
final class TimeForm {
  private static final Pattern TIME =
      Pattern.compile(
          "(?<date>\\d{4}-\\d\\d-\\d\\d)(?:(?<separator>[Tt ])(?<minute>\\d\\d:\\d\\d)"
              + "(?:(?<second>:\\d\\d)(?:\\.(?<fraction>\\d{1,9}))?)?"
              + "(?<offset>[Zz]|[-+]\\d\\d(?::?\\d\\d)?)?)?");

  private TimeForm() {}

  static Optional<Scale> read(String text) {
    Matcher parts = TIME.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      return Optional.of(read(parts));
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }

  private static Scale read(Matcher parts) {
    String offsetText = Objects.requireNonNullElse(parts.group("offset"), "");
    ZoneOffset offset = offsetText.length() > 1 ? ZoneOffset.of(offsetText) : ZoneOffset.UTC;
    String clock =
        Objects.requireNonNullElse(parts.group("minute"), "00:00")
            + Objects.requireNonNullElse(parts.group("second"), "");
    BigDecimal position =
        BigDecimal.valueOf(
            LocalDateTime.parse(parts.group("date") + "T" + clock).toEpochSecond(offset));

    String pattern = "uuuu-MM-dd";
    BigDecimal step = BigDecimal.valueOf(86_400);
    if (parts.group("minute") != null) {
      pattern += "'" + parts.group("separator") + "'HH:mm";
      step = BigDecimal.valueOf(60);
    }
    if (parts.group("second") != null) {
      pattern += ":ss";
      step = BigDecimal.ONE;
    }
    String fraction = parts.group("fraction");
    if (fraction != null) {
      pattern += "." + "S".repeat(fraction.length());
      step = step.movePointLeft(fraction.length());
      position = position.add(new BigDecimal("0." + fraction));
    }
    String written = pattern;
    return new Scale(
        Scale.Dimension.TIME, position, step, point -> write(point, offset, written) + offsetText);
  }

  private static String write(BigDecimal point, ZoneOffset offset, String pattern) {
    BigDecimal seconds = point.setScale(0, RoundingMode.FLOOR);
    int nanos = point.subtract(seconds).movePointRight(9).intValue();
    return LocalDateTime.ofEpochSecond(seconds.longValue(), nanos, offset)
        .format(DateTimeFormatter.ofPattern(pattern, Locale.ROOT));
  }
}
