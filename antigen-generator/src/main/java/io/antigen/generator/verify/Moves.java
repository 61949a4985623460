package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.source.Endpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What a plan can do in one sequence.
 *
 * @param endpoints those that may be called
 */
record Moves(Wiring wiring, List<Endpoint> endpoints, Search search, Random random, Player play) {
  /** Checks a step, unless it is not to be sent. */
  interface Player {
    Optional<Outcome> apply(Step step);
  }

  private static final int DEEPEST = 5;
  private static final int TRIES = 3;
  private static final int MOST_DETOURS = 6;

  /** Calls an operation with its preconditions true, if they can be as things stand. */
  Optional<Outcome> allowed(Endpoint endpoint, List<Thing> about) {
    return search.allowed(endpoint, about).flatMap(play::apply);
  }

  /** Calls an operation on some objects, whatever its preconditions say. */
  Optional<Outcome> regardless(Endpoint endpoint, List<Thing> about) {
    return play.apply(search.chooser().step(search.sequence(), endpoint, about, false));
  }

  /** Calls an operation with its preconditions true if they can be, and otherwise anyway. */
  Optional<Outcome> preferablyAllowed(Endpoint endpoint, List<Thing> about) {
    return allowed(endpoint, about).or(() -> regardless(endpoint, about));
  }

  /** Calls an operation with each precondition false, or if it has none with an odd id. */
  void refusals(Endpoint endpoint, List<Thing> about) {
    int count = wiring.requires(endpoint).size();
    for (int precondition = 0; precondition < count; precondition++) {
      refusal(endpoint, precondition, about);
    }
    if (count == 0 && !wiring.needs(endpoint).isEmpty()) {
      refusal(endpoint, 0, about);
    }
  }

  void refusal(Endpoint endpoint, int precondition, List<Thing> about) {
    if (wiring.requires(endpoint).isEmpty()) {
      play.apply(search.chooser().step(search.sequence(), endpoint, about, true));
    } else {
      search.refusable(endpoint, precondition, about).ifPresent(play::apply);
    }
  }

  /** Makes a new object for each one that an operation names, unless it is among those given. */
  List<Thing> prepare(Endpoint endpoint, List<Thing> given) {
    return prepare(endpoint, given, 0);
  }

  private List<Thing> prepare(Endpoint endpoint, List<Thing> given, int depth) {
    List<Thing> things = new ArrayList<>(given);
    List<Thing> used = new ArrayList<>();
    List<Need> needs = new ArrayList<>(wiring.needs(endpoint));
    Collections.reverse(needs);
    for (Need need : needs) {
      Optional<Thing> thing =
          things.stream()
              .filter(each -> !used.contains(each) && each.sourceFor(need).isPresent())
              .findFirst();
      if (thing.isEmpty() && depth < DEEPEST && (need.required() || random.nextBoolean())) {
        thing =
            Wiring.creators(need)
                .map(Need.Source::producer)
                .filter(creator -> endpoints.contains(creator) && !creator.equals(endpoint))
                .limit(2)
                .map(creator -> make(creator, things, depth + 1))
                .flatMap(Optional::stream)
                .findFirst();
        thing.ifPresent(made -> things.addAll(0, made.lineage().toList()));
      }
      thing.ifPresent(used::add);
    }
    return things;
  }

  /** Makes an object, and first all that it stands on. */
  Optional<Thing> make(Endpoint creator, List<Thing> given) {
    return make(creator, given, 0);
  }

  private Optional<Thing> make(Endpoint creator, List<Thing> given, int depth) {
    return succeed(creator, prepare(creator, given, depth), depth).flatMap(Outcome::made);
  }

  /** Tries until an operation succeeds, with other calls on its objects if it needs them first. */
  Optional<Outcome> succeed(Endpoint endpoint, List<Thing> about) {
    return succeed(endpoint, about, 0);
  }

  private Optional<Outcome> succeed(Endpoint endpoint, List<Thing> about, int depth) {
    int tries = 0;
    for (int detours = 0; tries < TRIES && detours < MOST_DETOURS; ) {
      Optional<Outcome> outcome = allowed(endpoint, about);
      if (outcome.filter(each -> each.answer().isSuccess()).isPresent()) {
        return outcome;
      } else if (outcome.isPresent()) {
        tries++;
      } else {
        detours++;
        Stream<Endpoint> others =
            on(about)
                .filter(
                    other ->
                        Wiring.writes(other)
                            && !other.equals(endpoint)
                            && !other.method().equals("DELETE"));
        search
            .chooser()
            .any(others)
            .ifPresent(
                other -> allowed(other, prepare(other, about, Math.max(depth + 1, DEEPEST - 1))));
      }
    }
    return Optional.empty();
  }

  /** The operations that can name one of these objects. */
  Stream<Endpoint> on(List<Thing> things) {
    return endpoints.stream()
        .filter(
            endpoint ->
                wiring.needs(endpoint).stream()
                    .anyMatch(
                        need ->
                            things.stream().anyMatch(thing -> thing.sourceFor(need).isPresent())));
  }
}
