package io.antigen.runtime.rule;

import io.antigen.runtime.json.Edit;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Judgement.Answer;
import io.antigen.runtime.rule.Reading.Aspect;
import io.antigen.runtime.rule.Reading.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a fault of a formula that was written in APOSTL into one of the responses that it reads. */
record Forgery(Fault fault, World world, Reply victim) {
  /** These have no body, so a client would drop the one that the response had. */
  private static final Set<Integer> BODILESS = Set.of(204, 205, 304);

  private static final int MOST_ELEMENTS_ADDED = 1_000;

  /** One value that keeps the fault's clause, and what it was compared with. */
  private record Spot(Json value, Place place, List<Json> operands) {}

  /** There is a result only if the world did not break the formula, and with the lie it does. */
  Optional<Fault.Applied> make() {
    Judgement honest = fault.formula().judge(world);
    List<Spot> spots = honest.witnesses().stream().flatMap(this::spots).toList();
    if (honest.answer() == Answer.FALSE || spots.isEmpty()) {
      return Optional.empty();
    }
    List<Spot> picked = fault.target().pick(spots, spot -> true);
    if (picked.isEmpty()) {
      return Optional.empty();
    }
    Stream<Fault.Applied> lies;
    if (picked.get(0).place.aspect() == Aspect.STATUS) {
      lies = otherStatus(picked.get(0)).stream();
    } else {
      // One edit is enough for one value. Among several, each gets its first.
      Stream<List<Edit>> choices =
          picked.size() == 1
              ? edits(picked.get(0)).map(List::of)
              : Stream.of(picked.stream().flatMap(spot -> edits(spot).limit(1)).toList());
      lies = choices.flatMap(edits -> applied(edits).stream());
    }
    return lies.filter(this::breaks).findFirst();
  }

  private boolean breaks(Fault.Applied lie) {
    Reply told = new Reply(lie.status().orElse(victim.status()), lie.after());
    return fault.formula().judge(world.replacing(victim, told)).answer() == Answer.FALSE;
  }

  private Stream<Spot> spots(Judgement.Witness witness) {
    Clause clause = fault.clause();
    if (!witness.clause().supports(clause) || witness.selects()) {
      return Stream.empty();
    }
    List<Json> operands =
        clause.operands().stream()
            .flatMap(operand -> witness.context().read(operand).stream())
            .map(Reading::value)
            .toList();
    return witness.context().read(clause.field().subject()).stream()
        .flatMap(
            subject ->
                subject.place().stream()
                    .filter(place -> place.reply().equals(victim))
                    .map(place -> new Spot(subject.value(), place, operands)));
  }

  private Optional<Fault.Applied> applied(List<Edit> edits) {
    return Edit.applyAll(victim.body(), edits)
        .filter(after -> !victim.body().isNull())
        .map(after -> new Fault.Applied(victim.body(), after, edits));
  }

  private Stream<Edit> edits(Spot spot) {
    FieldPath path = spot.place.path();
    if (spot.place.aspect() == Aspect.LENGTH) {
      return resized(spot).map(array -> new Edit(path, array)).stream();
    }
    if (fault.clause().operator() == Operator.EQUALS && spot.value.isContainer()) {
      // One leaf of those that were compared, so that the rest of the container keeps its bytes.
      List<Edit> edits = new ArrayList<>();
      spot.operands
          .get(0)
          .walk(
              (within, expected) -> {
                List<FieldPath.Step> steps = new ArrayList<>(path.steps());
                steps.addAll(within.steps());
                within
                    .find(spot.value)
                    .filter(leaf -> !leaf.isContainer())
                    .flatMap(leaf -> Values.neighbours(leaf).findFirst())
                    .ifPresent(other -> edits.add(new Edit(new FieldPath(steps), other)));
              });
      // A client may need an id to go on, and fail for that reason alone.
      return Stream.concat(edits.stream().filter(edit -> !isId(edit)), edits.stream());
    }
    return lie(spot, fault.clause().field().candidates()).stream();
  }

  private static boolean isId(Edit edit) {
    return edit.path().name().matches("id|.*(Id|_id|ID)");
  }

  private Optional<Edit> lie(Spot spot, List<Json> candidates) {
    Field field = fault.clause().field();
    return new Lies(
            new Field(field.path(), field.type(), candidates),
            fault.clause().operator(),
            spot.value,
            spot.operands)
        .edits(spot.place.path(), fault.variant()).stream().findFirst();
  }

  private Optional<Integer> number(Spot spot, List<Integer> candidates) {
    return lie(spot, candidates.stream().map(Json::number).toList())
        .map(Edit::value)
        .filter(value -> value.text().matches("\\d{1,9}"))
        .map(value -> Integer.parseInt(value.text()));
  }

  /** The most plausible other length is the one from before the request. */
  private Optional<Json> resized(Spot spot) {
    Json array = spot.place.path().valueIn(victim.body());
    Json earlier = earlier(spot).map(spot.place.path()::valueIn).orElse(array);
    int length = array.items().size();
    Set<String> unchanged = array.items().stream().map(Json::toString).collect(Collectors.toSet());
    List<Json> spares =
        Stream.of(
                earlier.items().stream()
                    .filter(old -> !unchanged.contains(old.toString()))
                    .filter(
                        old -> array.items().stream().noneMatch(kept -> Values.same(old, kept))),
                array.items().stream())
            .flatMap(elements -> elements)
            .toList();
    return number(spot, List.of(earlier.items().size(), Math.abs(length - 1)))
        .filter(wanted -> wanted <= length + (spares.isEmpty() ? 0 : MOST_ELEMENTS_ADDED))
        .map(wanted -> array.resized(wanted, spares));
  }

  private Optional<Json> earlier(Spot spot) {
    return spot.place
        .address()
        .flatMap(world.before()::get)
        .filter(Reply::isSuccess)
        .map(Reply::body);
  }

  /**
   * The operation's own response stays a success, or its postconditions would not apply. A later
   * GET finds what should be gone, or misses what should be there, with a body to match.
   */
  private Optional<Fault.Applied> otherStatus(Spot spot) {
    boolean isOwn = spot.place.address().isEmpty();
    List<Integer> plausible = isOwn ? List.of(200, 201) : List.of(victim.isSuccess() ? 404 : 200);
    return number(spot, plausible)
        .filter(status -> status / 100 == 2 || (!isOwn && (status / 100 == 4 || status / 100 == 5)))
        .filter(status -> !BODILESS.contains(status))
        .map(
            status ->
                new Fault.Applied(
                    victim.body(), bodyFor(status, spot), List.of(), OptionalInt.of(status)));
  }

  private Json bodyFor(int status, Spot spot) {
    if (victim.isSuccess() == (status / 100 == 2)) {
      return victim.body();
    }
    if (victim.isSuccess()) {
      return Json.parse("{}");
    }
    return earlier(spot)
        .or(() -> fault.clause().field().candidates().stream().findFirst())
        .orElse(victim.body());
  }
}
