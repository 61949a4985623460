package io.antigen.processor.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes strings, numbers and booleans that a shape allows. The same shape gives the same values.
 */
final class Scalars {
  private static final int TRIES = 30;
  private static final int LONGEST = 10_000;

  private Scalars() {}

  /**
   * A value that is not empty where the shape allows that.
   *
   * @param example preferred if the shape allows it
   * @param nth tells the elements of an array apart
   */
  static Json of(Shape shape, Json example, int nth) {
    if (!shape.values().isEmpty()) {
      return nth == 0 && shape.allows(example)
          ? example
          : shape.values().get(nth % shape.values().size());
    }
    if (nth == 0 && !example.text().isEmpty() && !example.isContainer() && shape.allows(example)) {
      return example;
    }
    return switch (shape.type()) {
      case BOOLEAN -> Json.parse(String.valueOf(nth % 2 == 0));
      case INTEGER, NUMBER -> number(shape, nth);
      default -> string(shape, nth);
    };
  }

  private static Json number(Shape shape, int nth) {
    boolean whole = shape.type() == Field.Type.INTEGER;
    BigDecimal usual = new BigDecimal(whole ? "1" : "1.5").add(BigDecimal.valueOf(nth));
    BigDecimal multipleOf = shape.limits().multipleOf();
    List<BigDecimal> steps =
        multipleOf != null
            ? List.of(multipleOf)
            : Stream.of("1", "0.1", "0.001", "0.000001")
                .limit(whole ? 1 : 4)
                .map(BigDecimal::new)
                .toList();
    List<BigDecimal> anchors =
        Stream.concat(
                Stream.of(usual),
                shape.limits().bounds().stream().map(bound -> new BigDecimal(bound.value().text())))
            .toList();
    List<BigDecimal> points = new ArrayList<>(List.of(usual));
    for (BigDecimal step : steps) {
      for (BigDecimal anchor : anchors) {
        BigDecimal onGrid = anchor.divide(step, 0, RoundingMode.FLOOR);
        IntStream.of(1 + nth, -1 - nth, 1, -1, 0)
            .forEach(away -> points.add(onGrid.add(BigDecimal.valueOf(away)).multiply(step)));
      }
    }
    return points.stream()
        .flatMap(
            point ->
                Json.tryParse((whole ? point.stripTrailingZeros() : point).toPlainString())
                    .stream())
        .filter(shape::allows)
        .findFirst()
        .orElseGet(() -> Json.parse(usual.toPlainString()));
  }

  private static Json string(Shape shape, int nth) {
    String usual = formatted(shape.format(), nth + 1);
    int length = Math.min(LONGEST, shape.limits().lengthNear(usual.length()));
    String padded = "x".repeat(length) + usual;
    Json fitted = Json.string(padded.substring(padded.length() - length));
    if (shape.allows(fitted)) {
      return fitted;
    }
    return shape.limits().patterns().stream()
        .flatMap(pattern -> matching(pattern, shape, nth).stream())
        .findFirst()
        .orElse(fitted);
  }

  private static String formatted(String format, int number) {
    String day = LocalDate.of(2024, 1, 14).plusDays(number).toString();
    return switch (format) {
      case "date" -> day;
      case "date-time" -> day + "T09:30:00Z";
      case "time" -> "09:30:00Z";
      case "duration" -> "P" + number + "D";
      case "uuid" -> UUID.nameUUIDFromBytes(day.getBytes(UTF_8)).toString();
      case "email", "idn-email" -> "user" + number + "@example.com";
      case "uri", "url", "iri", "uri-reference" -> "https://example.com/" + number;
      case "hostname", "idn-hostname" -> "host" + number + ".example.com";
      case "ipv4" -> "192.0.2." + number % 256;
      case "ipv6" -> "2001:db8::" + number;
      case "byte" -> "dGV4dA==";
      case "decimal" -> number + ".50";
      case "int32", "int64" -> String.valueOf(number);
      default -> number == 1 ? "text" : "text" + number;
    };
  }

  private static Optional<Json> matching(Pattern pattern, Shape shape, int nth) {
    RgxGenProperties properties = new RgxGenProperties();
    RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(
        properties, Math.min(LONGEST, 4 + 2 * shape.limits().shortest()));
    Random seeded = new Random(nth);
    try {
      RgxGen generator = RgxGen.parse(properties, pattern.pattern());
      return Stream.generate(() -> Json.string(generator.generate(seeded)))
          .limit(TRIES)
          .filter(value -> !value.text().isEmpty() && shape.allows(value))
          .findFirst();
    } catch (RuntimeException beyondRgxGen) {
      return Optional.empty();
    }
  }
}
