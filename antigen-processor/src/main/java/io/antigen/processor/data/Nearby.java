package io.antigen.processor.data;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Scale;
import io.antigen.runtime.rule.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values around a given one, among which to look for one that satisfies some clauses. */
public final class Nearby {
  private static final BigDecimal NANO = new BigDecimal("1e-9");

  /** One value of each kind that the operators without operands tell apart. */
  private static final List<Json> PLAIN =
      Stream.of("\"text\"", "true", "false", "\"\"", "[]", "{}", "null").map(Json::parse).toList();

  private Nearby() {}

  /**
   * Values on, around and apart from the anchors: if any satisfies clauses on them, one of these
   * does.
   */
  public static Stream<Json> witnesses(List<Json> anchors) {
    Json unlikeAny =
        Json.string(
            "x"
                .repeat(
                    1
                        + anchors.stream()
                            .mapToInt(anchor -> anchor.text().length())
                            .max()
                            .orElse(0)));
    return Stream.of(
            anchors.stream(),
            anchors.stream().flatMap(Nearby::closest),
            PLAIN.stream(),
            Stream.of(unlikeAny))
        .flatMap(Function.identity());
  }

  /** The anchor and the steps on each side of it, in the type and form of the model. */
  static Stream<Json> inFormOf(Json model, Json anchor) {
    Scale form = Scale.of(model).orElse(null);
    Scale point = Scale.of(anchor).orElse(null);
    if (form == null || point == null || form.dimension() != point.dimension()) {
      return Values.inFormOf(model, anchor).stream();
    }
    return IntStream.of(2, -2, 1, -1, 0)
        .mapToObj(
            steps ->
                form.form()
                    .apply(point.position().add(form.step().multiply(BigDecimal.valueOf(steps)))))
        .flatMap(
            text ->
                model.kind() == Json.Kind.STRING
                    ? Stream.of(Json.string(text))
                    : Json.tryParse(text).stream());
  }

  private static Stream<Json> closest(Json anchor) {
    return Scale.of(anchor).stream()
        .flatMap(
            scale -> {
              boolean isTime = scale.dimension() == Scale.Dimension.TIME;
              BigDecimal hair = isTime ? NANO : scale.step().multiply(NANO);
              return Stream.of(scale.position().add(hair), scale.position().subtract(hair))
                  .flatMap(
                      point ->
                          isTime
                              ? Stream.of(instant(point))
                              : Json.tryParse(point.toPlainString()).stream());
            });
  }

  private static Json instant(BigDecimal seconds) {
    long nanos = seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue();
    return Json.string(Instant.ofEpochSecond(seconds.longValue(), nanos).toString());
  }
}
