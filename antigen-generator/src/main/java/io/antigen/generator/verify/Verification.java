package io.antigen.generator.verify;

import io.antigen.generator.service.Service;
import io.antigen.processor.check.Contracts;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Spec;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** One run against one service. */
public final class Verification {
  /** How many objects that nothing can delete are made, where no contract asks for more. */
  private static final int MOST_UNDELETABLE = 2;

  /** Ends a sequence at a failure that is new. */
  private static final class Failed extends RuntimeException {
    Failed() {
      super(null, null, false, false);
    }
  }

  private final Wiring wiring;
  private final Client client;
  private final Schemas schemas;
  private final Ledger ledger;
  private final long seed;
  private final Random random;
  private final Chooser chooser;
  private final List<Endpoint> callable;

  public Verification(Spec spec, Contracts contracts, Service service, Bounds bounds, long seed) {
    this.seed = seed;
    wiring = new Wiring(spec, contracts);
    client = new Client(service, bounds);
    schemas = new Schemas();
    ledger = new Ledger(wiring, service, client.redactor);
    random = new Random(seed);
    chooser = new Chooser(wiring, random);
    callable = spec.endpoints().stream().filter(each -> wiring.objection(each).isEmpty()).toList();
  }

  /** Has {@link #run} clean up and return soon. Any thread may call it. */
  public void interrupt() {
    client.interrupt();
  }

  /**
   * Runs the default plan, or else the operations in an order. Only a run that finished a round can
   * pass: the later rounds repeat it with new data.
   */
  public Result run(Optional<Order> order, int rounds) {
    Optional<String> trouble = Optional.empty();
    int round = 0;
    try (client) {
      survey();
      Plans plans = new Plans(wiring, callable);
      for (; round < rounds && !callable.isEmpty(); round++) {
        if (order.isPresent()) {
          play(moves -> plans.inOrder(moves, order.get()));
        } else {
          plans.round(round).forEach(this::play);
        }
      }
      client.checkService();
    } catch (Halt halt) {
      String why = String.valueOf(halt.getMessage());
      if (!halt.isAtBound) {
        trouble = Optional.of(why);
      } else if (round == 0) {
        trouble = Optional.of(why + " It had not yet tried each contract once. Raise that limit.");
      } else {
        ledger.notes.add(why + " It finished " + round + " of " + rounds + " rounds.");
      }
    }
    return ledger.result(seed, client.requests(), trouble);
  }

  /** Finds out, before any write, whether the service answers and what is wrong already. */
  private void survey() {
    callable.stream()
        .filter(each -> !Wiring.writes(each) && !each.path().contains("{"))
        .findFirst()
        .ifPresent(each -> client.send(Call.get(each.path())));
    new Sequence(wiring, client, schemas)
        .invariants()
        .filter(Judge.Ruling::isFalse)
        .map(ruling -> ruling.breach(Breach.Kind.INVARIANT, "", "", client.redactor))
        .forEach(
            breach ->
                ledger.notes.add(
                    "The invariant at "
                        + breach.position()
                        + " was false before the run, so only new violations count: "
                        + breach.values()));
  }

  private void play(Consumer<Moves> plan) {
    Sequence sequence = new Sequence(wiring, client, schemas);
    Search search = new Search(wiring, chooser, random, sequence);
    try {
      plan.accept(new Moves(wiring, callable, search, random, step -> check(sequence, step)));
      return;
    } catch (Failed failed) {
      // Shrinking starts from a clean service.
    } finally {
      ledger.leftovers.addAll(sequence.cleanUp());
    }
    investigate(sequence.outcomes());
  }

  private Optional<Outcome> check(Sequence sequence, Step step) {
    if (isLitter(step.endpoint()) && ledger.made(step.endpoint()) >= MOST_UNDELETABLE) {
      return Optional.empty();
    }
    Optional<Outcome> outcome = sequence.check(step);
    if (outcome.isPresent() && ledger.isNews(outcome.get())) {
      throw new Failed();
    }
    return outcome;
  }

  /** Whether an operation makes what cannot be deleted, and nothing else depends on. */
  private boolean isLitter(Endpoint creator) {
    return !wiring.hasContracts(creator)
        && wiring.inPath(creator).findAny().isEmpty()
        && wiring.resources.createdBy(creator).filter(made -> made.items().isEmpty()).isPresent();
  }

  private void investigate(List<Outcome> failing) {
    Breach breach = failing.get(failing.size() - 1).breaches().get(0);
    Shrinker shrinker = new Shrinker(failing, steps -> replay(steps, breach, false));
    List<Outcome> way = failing;
    boolean isDoubtful = false;
    try {
      shrinker.shrink();
      way = shrinker.best();
      if (shrinker.hasRecurred()) {
        Optional<List<Outcome>> checked =
            replay(way.stream().map(Outcome::step).toList(), breach, true);
        way = checked.orElse(way);
        isDoubtful = checked.isEmpty();
      } else {
        isDoubtful = true;
      }
    } catch (Halt halt) {
      way = shrinker.best();
      throw halt;
    } finally {
      if (isDoubtful && breach.isShared()) {
        ledger.doubt(way);
      } else {
        ledger.found(way);
      }
    }
  }

  /** Sends steps afresh. Unless {@code checksAll}, only the last is checked. */
  private Optional<List<Outcome>> replay(List<Step> steps, Breach breach, boolean checksAll) {
    Sequence sequence = new Sequence(wiring, client, schemas);
    try {
      steps.subList(0, steps.size() - 1).forEach(checksAll ? sequence::check : sequence::send);
      return sequence
          .check(steps.get(steps.size() - 1))
          .filter(last -> last.breaches().stream().map(Breach::key).anyMatch(breach.key()::equals))
          .map(last -> sequence.outcomes());
    } finally {
      ledger.leftovers.addAll(sequence.cleanUp());
    }
  }
}
