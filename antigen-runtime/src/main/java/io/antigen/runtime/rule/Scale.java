package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number, date or date-time as a point on a line, with the form that it was written in. Other
 * points can be written in that form, on a grid whose step is the value's last digit.
 *
 * @param position the number itself, or seconds since the epoch
 */
public record Scale(
    Dimension dimension, BigDecimal position, BigDecimal step, Function<BigDecimal, String> form) {
  /** Only points of one dimension compare. */
  public enum Dimension {
    NUMBER,
    TIME
  }

  /** Short exponents only: more would have arithmetic write out millions of digits. */
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,999})(\\.\\d{1,999})?([eE][-+]?\\d{1,3})?");

  /** The value as a point, if it is a number, a numeric string, a date or a date-time. */
  public static Optional<Scale> of(Json value) {
    return switch (value.kind()) {
      case NUMBER -> number(value.text(), true);
      case STRING -> number(value.text(), false).or(() -> TimeForm.read(value.text()));
      default -> Optional.empty();
    };
  }

  private static Optional<Scale> number(String text, boolean exponentAllowed) {
    Matcher parts = NUMBER.matcher(text);
    // In a string, "12e3" is far more often a piece of a hash than a number.
    if (!parts.matches() || (parts.group(3) != null && !exponentAllowed)) {
      return Optional.empty();
    }
    BigDecimal number = new BigDecimal(text);
    int decimals = parts.group(3) == null ? number.scale() : Math.max(1, number.scale());
    int width = parts.group(1).startsWith("0") ? parts.group(1).length() : 1;
    return Optional.of(
        new Scale(
            Dimension.NUMBER,
            number,
            BigDecimal.ONE.movePointLeft(decimals),
            point -> write(point, decimals, width)));
  }

  private static String write(BigDecimal number, int decimals, int width) {
    // A decimal can take more digits and stay a decimal. An integer cannot.
    int scale = decimals == 0 ? 0 : Math.max(decimals, number.stripTrailingZeros().scale());
    String digits = number.abs().setScale(scale, RoundingMode.DOWN).toPlainString();
    int whole = scale == 0 ? digits.length() : digits.indexOf('.');
    return (number.signum() < 0 ? "-" : "") + "0".repeat(Math.max(0, width - whole)) + digits;
  }

  /** How two values are ordered, if they are points of one dimension. */
  static OptionalInt compare(Json left, Json right) {
    Scale a = of(left).orElse(null);
    Scale b = of(right).orElse(null);
    return a != null && b != null && a.dimension == b.dimension
        ? OptionalInt.of(a.position.compareTo(b.position))
        : OptionalInt.empty();
  }

  /** The point on this value's grid that is nearest to another, in the given direction. */
  BigDecimal snap(BigDecimal point, RoundingMode direction) {
    return point.divide(step, 0, direction).multiply(step);
  }
}
