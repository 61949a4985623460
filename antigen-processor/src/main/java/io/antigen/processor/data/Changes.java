package io.antigen.processor.data;

import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Operand;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bodies that differ from a given one in a single field of a clause. */
record Changes(Schema schema, Json body) {
  /**
   * The changes that may alter what a clause says of the body, those that the schema allows first.
   *
   * @param neighbours clauses whose operands are worth trying too
   */
  List<Supplier<Optional<Json>>> around(Clause clause, List<Clause> neighbours) {
    List<Supplier<Optional<Json>>> allowed = new ArrayList<>();
    List<Supplier<Optional<Json>>> others = new ArrayList<>();
    for (FieldPath path : clause.paths()) {
      List<FieldPath> places = places(path);
      if (places.isEmpty()) {
        continue;
      }
      Schema field = schema.at(path);
      List<Json> anchors =
          Stream.concat(
                  Stream.of(clause),
                  neighbours.stream().filter(other -> other.paths().contains(path)))
              .distinct()
              .flatMap(other -> anchors(other, path))
              .toList();
      Set<String> tried = new HashSet<>();
      candidates(field, places.get(0).valueIn(body), anchors)
          .filter(value -> tried.add(value.toString()))
          .forEach(
              value ->
                  (field.shapes().stream().anyMatch(shape -> shape.allows(value))
                          ? allowed
                          : others)
                      .add(() -> set(places, value)));
    }
    allowed.addAll(others);
    return allowed;
  }

  private static Stream<Json> candidates(Schema field, Json current, List<Json> anchors) {
    Json model = current.isNull() ? Sample.of(field) : current;
    return Stream.of(
            field.values().stream(),
            anchors.stream().flatMap(anchor -> Nearby.inFormOf(model, anchor)),
            Stream.of(model),
            field.shapes().stream()
                .filter(shape -> shape.allows(model) && !model.isContainer())
                .limit(1)
                .map(shape -> Scalars.of(shape, Json.NULL, 2)),
            anchors.stream().flatMap(anchor -> Nearby.inFormOf(anchor, anchor)),
            Nearby.witnesses(anchors),
            Stream.of("[\"text\"]", "{\"key\":\"text\"}").map(Json::parse))
        .flatMap(Function.identity());
  }

  /** The values that a clause compares a path with. */
  private Stream<Json> anchors(Clause clause, FieldPath path) {
    Stream<Json> fields =
        clause.paths().stream()
            .filter(other -> !other.equals(path))
            .flatMap(other -> places(other).stream())
            .map(place -> place.valueIn(body));
    Stream<Json> literals =
        clause.operands().stream()
            .filter(Operand.Literal.class::isInstance)
            .map(operand -> ((Operand.Literal) operand).value());
    return Stream.concat(literals, fields).filter(value -> !value.isNull());
  }

  /** The path with each element of the body in place of each wildcard. */
  private List<FieldPath> places(FieldPath path) {
    Stream<FieldPath> places = Stream.of(FieldPath.ROOT);
    for (FieldPath.Step step : path.steps()) {
      places =
          step instanceof FieldPath.Each
              ? places.flatMap(
                  array ->
                      IntStream.range(0, array.valueIn(body).items().size()).mapToObj(array::index))
              : places.map(parent -> parent.plus(step));
    }
    return places.toList();
  }

  private Optional<Json> set(List<FieldPath> places, Json value) {
    return Edit.applyAll(body, places.stream().map(place -> new Edit(place, value)).toList());
  }
}
