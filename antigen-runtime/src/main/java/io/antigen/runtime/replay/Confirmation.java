package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.verdict.Reason;
import io.antigen.runtime.verdict.Verdict.Caught;
import io.antigen.runtime.verdict.Verdict.Inconclusive;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes sure of the catches that decide a fault.
 *
 * @param results an examination's, in which those that do not stand are voided
 * @param decided the faults that a confirmed catch has already decided
 * @param pickedFrom the exchanges with a list from which the tests were seen to pick at random
 * @param control runs one, and gives whether all so far have passed
 */
record Confirmation(
    List<Result> results,
    Set<String> decided,
    Set<Integer> pickedFrom,
    BooleanSupplier control,
    Function<Attempt, Run> replay) {
  /** A flaky test can pass one confirmation by chance. It hardly passes this many. */
  private static final int FEWEST_CONFIRMATIONS = 3;

  /** How often a fault must fail a test again. More, if the test picks from its list at random. */
  private static final int REPEATS = 2;

  private static final int REPEATS_AGAINST_LUCK = 12;

  /** Confirms each deciding catch. If one is not confirmed, none of that test's failures count. */
  void confirm() {
    Set<Result> confirmed = Collections.newSetFromMap(new IdentityHashMap<>());
    int rounds = 0;
    while (true) {
      List<Result> deciding = deciding();
      Optional<Result> next =
          deciding.stream().filter(result -> !confirmed.contains(result)).findFirst();
      if (next.isEmpty() && (deciding.isEmpty() || rounds >= FEWEST_CONFIRMATIONS)) {
        return;
      }
      Result claim = next.orElse(deciding.get(rounds % deciding.size()));
      rounds++;

      if (!control.getAsBoolean()) {
        return;
      }
      if (failsAgainAndAgain(claim)) {
        confirmed.add(claim);
      } else {
        rounds = 0;
        Inconclusive why =
            new Inconclusive(Reason.UNSTABLE, ((Caught) claim.verdict()).failure().toString());
        // A random pick explains the doubt, and confines it to the faults in that list.
        Predicate<Result> doubted =
            result ->
                result.test().equals(claim.test())
                    && (isPickedFrom(result) || !isPickedFrom(claim));
        results.replaceAll(
            result -> result.isCatch() && doubted.test(result) ? result.voided(why) : result);
      }
    }
  }

  /** For each fault that is not yet decided, its first catch; and each catch that may be luck. */
  List<Result> deciding() {
    Map<String, Result> first = new LinkedHashMap<>();
    results.stream()
        .filter(Result::isCatch)
        .forEach(result -> first.putIfAbsent(result.attempt().faultId(), result));
    first.keySet().removeIf(decided::contains);
    Stream<Result> lucky =
        results.stream().filter(result -> result.isCatch() && isPickedFrom(result));
    return Stream.concat(first.values().stream(), lucky).toList();
  }

  private boolean isPickedFrom(Result result) {
    return pickedFrom.contains(result.attempt().exchange().sequence());
  }

  /** In a row, since a test that fails every other time would survive a strict alternation. */
  private boolean failsAgainAndAgain(Result claim) {
    for (int repeat = 0;
        repeat < (isPickedFrom(claim) ? REPEATS_AGAINST_LUCK : REPEATS);
        repeat++) {
      if (!failsAgain(claim)) {
        return false;
      }
    }
    return true;
  }

  private boolean failsAgain(Result claim) {
    return replay.apply(claim.attempt()).verdict(claim.test()) instanceof Caught again
        && again.failure().signature().equals(((Caught) claim.verdict()).failure().signature());
  }
}
