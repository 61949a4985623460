package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.json.Json.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares values, and makes new ones that keep a value's type and form. */
public final class Values {
  private static final int MOST_NEIGHBOURS = 2_000;
  private static final List<String> ALPHABETS =
      List.of(
          "0123456789",
          "abcdef",
          "ABCDEF",
          "abcdefghijklmnopqrstuvwxyz",
          "ABCDEFGHIJKLMNOPQRSTUVWXYZ");

  private Values() {}

  /** Equality, with numbers as exact decimals and times as instants. */
  public static boolean same(Json left, Json right) {
    if (left.isContainer() || right.isContainer() || left.isNull() || right.isNull()) {
      return left.kind() == right.kind()
          && left.members().keySet().equals(right.members().keySet())
          && left.members().entrySet().stream()
              .allMatch(
                  member ->
                      same(
                          member.getValue(),
                          right.members().getOrDefault(member.getKey(), Json.NULL)))
          && left.items().size() == right.items().size()
          && IntStream.range(0, left.items().size())
              .allMatch(i -> same(left.items().get(i), right.items().get(i)));
    }
    return left.text().equals(right.text()) || Scale.compare(left, right).orElse(1) == 0;
  }

  /** Whether a value has all that was sent, whatever else its objects have. */
  public static boolean covers(Json whole, Json sent) {
    if (!sent.isContainer() || whole.kind() != sent.kind()) {
      return same(whole, sent);
    }
    return sent.members().entrySet().stream()
            .allMatch(
                member ->
                    covers(
                        whole.members().getOrDefault(member.getKey(), Json.NULL),
                        member.getValue()))
        && whole.items().size() == sent.items().size()
        && IntStream.range(0, sent.items().size())
            .allMatch(i -> covers(whole.items().get(i), sent.items().get(i)));
  }

  /** Writes {@code wanted} in the type and form of {@code model}, if they can hold it. */
  public static Optional<Json> inFormOf(Json model, Json wanted) {
    if (model.isNull() || (model.isContainer() && model.kind() == wanted.kind())) {
      return Optional.of(wanted);
    }
    if (Scale.compare(model, wanted).isPresent()) {
      return at(model, Scale.of(wanted).orElseThrow().position())
          .filter(value -> same(value, wanted));
    }
    if (model.kind() == Kind.STRING && !wanted.isContainer() && !wanted.isNull()) {
      return Optional.of(Json.string(wanted.text()));
    }
    return Json.tryParse(wanted.text()).filter(value -> value.kind() == model.kind());
  }

  /** A point of the model's dimension, in the model's type and form. */
  static Optional<Json> at(Json model, BigDecimal point) {
    return Scale.of(model)
        .map(scale -> scale.form().apply(point))
        .map(text -> model.kind() == Kind.STRING ? Json.string(text) : Json.parse(text));
  }

  /** A value, and if it is a number or a time, those one step to each side of it. */
  public static Stream<Json> around(Json value) {
    return Scale.of(value)
        .map(
            scale ->
                Stream.of(BigDecimal.ZERO, scale.step(), scale.step().negate())
                    .flatMap(step -> at(value, scale.position().add(step)).stream()))
        .orElseGet(() -> Stream.of(value));
  }

  /** Other values of the same type and form, nearest first. */
  static Stream<Json> neighbours(Json value) {
    Optional<Scale> scale = Scale.of(value);
    if (scale.isPresent()) {
      BigDecimal step = scale.get().step();
      // Upwards would turn the largest int or long into another type for a client.
      BigDecimal toward =
          value.text().matches("2147483647|9223372036854775807|9999-12-31.*")
              ? step.negate()
              : step;
      return Stream.iterate(scale.get().position().add(toward), toward::add)
          .limit(MOST_NEIGHBOURS)
          .flatMap(point -> at(value, point).stream());
    }
    return switch (value.kind()) {
      case BOOLEAN -> Stream.of(Json.parse(value.text().equals("true") ? "false" : "true"));
      case STRING -> respellings(value.text()).map(Json::string);
      case ARRAY, OBJECT -> withOneLeafChanged(value);
      case NUMBER, NULL -> Stream.empty();
    };
  }

  /** Changes one letter or digit within its alphabet, from the end, so that a UUID stays one. */
  private static Stream<String> respellings(String text) {
    Stream<String> changed =
        IntStream.iterate(text.length() - 1, at -> at >= 0, at -> at - 1)
            .boxed()
            .flatMap(at -> respellings(text, at));
    return Stream.concat(changed, Stream.of(text + "x", text + "y"));
  }

  private static Stream<String> respellings(String text, int at) {
    char old = text.charAt(at);
    String alphabet =
        ALPHABETS.stream().filter(letters -> letters.indexOf(old) >= 0).findFirst().orElse("");
    return IntStream.range(1, alphabet.length())
        .mapToObj(shift -> alphabet.charAt((alphabet.indexOf(old) + shift) % alphabet.length()))
        .map(letter -> text.substring(0, at) + letter + text.substring(at + 1));
  }

  private static Stream<Json> withOneLeafChanged(Json container) {
    Json copy = Json.parse(container.toString());
    List<FieldPath> leaves = new ArrayList<>();
    copy.walk(
        (path, value) -> {
          if (!value.isContainer()) {
            leaves.add(path);
          }
        });
    return leaves.stream()
        .flatMap(
            path -> neighbours(path.valueIn(copy)).limit(1).map(other -> new Edit(path, other)))
        .flatMap(edit -> Edit.applyAll(copy, List.of(edit)).stream());
  }
}
