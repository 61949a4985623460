package io.antigen.generator.verify;

import io.antigen.processor.data.Draw;
import io.antigen.processor.data.Draw.Style;
import io.antigen.processor.data.Need;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Makes one step of an operation out of drawn values and the pool's objects. */
final class Chooser {
  private final Wiring wiring;
  private final Random random;
  private final boolean isPlainSpec;
  private final Map<Endpoint, Set<String>> keys = new HashMap<>();
  private int steps;

  Chooser(Wiring wiring, Random random) {
    this.wiring = wiring;
    this.random = random;
    isPlainSpec =
        wiring.contracts.invariants().isEmpty()
            && wiring.spec.endpoints().stream().noneMatch(wiring::hasContracts);
  }

  /**
   * A step that names living objects that belong together, the wanted ones first.
   *
   * @param isOdd whether one id is instead made up, deleted, taken already, or from elsewhere
   */
  Step step(Sequence sequence, Endpoint endpoint, List<Thing> wanted, boolean isOdd) {
    Pool pool = sequence.pool;
    Request drawn = draw(endpoint);
    List<Need> needs = new ArrayList<>(wiring.needs(endpoint));
    Collections.reverse(needs);
    Optional<Need> ownKey =
        wiring
            .ownKey(endpoint)
            .filter(key -> needs.stream().noneMatch(need -> need.slot().equals(key.slot())));
    Optional<Need> odd =
        isOdd ? any(Stream.concat(needs.stream(), ownKey.stream())) : Optional.empty();
    Map<Slot, Step.Reference> references = new LinkedHashMap<>();
    List<Thing> preferred = new ArrayList<>(wanted);
    List<Thing> used = new ArrayList<>();
    for (Need need :
        Stream.concat(needs.stream(), odd.filter(one -> !needs.contains(one)).stream()).toList()) {
      boolean isOddOne = odd.equals(Optional.of(need));
      Optional<Thing> thing =
          isOddOne ? oddThing(need, pool) : fitting(need, preferred, used, pool);
      if (!need.required() && !isOddOne && (thing.isEmpty() || !sendsOptional(endpoint, need))) {
        drawn = without(drawn, need.slot());
      } else if (thing.isPresent()) {
        references.put(
            need.slot(),
            new Step.Reference(thing.get().step(), thing.get().sourceFor(need).orElseThrow()));
        preferred.addAll(0, thing.get().lineage().toList());
        used.add(thing.get());
      } else if (!isOddOne && Wiring.creators(need).findAny().isEmpty()) {
        drawn = borrowing(drawn, need, sequence.moment());
      } else if (need.slot().path().hasWildcard()) {
        drawn = without(drawn, need.slot());
      }
    }
    return new Step(++steps, drawn, references);
  }

  private Request draw(Endpoint endpoint) {
    int luck = random.nextInt(6);
    // Contracts are written for whole objects, and would be false of the fields left out.
    Style style =
        luck == 0 && isPlainSpec ? Style.MINIMAL : luck < 2 ? Style.TYPICAL : Style.VARIED;
    Draw draw = new Draw(random, style, keys.computeIfAbsent(endpoint, this::keysOf));
    Request request = draw.request(endpoint);
    for (Parameter parameter : endpoint.parameters()) {
      boolean isNamed =
          Stream.concat(endpoint.requires().stream(), endpoint.ensures().stream())
              .anyMatch(
                  contract ->
                      contract.text().contains("query_param")
                          && contract.text().contains(parameter.name()));
      if (parameter.in() == In.QUERY && !parameter.required() && isNamed) {
        request = request.with(Slot.of(parameter), draw.value(parameter));
      }
    }
    return request;
  }

  /** The names of the fields whose values should be those of no object. */
  private Set<String> keysOf(Endpoint endpoint) {
    Set<String> names = new HashSet<>(wiring.resources.keys());
    if (Wiring.writes(endpoint)) {
      names.addAll(new Pointers(wiring, endpoint).suspected());
    }
    return names;
  }

  private Optional<Thing> fitting(Need need, List<Thing> preferred, List<Thing> used, Pool pool) {
    return need.sources().stream()
        .flatMap(
            source ->
                preferred.stream()
                    .filter(thing -> thing.sourceFor(need).equals(Optional.of(source)))
                    .filter(thing -> pool.isAlive(thing) && !used.contains(thing)))
        .findFirst()
        .or(
            () ->
                need.sources().stream()
                    .flatMap(
                        source ->
                            any(
                                pool.all().stream()
                                    .filter(
                                        thing -> thing.sourceFor(need).equals(Optional.of(source)))
                                    .filter(thing -> pool.isAlive(thing) && !used.contains(thing)))
                                .stream())
                    .findFirst());
  }

  private Optional<Thing> oddThing(Need need, Pool pool) {
    return random.nextInt(3) == 0
        ? Optional.empty()
        : any(pool.all().stream().filter(thing -> thing.sourceFor(need).isPresent()));
  }

  /** A server keeps the lists within an object itself, so a contract would not see them echoed. */
  private boolean sendsOptional(Endpoint endpoint, Need need) {
    return !(need.slot().path().hasWildcard() && wiring.hasContracts(endpoint))
        && random.nextInt(3) > 0;
  }

  /** Without the innermost optional field on the way to a slot, or else with its array empty. */
  private static Request without(Request request, Slot slot) {
    FieldPath path = slot.path();
    for (int depth = path.steps().size(); depth > 0 && slot.in() == In.BODY; depth--) {
      Slot parent = Slot.body(path.prefix(depth - 1));
      if (path.steps().get(depth - 1) instanceof FieldPath.Key key) {
        if (!parent.schema(request.endpoint()).first().required().contains(key.name())) {
          return request.without(Slot.body(path.prefix(depth)));
        }
      } else if (!parent.path().endsInKey() || isRequired(parent, request.endpoint())) {
        return request.without(Slot.body(path.prefix(depth)));
      }
    }
    return request.without(slot);
  }

  private static boolean isRequired(Slot field, Endpoint endpoint) {
    FieldPath path = field.path();
    return Slot.body(path.prefix(path.steps().size() - 1))
        .schema(endpoint)
        .first()
        .required()
        .contains(path.name());
  }

  /** What the API cannot create, such as a country, is looked up. */
  private static Request borrowing(Request request, Need need, Moment moment) {
    return need.sources().stream()
        .filter(source -> !source.producer().path().contains("{"))
        .flatMap(
            source -> {
              Request list = new Request(source.producer(), Map.of(), Json.NULL);
              Answer answer = moment.answer(Call.of(list));
              return source.find(list, answer.body(), answer.headers()).stream();
            })
        .findFirst()
        .map(id -> request.with(need.slot(), id))
        .orElse(request);
  }

  <T> Optional<T> any(Stream<T> choices) {
    List<T> all = choices.toList();
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(random.nextInt(all.size())));
  }
}
