package io.antigen.generator.verify;

import io.antigen.generator.service.Service;
import io.antigen.generator.verify.Outcome.Verdict;
import io.antigen.generator.verify.Result.Coverage;
import io.antigen.generator.verify.Result.Failure;
import io.antigen.processor.source.Endpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a run has seen so far, with each bug entered once. */
final class Ledger {
  /** One bug: how it first showed, the way there, and its other symptoms. */
  private record Bug(Breach breach, List<Outcome> way, Set<String> also) {}

  private final Wiring wiring;
  private final Service service;
  private final Redactor redactor;
  private final Map<String, Bug> byKey = new HashMap<>();
  private final List<Bug> bugs = new ArrayList<>();
  private final Map<String, Bug> unconfirmed = new LinkedHashMap<>();
  private final List<Outcome> outcomes = new ArrayList<>();
  final List<String> leftovers = new ArrayList<>();
  final List<String> notes = new ArrayList<>();

  Ledger(Wiring wiring, Service service, Redactor redactor) {
    this.wiring = wiring;
    this.service = service;
    this.redactor = redactor;
  }

  /** Enters an outcome, and tells whether it shows a bug that is not yet known. */
  boolean isNews(Outcome outcome) {
    outcomes.add(outcome);
    Optional<Bug> known = known(outcome);
    known.ifPresent(bug -> attach(outcome, bug));
    return known.isEmpty() && !outcome.breaches().isEmpty();
  }

  private Optional<Bug> known(Outcome outcome) {
    return outcome.breaches().stream()
        .map(Breach::key)
        .filter(byKey::containsKey)
        .findFirst()
        .map(byKey::get);
  }

  private void attach(Outcome outcome, Bug bug) {
    for (Breach breach : outcome.breaches()) {
      boolean isOther = byKey.putIfAbsent(breach.key(), bug) == null && !breach.equals(bug.breach);
      if (isOther || !breach.operation().equals(bug.breach.operation())) {
        String formula = breach.position().isEmpty() ? "" : " (" + breach.position() + ")";
        bug.also.add(breach.operation() + ": " + breach.headline() + formula);
      }
    }
  }

  /** Enters a failure. If it cannot be had without a known bug on the way, it is that bug's. */
  void found(List<Outcome> way) {
    Outcome last = way.get(way.size() - 1);
    Bug bug =
        way.stream()
            .filter(outcome -> outcome.breaches().stream().anyMatch(Breach::spoilsState))
            .flatMap(outcome -> known(outcome).stream())
            .findFirst()
            .or(() -> known(last))
            .orElse(null);
    if (bug == null) {
      bug = new Bug(last.breaches().get(0), way, new LinkedHashSet<>());
      bugs.add(bug);
    }
    attach(last, bug);
  }

  void doubt(List<Outcome> way) {
    Breach breach = way.get(way.size() - 1).breaches().get(0);
    unconfirmed.putIfAbsent(breach.key(), new Bug(breach, way, Set.of()));
  }

  long made(Endpoint creator) {
    return outcomes.stream()
        .filter(each -> each.step().endpoint().equals(creator) && each.made().isPresent())
        .count();
  }

  Result result(long seed, int requests, Optional<String> trouble) {
    List<Coverage> operations = wiring.spec.endpoints().stream().map(this::coverage).toList();
    Optional<String> untested =
        Optional.of(
                "No operation could be tested. Check --base-url, and any --header that the service needs.")
            .filter(unused -> operations.stream().noneMatch(Coverage::isTested));
    return new Result(
        service.toString(),
        seed,
        requests,
        bugs.stream().map(this::failure).toList(),
        unconfirmed.values().stream()
            .filter(bug -> !byKey.containsKey(bug.breach.key()))
            .map(this::failure)
            .toList(),
        operations,
        leftovers.stream().distinct().map(this::counted).toList(),
        Stream.concat(notes.stream(), unchecked()).map(redactor::line).toList(),
        trouble.or(() -> untested).map(redactor::line));
  }

  private Stream<String> unchecked() {
    return outcomes.stream()
        .flatMap(each -> each.unchecked().stream().map(why -> each.step().endpoint() + ": " + why))
        .distinct();
  }

  private Failure failure(Bug bug) {
    Breach breach = bug.breach;
    return new Failure(
        new Breach(
            breach.kind(),
            breach.operation(),
            service.redact(breach.rule()),
            service.redact(breach.formula()),
            breach.position(),
            redactor.line(breach.values()),
            breach.looks().stream().map(service::redact).toList(),
            breach.isShared()),
        bug.way.size(),
        new Script(wiring, service, bug.way).lines(breach.looks()),
        List.copyOf(bug.also));
  }

  /** Objects that have no id to show are told of in the same words. */
  private String counted(String leftover) {
    int times = Collections.frequency(leftovers, leftover);
    return redactor.line(leftover) + (times > 1 ? " (" + times + " times)" : "");
  }

  private Coverage coverage(Endpoint endpoint) {
    List<Outcome> own =
        outcomes.stream().filter(each -> each.step().endpoint().equals(endpoint)).toList();
    Predicate<Outcome> isOpen = each -> verdict(each) == Verdict.INCONCLUSIVE;
    Predicate<Outcome> hasSucceeded = each -> each.wasAllowed() && each.answer().isSuccess();
    int failed = count(own, each -> verdict(each) == Verdict.FAIL);
    boolean isBlamed =
        bugs.stream().anyMatch(bug -> bug.breach.operation().equals(endpoint.toString()));
    return new Coverage(
        endpoint.toString(),
        endpoint.ensures().isEmpty() && Wiring.writes(endpoint),
        count(own, each -> verdict(each) == Verdict.PASS),
        isBlamed ? Math.max(1, failed) : failed,
        count(own, isOpen),
        count(own, Outcome::wasAllowed),
        count(own, hasSucceeded),
        count(own, hasSucceeded.and(each -> each.unchecked().isEmpty())),
        wiring
            .objection(endpoint)
            .or(
                () ->
                    own.stream()
                        .filter(isOpen)
                        .findFirst()
                        .map(each -> redactor.line("it got " + each.answer())))
            .orElse(""));
  }

  /** A breach that was not confirmed, or that was another operation's, decides nothing here. */
  private Verdict verdict(Outcome outcome) {
    String operation = outcome.step().endpoint().toString();
    boolean counts =
        outcome.breaches().stream()
            .anyMatch(each -> byKey.containsKey(each.key()) && each.operation().equals(operation));
    return outcome.breaches().isEmpty() || counts ? outcome.verdict() : Verdict.INCONCLUSIVE;
  }

  private static int count(List<Outcome> outcomes, Predicate<Outcome> which) {
    return (int) outcomes.stream().filter(which).count();
  }
}
