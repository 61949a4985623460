package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.data.Resource;
import io.antigen.processor.source.Endpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The sequences of a run. Each starts with nothing, and all that it made is removed after it. */
record Plans(Wiring wiring, List<Endpoint> endpoints) {
  private static final int WALKS = 2;
  private static final int WALK_LENGTH = 30;
  private static final int LONGEST_FILL = 17;
  private static final int SHORT_FILL = 6;
  private static final int ANCHORS = 4;
  private static final int FEW = 2;
  private static final int LOOKS = 3;
  private static final int OBJECTS_IN_ORDER = 4;

  /** One round of the default plan. Every operation has its turn before any has a second. */
  List<Consumer<Moves>> round(int round) {
    List<Consumer<Moves>> plans = new ArrayList<>();
    List<Endpoint> writesFirst =
        endpoints.stream()
            .sorted(Comparator.comparing(Role::of).thenComparing(Plans::depth))
            .toList();
    writesFirst.forEach(endpoint -> plans.add(moves -> focus(moves, endpoint)));
    for (Endpoint endpoint : writesFirst) {
      if (Wiring.writes(endpoint) && !endpoint.method().equals("DELETE")) {
        wiring.needs(endpoint).stream()
            .filter(need -> Wiring.creators(need).findAny().isPresent())
            .forEach(need -> plans.addAll(aboutReference(endpoint, need, round)));
      }
    }
    plans.addAll(Collections.nCopies(WALKS, this::walk));
    return plans;
  }

  private List<Consumer<Moves>> aboutReference(Endpoint endpoint, Need need, int round) {
    List<Consumer<Moves>> plans = new ArrayList<>();
    boolean isLimited = wiring.hasContracts(endpoint) || !wiring.contracts.invariants().isEmpty();
    if (isLimited && (Role.of(endpoint) == Role.CONSTRUCTOR || wiring.needs(endpoint).size() > 1)) {
      plans.add(moves -> fill(moves, endpoint, need, round == 0 ? LONGEST_FILL : SHORT_FILL));
    }
    if (need.required() || round == 0) {
      plans.add(moves -> undermine(moves, endpoint, need, Optional.empty()));
    }
    // A loan that has been returned no longer protects its book, but it still refers to it.
    endpoints.stream()
        .filter(next -> isLimited && Wiring.writes(next) && !next.method().equals("DELETE"))
        .filter(
            next ->
                wiring
                    .inPath(next)
                    .flatMap(Wiring::creators)
                    .anyMatch(by -> by.producer().equals(endpoint)))
        .forEach(next -> plans.add(moves -> undermine(moves, endpoint, need, Optional.of(next))));
    return plans;
  }

  private static int depth(Endpoint endpoint) {
    return endpoint.path().split("/", -1).length;
  }

  /** One operation among siblings: with each precondition false, with all true, and once more. */
  private void focus(Moves moves, Endpoint endpoint) {
    if (Wiring.writes(endpoint)) {
      moves.prepare(endpoint, List.of());
    }
    List<Thing> about = new ArrayList<>(moves.prepare(endpoint, List.of()));
    if (endpoint.method().equals("DELETE")) {
      // A wrong delete takes the first, the last or the next one.
      moves.prepare(endpoint, about.stream().skip(1).limit(1).toList());
    }
    moves.refusals(endpoint, about);
    moves.succeed(endpoint, about).flatMap(Outcome::made).ifPresent(made -> about.add(0, made));
    if (Wiring.writes(endpoint)) {
      look(moves, about);
      moves.refusals(endpoint, about);
      moves.allowed(endpoint, about);
    }
  }

  private void look(Moves moves, List<Thing> about) {
    List<Endpoint> observers =
        new ArrayList<>(
            Stream.concat(moves.on(about), listings(about))
                .filter(each -> !Wiring.writes(each))
                .toList());
    Collections.shuffle(observers, moves.random());
    observers.stream().limit(LOOKS).forEach(observer -> moves.regardless(observer, about));
  }

  private Stream<Endpoint> listings(List<Thing> things) {
    return things.stream()
        .flatMap(thing -> wiring.resources.createdBy(thing.creator()).stream())
        .flatMap(resource -> resource.list().stream())
        .distinct();
  }

  private Optional<Thing> anchor(Moves moves, Endpoint endpoint, Need need) {
    return moves.prepare(endpoint, List.of()).stream()
        .filter(thing -> thing.sourceFor(need).isPresent())
        .findFirst();
  }

  /**
   * Repeats an operation on one object until it is full, goes one further, then changes it. One
   * that is full at once hides every other reason to refuse, so another is tried after it.
   */
  private void fill(Moves moves, Endpoint endpoint, Need need, int longest) {
    int count = 0;
    for (int attempt = 0; attempt < ANCHORS && count < FEW; attempt++) {
      List<Thing> anchor = anchor(moves, endpoint, need).stream().toList();
      List<Thing> made = new ArrayList<>();
      for (count = 0; count < longest && !anchor.isEmpty(); count++) {
        List<Thing> about = moves.prepare(endpoint, anchor);
        Optional<Outcome> outcome = moves.preferablyAllowed(endpoint, about);
        outcome.flatMap(Outcome::made).ifPresent(made::add);
        boolean isFull = outcome.filter(each -> each.answer().isSuccess()).isEmpty();
        if (isFull || count == 0) {
          moves.refusals(endpoint, about);
        }
        if (isFull) {
          break;
        }
      }
      made.stream().findFirst().ifPresent(first -> replace(moves, first, anchor));
      look(moves, anchor);
      disturb(moves, endpoint, anchor, anchor);
    }
  }

  /** Deletes one of many, and makes another in the room that this leaves. */
  private void replace(Moves moves, Thing thing, List<Thing> anchor) {
    wiring
        .resources
        .createdBy(thing.creator())
        .flatMap(Resource::delete)
        .filter(endpoints::contains)
        .flatMap(delete -> moves.allowed(delete, thing.lineage().toList()))
        .ifPresent(deleted -> moves.make(thing.creator(), anchor));
  }

  /** Makes something refer to an object, and move on, then changes and deletes that object. */
  private void undermine(Moves moves, Endpoint endpoint, Need need, Optional<Endpoint> next) {
    List<Thing> about = new ArrayList<>(moves.prepare(endpoint, List.of()));
    List<Thing> target =
        about.stream().filter(thing -> thing.sourceFor(need).isPresent()).limit(1).toList();
    moves.succeed(endpoint, about).flatMap(Outcome::made).ifPresent(made -> about.add(0, made));
    next.ifPresent(then -> moves.succeed(then, moves.prepare(then, about)));
    disturb(
        moves,
        endpoint,
        Stream.concat(target.stream(), about.stream()).distinct().toList(),
        target);
    look(moves, about);
  }

  /** Tries each other write on an object, both ways, with its own deletion last. */
  private void disturb(Moves moves, Endpoint except, List<Thing> about, List<Thing> target) {
    List<Endpoint> writes =
        new ArrayList<>(
            moves.on(target).filter(each -> Wiring.writes(each) && !each.equals(except)).toList());
    Collections.shuffle(writes, moves.random());
    writes.sort(Comparator.comparing(each -> each.method().equals("DELETE")));
    for (Endpoint write : writes) {
      boolean isOwn = target.stream().anyMatch(thing -> wiring.isItemOf(thing.creator(), write));
      // Undoing the reference would leave the deletion nothing to go wrong with.
      if (isOwn || (wiring.hasContracts(write) && !write.method().equals("DELETE"))) {
        if (wiring.hasContracts(write)) {
          moves.refusals(write, about);
        }
        moves.preferablyAllowed(write, about);
      }
    }
  }

  /** Any operations, on a few objects that soon have a history. */
  private void walk(Moves moves) {
    Pool pool = moves.search().sequence().pool;
    List<Endpoint> weighted =
        Stream.concat(
                endpoints.stream(),
                endpoints.stream().filter(each -> each.method().matches("POST|PUT|PATCH")))
            .toList();
    for (int step = 0; step < WALK_LENGTH; step++) {
      Endpoint endpoint = weighted.get(moves.random().nextInt(weighted.size()));
      List<Thing> living = new ArrayList<>(pool.all().stream().filter(pool::isAlive).toList());
      Collections.shuffle(living, moves.random());
      List<Thing> about = moves.prepare(endpoint, living);
      int count = Math.max(1, wiring.requires(endpoint).size());
      if (moves.random().nextInt(4) == 0) {
        moves.refusal(endpoint, moves.random().nextInt(count), about);
      } else if (moves.allowed(endpoint, List.of()).isEmpty()) {
        moves.regardless(endpoint, about);
      }
    }
  }

  /** Each kind of operation in its turn, on whatever the earlier ones have left. */
  void inOrder(Moves moves, Order order) {
    List<Endpoint> calls = new ArrayList<>();
    for (Endpoint endpoint : endpoints) {
      int times = Role.of(endpoint) == Role.CONSTRUCTOR ? OBJECTS_IN_ORDER : 2;
      calls.addAll(Collections.nCopies(times, endpoint));
    }
    Collections.shuffle(calls, moves.random());
    if (order != Order.RANDOM) {
      // Within a kind, parents are made before their children and deleted after them.
      calls.sort(
          Comparator.<Endpoint, Integer>comparing(
                  each -> order.name().indexOf(Role.of(each).name().charAt(0)))
              .thenComparing(each -> each.method().equals("DELETE"))
              .thenComparing(
                  each -> wiring.needs(each).size() * (each.method().equals("DELETE") ? -1 : 1)));
    }
    for (Endpoint endpoint : calls) {
      moves.preferablyAllowed(endpoint, List.of());
      if (Wiring.writes(endpoint)) {
        moves.refusals(endpoint, List.of());
      }
    }
  }
}
