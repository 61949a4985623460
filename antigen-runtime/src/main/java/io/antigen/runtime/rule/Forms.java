package io.antigen.runtime.rule;

import io.antigen.runtime.api.Formats;
import io.antigen.runtime.json.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value's type, length and spelling, and the values that differ from it in just those. */
final class Forms {
  private static final int MOST_CHARACTERS_ADDED = 100_000;
  private static final int MOST_ENTRIES_ADDED = 1_000;

  private Forms() {}

  /** Whether a value has one of the types, named as JSON Schema names them. */
  static boolean hasType(Json value, List<Json> names) {
    String own = value.kind().name().toLowerCase(Locale.ROOT);
    return names.stream()
        .map(Json::text)
        .anyMatch(
            name ->
                name.equals(own)
                    || (name.equals("integer")
                        && own.equals("number")
                        && isMultiple(value, Json.number(1))));
  }

  /** The same text under another type first, as that is the mistake that servers make. */
  static Stream<Json> retyped(Json value) {
    Stream<Json> alike =
        switch (value.kind()) {
          case NUMBER, BOOLEAN -> Stream.of(Json.string(value.text()));
          case STRING -> Json.tryParse(value.text()).stream();
          case ARRAY -> Stream.of(Json.parse("{}"));
          case OBJECT -> Stream.of(Json.parse("[]"));
          case NULL -> Stream.empty();
        };
    return Stream.concat(
        alike, Stream.of("1", "\"x\"", "1.5", "true", "[]", "{}").map(Json::parse));
  }

  static boolean isMultiple(Json value, Json of) {
    return number(value)
        .flatMap(own -> number(of).map(step -> own.remainder(step).signum() == 0))
        .orElse(false);
  }

  private static Optional<BigDecimal> number(Json value) {
    return Scale.of(value)
        .filter(scale -> scale.dimension() == Scale.Dimension.NUMBER)
        .map(Scale::position);
  }

  static Optional<Boolean> hasFormat(Json value, String format) {
    return Formats.overflow(format)
        .flatMap(
            limit ->
                number(value)
                    .map(own -> own.compareTo(limit) < 0 && own.compareTo(limit.negate()) >= 0))
        .or(() -> Formats.check(format, value.text()));
  }

  /** Values of the same type that are a slip away, for a pattern or a format to refuse. */
  static Stream<Json> misspelt(Json value) {
    String text = value.text();
    String head =
        text.isEmpty() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1));
    String tail = text.isEmpty() ? "" : text.substring(text.offsetByCodePoints(0, 1));
    Stream<String> slips =
        Stream.of("0", "x", "X", "-", " ", "!")
            .flatMap(sign -> Stream.of(head + sign, text + sign, sign + tail, sign + text));
    return Stream.of(Stream.of(head), slips, Stream.of("x", "0", "!", ""))
        .flatMap(Function.identity())
        .flatMap(
            slip ->
                value.kind() == Json.Kind.STRING
                    ? Stream.of(Json.string(slip))
                    : Json.tryParse(slip).filter(lie -> lie.kind() == value.kind()).stream());
  }

  /** A text's characters, an array's elements or an object's members. */
  static OptionalInt length(Json value) {
    return switch (value.kind()) {
      case STRING -> OptionalInt.of(value.text().codePointCount(0, value.text().length()));
      case ARRAY -> OptionalInt.of(value.items().size());
      case OBJECT -> OptionalInt.of(value.members().size());
      case NUMBER, BOOLEAN, NULL -> OptionalInt.empty();
    };
  }

  /** The value cut short, or filled up with more of what it has. */
  static Optional<Json> resized(Json value, long wanted) {
    int length = length(value).orElse(-1);
    boolean isText = value.kind() == Json.Kind.STRING;
    if (length < 0
        || wanted < 0
        || wanted - length > (isText ? MOST_CHARACTERS_ADDED : MOST_ENTRIES_ADDED)) {
      return Optional.empty();
    }
    int kept = (int) Math.min(length, wanted);
    int added = (int) wanted - kept;
    if (isText) {
      String text = value.text();
      String last = text.isEmpty() ? "x" : Character.toString(text.codePointBefore(text.length()));
      return Optional.of(
          Json.string(text.substring(0, text.offsetByCodePoints(0, kept)) + last.repeat(added)));
    }
    Json spare =
        Stream.concat(value.items().stream(), value.members().values().stream())
            .findFirst()
            .orElse(Json.string("x"));
    if (value.kind() == Json.Kind.ARRAY) {
      return Optional.of(value.resized((int) wanted, List.of(spare)));
    }
    Stream<String> own =
        value.members().entrySet().stream()
            .limit(kept)
            .map(member -> Json.string(member.getKey()) + ":" + member.getValue());
    Stream<String> more = IntStream.range(0, added).mapToObj(i -> "\"extra" + i + "\":" + spare);
    return Optional.of(
        Json.parse(Stream.concat(own, more).collect(Collectors.joining(",", "{", "}"))));
  }
}
