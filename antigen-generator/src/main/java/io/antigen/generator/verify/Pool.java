package io.antigen.generator.verify;

import io.antigen.processor.data.Request;
import io.antigen.processor.data.Resource;
import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The objects that one sequence made, which it uses again and at last removes. */
final class Pool {
  /**
   * Something to take away again.
   *
   * @param within the steps that made the objects that it stands under, and goes with
   */
  private record Debt(
      int step, String what, Optional<Call> delete, Optional<Call> read, Set<Integer> within) {}

  private final Wiring wiring;
  private final Map<Integer, Thing> things = new LinkedHashMap<>();
  private final Set<Integer> deleted = new HashSet<>();
  private final List<Debt> debts = new ArrayList<>();

  Pool(Wiring wiring) {
    this.wiring = wiring;
  }

  Optional<Thing> get(int step) {
    return Optional.ofNullable(things.get(step));
  }

  Optional<Json> value(Step.Reference reference) {
    return get(reference.step()).flatMap(thing -> thing.value(reference.source()));
  }

  boolean isAlive(Step.@Nullable Reference reference) {
    return reference != null && get(reference.step()).filter(this::isAlive).isPresent();
  }

  boolean isAlive(Thing thing) {
    return !deleted.contains(thing.step());
  }

  /** In the order of their making, the deleted ones too. */
  List<Thing> all() {
    return List.copyOf(things.values());
  }

  Optional<Call> reading(Thing thing) {
    return call(thing, Resource::read);
  }

  private Optional<Call> call(Thing thing, Function<Resource, Optional<Endpoint>> operation) {
    return wiring
        .resources
        .createdBy(thing.creator())
        .flatMap(operation)
        .flatMap(each -> thing.call(each, wiring));
  }

  void add(Thing thing) {
    things.put(thing.step(), thing);
    owe(thing);
  }

  /** Whether the same object was made before, as when a service accepts a duplicate. */
  boolean knows(Thing thing) {
    return call(thing, Resource::delete).filter(this::owes).isPresent();
  }

  /** Notes an object for removal alone. */
  void owe(Thing thing) {
    Optional<Call> delete = call(thing, Resource::delete);
    if (!knows(thing)) {
      String what =
          reading(thing)
              .or(() -> delete)
              .map(Call::target)
              .orElse("what " + Call.of(thing.sent()) + " made");
      debts.add(new Debt(thing.step(), what, delete, reading(thing), within(thing)));
    }
  }

  /** Notes an object that may be this run's, but that it cannot safely remove. */
  void disown(Thing thing, String why) {
    debts.add(
        new Debt(
            thing.step(),
            "what " + Call.of(thing.sent()) + " may have made (" + why + ")",
            Optional.empty(),
            Optional.empty(),
            within(thing)));
  }

  private Set<Integer> within(Thing thing) {
    Set<Integer> steps = new HashSet<>();
    thing.parents().stream()
        .filter(
            parent ->
                wiring.inPath(thing.creator()).anyMatch(need -> parent.sourceFor(need).isPresent()))
        .forEach(parent -> steps.add(parent.step()));
    return steps;
  }

  /** A PUT may create what it does not find. */
  void put(int step, Request request) {
    String target = Endpoint.pathOf(request.target());
    Call delete = new Call("DELETE", Call.get(target).target(), Map.of(), Optional.empty());
    if (wiring.route("DELETE", target).isPresent() && !owes(delete)) {
      Optional<Call> read = wiring.route("GET", target).map(unused -> Call.get(target));
      debts.add(new Debt(step, target, Optional.of(delete), read, Set.of()));
    }
  }

  private boolean owes(Call delete) {
    return debts.stream()
        .anyMatch(debt -> debt.delete.map(Call::target).equals(Optional.of(delete.target())));
  }

  /** The object that a step's path ends in. */
  Optional<Thing> subject(Step step) {
    return wiring
        .inPath(step.endpoint())
        .reduce((outer, inner) -> inner)
        .map(need -> step.references().get(need.slot()))
        .flatMap(reference -> get(reference.step()))
        .filter(thing -> wiring.isItemOf(thing.creator(), step.endpoint()));
  }

  /** Notes a DELETE that succeeded. Its id may be someone else's by the time of the clean-up. */
  void deleted(Step step, Call delete, Moment after) {
    subject(step).ifPresent(thing -> deleted.add(thing.step()));
    debts.removeIf(
        debt ->
            (deleted.contains(debt.step) || debt.delete.equals(Optional.of(delete)))
                && debt.read.filter(read -> after.answer(read).isSuccess()).isEmpty());
  }

  /** Removes all that is left, last first, and says what it could not. */
  List<String> clear(Client client) {
    Map<Debt, String> stuck = new LinkedHashMap<>();
    List<Debt> due = new ArrayList<>(debts);
    Collections.reverse(due);
    // An update can make an old object refer to a newer one, which then has to wait its turn.
    for (int before = Integer.MAX_VALUE; !due.isEmpty() && due.size() < before; ) {
      before = due.size();
      stuck.clear();
      due.forEach(debt -> remove(debt, client).ifPresent(why -> stuck.put(debt, why)));
      due = List.copyOf(stuck.keySet());
    }
    Set<Integer> left = new HashSet<>(due.stream().map(Debt::step).toList());
    debts.clear();
    return due.stream()
        .filter(debt -> debt.read.isPresent() || left.containsAll(debt.within))
        .map(debt -> debt.what + ": " + stuck.get(debt))
        .toList();
  }

  /** Why it is still there, if it is. */
  private static Optional<String> remove(Debt debt, Client client) {
    Optional<Answer> answer = debt.delete.map(client::send);
    Optional<Answer> read = debt.read.map(client::send);
    boolean isGone =
        read.map(Answer::isNotFound).orElse(false)
            || (read.filter(Answer::isSuccess).isEmpty()
                && answer.filter(told -> told.isSuccess() || told.isNotFound()).isPresent());
    return Optional.of(
            answer
                .map(
                    told ->
                        told.isSuccess()
                            ? "it can still be read after its DELETE"
                            : "DELETE got " + told)
                .orElse("no way to delete it is known"))
        .filter(unused -> !isGone);
  }
}
