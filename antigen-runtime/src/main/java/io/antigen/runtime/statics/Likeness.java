package io.antigen.runtime.statics;

import io.antigen.runtime.json.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether an object holds any of some values from a response. */
final class Likeness {
  private static final int DEPTH = 4;
  private static final Pattern DOCUMENT = Pattern.compile("(?s)\\s*[{\\[].*");
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?");

  /** These hold a whole body. */
  private static final Pattern BODY =
      Pattern.compile(
          "io\\.restassured\\..*(Response\\w*Impl|JsonPath)|.*\\.jackson\\.databind\\.node\\..*|jdk\\.internal\\.net\\.http\\.HttpResponseImpl");

  private final Anatomy anatomy;
  private final Set<String> texts;
  private final Predicate<Object> isBody;

  /**
   * @param isBody which of the project's objects are taken for a body that was read into them
   */
  Likeness(Anatomy anatomy, List<Json> values, Predicate<Object> isBody) {
    this.anatomy = anatomy;
    this.isBody = isBody;
    texts = textsOf(values);
  }

  boolean isBody(Object value) {
    return isBody.test(value);
  }

  /** A list counts by its length. True and false cannot be told from flags, so they do not. */
  private static Set<String> textsOf(List<Json> values) {
    return values.stream()
        .map(value -> value.kind() == Json.Kind.ARRAY ? Json.number(value.items().size()) : value)
        .filter(value -> value.kind() == Json.Kind.STRING || value.kind() == Json.Kind.NUMBER)
        .map(value -> plain(value.text()))
        .collect(Collectors.toSet());
  }

  boolean isIn(@Nullable Object value) {
    try {
      return !texts.isEmpty() && isIn(value, DEPTH);
    } catch (RuntimeException beingChanged) {
      return false;
    }
  }

  private boolean isIn(@Nullable Object value, int depth) {
    if (value == null || value instanceof Boolean || depth == 0) {
      return false;
    }
    if (value instanceof String text && DOCUMENT.matcher(text).matches()) {
      List<Json> values = new ArrayList<>();
      Json.tryParse(text).ifPresent(body -> body.walk((path, part) -> values.add(part)));
      return !Collections.disjoint(texts, textsOf(values));
    }
    if (Reading.isScalar(value)) {
      return texts.contains(
          plain(value instanceof Enum<?> named ? named.name() : value.toString()));
    }
    return BODY.matcher(value.getClass().getName()).matches()
        || partsOf(value).anyMatch(part -> isIn(part, depth - 1));
  }

  private Stream<? extends @Nullable Object> partsOf(Object value) {
    if (value.getClass().getName().startsWith("java.util.")) {
      return value instanceof Map<?, ?> map
          ? map.values().stream()
          : value instanceof Collection<?> all ? all.stream() : Stream.empty();
    }
    return isBody(value) ? anatomy.partsOf(value).map(part -> part.get()) : Stream.empty();
  }

  private static String plain(String text) {
    return NUMBER.matcher(text).matches()
        ? new BigDecimal(text).stripTrailingZeros().toPlainString()
        : text;
  }
}
