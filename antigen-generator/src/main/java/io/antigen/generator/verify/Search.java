package io.antigen.generator.verify;

import io.antigen.generator.verify.Judge.Ruling;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a step whose preconditions come out as wished, by asking the service about each. */
record Search(Wiring wiring, Chooser chooser, Random random, Sequence sequence) {
  private static final int TRIES = 8;
  private static final int MOST_NUDGES = 6;

  /** A step, and the positions of the preconditions that are false for it. */
  private record Candidate(Step step, List<Ruling> rulings, List<Integer> unmet) {}

  /** A step whose preconditions all hold. */
  Optional<Step> allowed(Endpoint endpoint, List<Thing> wanted) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
      Optional<Step> found =
          candidates(chooser.step(sequence, endpoint, wanted, false)).stream()
              .filter(candidate -> candidate.unmet.isEmpty())
              .map(Candidate::step)
              .findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** A step for which one precondition is false, and as few others as can be found. */
  Optional<Step> refusable(Endpoint endpoint, int precondition, List<Thing> wanted) {
    List<Candidate> found = new ArrayList<>();
    for (int attempt = 0;
        attempt < 2 * TRIES && found.stream().noneMatch(each -> each.unmet.size() == 1);
        attempt++) {
      candidates(
              chooser.step(
                  sequence, endpoint, attempt < TRIES ? wanted : List.of(), attempt % 2 == 1))
          .stream()
          .filter(candidate -> candidate.unmet.contains(precondition))
          .forEach(found::add);
    }
    return found.stream().min(Comparator.comparing(each -> each.unmet.size())).map(Candidate::step);
  }

  /** The step as it is, and with each value that a precondition limits moved to that limit. */
  private List<Candidate> candidates(Step step) {
    Candidate plain = judged(step).orElse(null);
    if (plain == null) {
      return List.of();
    }
    List<Step> nudged = new ArrayList<>(nudges(plain).toList());
    Collections.shuffle(nudged, random);
    List<Candidate> all = new ArrayList<>();
    nudged.stream().limit(MOST_NUDGES).flatMap(each -> judged(each).stream()).forEach(all::add);
    // Mistakes sit at the limits, but an object that is made at one leaves little room for more.
    all.add(random.nextInt(3) > 0 ? 0 : all.size(), plain);
    return all;
  }

  private Optional<Candidate> judged(Step step) {
    return sequence
        .request(step)
        .map(sequence::preconditions)
        .map(
            rulings ->
                new Candidate(
                    step,
                    rulings,
                    IntStream.range(0, rulings.size())
                        .filter(i -> rulings.get(i).isFalse())
                        .boxed()
                        .toList()));
  }

  private Stream<Step> nudges(Candidate candidate) {
    Step step = candidate.step;
    return candidate.rulings.stream()
        .flatMap(
            ruling ->
                ruling.judgement().thresholds().stream()
                    .filter(limit -> isHarmless(limit.getValue(), ruling)))
        .flatMap(
            limit ->
                Wiring.slot(limit.getKey(), step.endpoint()).stream()
                    .filter(slot -> isFree(slot, step))
                    .flatMap(
                        slot ->
                            Values.around(limit.getValue())
                                .filter(value -> fits(value, slot, step.drawn()))
                                .map(
                                    value ->
                                        new Step(
                                            step.number(),
                                            step.drawn().with(slot, value),
                                            step.references()))));
  }

  /** Text from someone else's object could name that object. */
  private boolean isHarmless(Json value, Ruling ruling) {
    return value.kind() != Json.Kind.STRING
        || ruling.contract().source().text().contains(value.text())
        || sequence.outcomes().stream()
            .anyMatch(outcome -> outcome.request().body().toString().contains(value.toString()));
  }

  private boolean isFree(Slot slot, Step step) {
    return wiring.needs(step.endpoint()).stream().noneMatch(need -> need.slot().equals(slot));
  }

  private static boolean fits(Json value, Slot slot, Request request) {
    return slot.schema(request.endpoint()).shapes().stream().anyMatch(shape -> shape.allows(value));
  }
}
