package io.antigen.processor.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.api.Regex;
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
      default -> string(shape, formatted(shape.format(), nth + 1), nth);
    };
  }

  /** Whether a value is allowed, and has the form that {@code x-regex} asks of test data. */
  static boolean suits(Shape shape, Json value) {
    return shape.allows(value)
        && shape.traits().regexes().stream().allMatch(form -> Regex.matches(form, value.text()));
  }

  /** A string for a field that has no example, in the form that its name suggests. */
  static Json named(Shape shape, String name, int nth) {
    List<String> words = Nouns.words(name);
    String last = words.isEmpty() ? "text" : words.get(words.size() - 1);
    String usual =
        switch (shape.format().isEmpty() ? last : "") {
          case "" -> formatted(shape.format(), nth + 1);
          case "email", "url", "uri", "date", "uuid" -> formatted(last, nth + 1);
          case "phone", "telephone", "mobile" -> String.valueOf(2_025_550_100 + nth % 100);
          default -> (words.isEmpty() ? last : String.join("", words)) + (nth == 0 ? "" : nth);
        };
    return string(shape, usual, nth);
  }

  /** A whole number that is unlikely to be in use, as far as the limits let it. */
  static Json large(Shape shape, Random random) {
    return IntStream.of(1_000_000_000, 1_000_000, 10_000, 100)
        .mapToObj(top -> Json.parse(String.valueOf(top / 10 + random.nextInt(top - top / 10))))
        .filter(shape::allows)
        .findFirst()
        .orElseGet(() -> of(shape, Json.NULL, random.nextInt(100)));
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

  private static Json string(Shape shape, String usual, int nth) {
    int length = Math.min(LONGEST, shape.limits().lengthNear(usual.length()));
    String padded = "x".repeat(length) + usual;
    Json fitted = Json.string(padded.substring(padded.length() - length));
    if (suits(shape, fitted)) {
      return fitted;
    }
    return Stream.concat(shape.traits().regexes().stream(), shape.limits().patterns().stream())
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
          .filter(value -> !value.text().isEmpty() && suits(shape, value))
          .findFirst();
    } catch (RuntimeException beyondRgxGen) {
      return Optional.empty();
    }
  }
}
