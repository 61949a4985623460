package io.antigen.runtime.replay;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Unit;
import io.antigen.runtime.replay.Examination.Result;
import io.antigen.runtime.replay.Memory.Knowledge;
import io.antigen.runtime.replay.Memory.Known;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.verdict.Verdict;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Spares one unit the replays whose verdicts are known, and adds those of the rest. */
final class Recollection {
  private final Memory memory;
  private final Unit unit;
  private final Trials trials;
  private final Map<String, Knowledge> known;

  Recollection(Memory memory, Unit unit, Trials trials) {
    this.memory = memory;
    this.unit = unit;
    this.trials = trials;
    known = new LinkedHashMap<>(memory.recall(unit));
    // The test whose catch was confirmed may have changed. Then the next one's has to be.
    known
        .entrySet()
        .removeIf(
            fault ->
                !fault.getValue().isConfirmed()
                    && !trials.decided().contains(fault.getKey())
                    && fault.getValue().results().stream()
                        .anyMatch(result -> result.verdict() instanceof Verdict.Caught));
  }

  List<Attempt> unknown() {
    return unit.attempts().stream()
        .filter(attempt -> !known.containsKey(attempt.faultId()))
        .toList();
  }

  List<Result> results() {

    return known.values().stream()
        .flatMap(fault -> fault.results().stream())
        .map(
            result ->
                new Result(
                    result.attempt(),
                    result.test(),
                    result.verdict(),
                    Optional.of(result.attempt().change())))
        .toList();
  }

  /** The tests no longer replay as they did, so nothing that is known of them counts. */
  void forget() {
    memory.forget(unit);
  }

  /** Keeps the faults on which every replay gave a verdict. */
  void add(List<Result> found, Set<Node> involved) {
    Map<String, Knowledge> faults = new HashMap<>();
    found.stream()
        .collect(Collectors.groupingBy(result -> result.attempt().faultId()))
        .forEach(
            (fault, results) -> {
              if (results.stream()
                  .noneMatch(result -> result.verdict() instanceof Verdict.Inconclusive)) {
                faults.put(
                    fault,
                    new Knowledge(
                        results.stream()
                            .map(
                                result ->
                                    new Known(
                                        result.attempt(),
                                        result.test(),
                                        trials.redact(result.verdict())))
                            .toList(),
                        !trials.decided().contains(fault)
                            && results.stream().anyMatch(Result::isCatch)));
              }
            });
    memory.remember(unit, involved, faults);
  }
}
