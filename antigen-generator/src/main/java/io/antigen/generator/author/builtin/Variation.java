package io.antigen.generator.author.builtin;

import com.palantir.javapoet.CodeBlock;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Limits;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Shape;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Field.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Another valid body. Each brings out responses that the usual one may not.
 *
 * @param changes a value for each place, or none if it is left out
 * @param isChoice whether it takes another value of an enum or a boolean
 */
record Variation(String description, Map<FieldPath, Optional<Json>> changes, boolean isChoice) {
  private static final int MOST = 10;

  CodeBlock applyTo(CodeBlock body) {
    CodeBlock changed = body;
    for (Map.Entry<FieldPath, Optional<Json>> change : changes.entrySet()) {
      CodeBlock at = Literals.call("at", Literals.steps(change.getKey()));
      changed =
          change.getValue().isPresent()
              ? CodeBlock.of("with($L, $L, $L)", changed, at, Literals.of(change.getValue().get()))
              : CodeBlock.of("without($L, $L)", changed, at);
    }
    return changed;
  }

  /** Only the required fields, then other enum values and booleans, then each inclusive bound. */
  static List<Variation> of(Recipe recipe, Set<String> keys) {
    Json body = recipe.sample().body();
    List<Variation> found = new ArrayList<>();
    Shape whole = Slot.body(FieldPath.ROOT).schema(recipe.endpoint()).first();
    Map<FieldPath, Optional<Json>> optional = new LinkedHashMap<>();
    body.members().keySet().stream()
        .filter(name -> !whole.required().contains(name))
        .map(FieldPath.ROOT::key)
        .filter(path -> !recipe.filled().contains(path) && !keys.contains(path.name()))
        .forEach(path -> optional.put(path, Optional.empty()));
    if (!optional.isEmpty() && !whole.required().isEmpty()) {
      found.add(new Variation("only the required fields", optional, true));
    }
    body.walk(
        (path, value) -> {
          // An id at its bound, such as 1, could be another object's.
          boolean isKey = keys.contains(path.name()) || Nouns.isDistinctive(path.name());
          if (path.endsInKey()
              && isFree(recipe, path)
              && !(isKey && value.kind() == Json.Kind.NUMBER)) {
            found.addAll(at(path, Slot.body(path).schema(recipe.endpoint()).first(), value));
          }
        });
    return found.stream().sorted(Comparator.comparing(it -> !it.isChoice)).limit(MOST).toList();
  }

  /** Whether a place can change alone: no other call fills it, and it picks no alternative. */
  static boolean isFree(Recipe recipe, FieldPath path) {
    return !path.steps().isEmpty()
        && path.steps().stream()
            .noneMatch(step -> step instanceof FieldPath.Index index && index.position() > 0)
        && IntStream.rangeClosed(0, path.steps().size())
            .mapToObj(path::prefix)
            .allMatch(
                prefix -> {
                  Schema schema = Slot.body(prefix).schema(recipe.endpoint());
                  return !recipe.filled().contains(prefix) && schema.shapes().size() == 1;
                });
  }

  private static List<Variation> at(FieldPath path, Shape shape, Json usual) {
    boolean isChoice = !shape.values().isEmpty() || shape.type() == Type.BOOLEAN;
    Stream<Json> others =
        !shape.values().isEmpty()
            ? shape.values().stream()
            : isChoice
                ? Stream.of("true", "false").map(Json::parse)
                : shape.limits().bounds().stream().map(Limits.Bound::value);
    return others
        .filter(value -> shape.allows(value) && !value.text().equals(usual.text()))
        .map(
            value ->
                new Variation(
                    path.name() + " " + value.text(), Map.of(path, Optional.of(value)), isChoice))
        .toList();
  }
}
