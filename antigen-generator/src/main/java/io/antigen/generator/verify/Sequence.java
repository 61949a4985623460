package io.antigen.generator.verify;

import io.antigen.generator.verify.Breach.Kind;
import io.antigen.generator.verify.Judge.Ruling;
import io.antigen.processor.check.Contracts.Contract;
import io.antigen.processor.data.Request;
import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.rule.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Steps that build on each other. It makes the checks around each, and cleans up after all. */
final class Sequence {
  final Pool pool;
  private final Wiring wiring;
  private final Client client;
  private final Schemas schemas;
  private final Judge judge;
  private final Ownership ownership;
  private final Inferred inferred;
  private final List<Outcome> outcomes = new ArrayList<>();
  private Moment moment;

  Sequence(Wiring wiring, Client client, Schemas schemas) {
    this.wiring = wiring;
    this.client = client;
    this.schemas = schemas;
    pool = new Pool(wiring);
    judge = new Judge(wiring, pool);
    ownership = new Ownership(wiring, pool);
    inferred = new Inferred(wiring, pool);
    moment = new Moment(client);
  }

  List<Outcome> outcomes() {
    return List.copyOf(outcomes);
  }

  Moment moment() {
    return moment;
  }

  Stream<Ruling> invariants() {
    return judge.invariants(moment).values().stream();
  }

  /** A step's request, if it can be made and is safe to send now. */
  Optional<Request> request(Step step) {
    return step.request(wiring, pool::value)
        .filter(request -> ownership.allows(step, request, moment));
  }

  List<Ruling> preconditions(Request request) {
    return judge.preconditions(request, moment);
  }

  /** Sends a step only to bring the service into a state. */
  void send(Step step) {
    request(step).ifPresent(request -> outcomes.add(call(step, request)));
  }

  /** Sends a step between its checks. */
  Optional<Outcome> check(Step step) {
    return request(step).map(request -> check(step, request));
  }

  private Outcome check(Step step, Request request) {
    Endpoint endpoint = step.endpoint();
    String operation = endpoint.toString();
    Moment before = moment;
    Map<String, Ruling> invariantsBefore = judge.invariants(before);
    List<Ruling> unmet = preconditions(request).stream().filter(Ruling::isFalse).toList();
    boolean infers = endpoint.ensures().isEmpty();
    boolean isAllowed =
        unmet.isEmpty()
            && (!endpoint.requires().isEmpty()
                || ownership
                    .unowned(step, request)
                    .noneMatch(need -> Wiring.creators(need).findAny().isPresent()));
    List<Map.Entry<String, Contract>> usual = new ArrayList<>();
    if (infers) {
      inferred.ofChange(step, request).forEach(usual::add);
    }
    // Judged now only so that the GETs within previous are sent in time.
    Stream.concat(wiring.ensures(endpoint).stream(), usual.stream().map(Map.Entry::getValue))
        .filter(contract -> isAllowed && Judge.looksBack(contract))
        .forEach(contract -> Judge.rule(contract, Judge.before(request, before)));

    Outcome sent = call(step, request);
    Answer answer = sent.answer();
    List<Breach> breaches = new ArrayList<>();
    List<String> unchecked = new ArrayList<>();
    if (answer.isCrash()) {
      breaches.add(crash(operation, answer, List.of()));
    } else if (answer.isSuccess() && !unmet.isEmpty()) {
      unmet.forEach(ruling -> breaches.add(declared(ruling, Kind.PRECONDITION, operation)));
    } else if (answer.isSuccess() && isAllowed) {
      World world = new World(Judge.sent(request), answer.reply(), moment, before.past());
      for (Contract contract : wiring.ensures(endpoint)) {
        Ruling ruling = Judge.rule(contract, world);
        if (ruling.isFalse()) {
          breaches.add(declared(ruling, Kind.POSTCONDITION, operation));
        } else if (ruling.isOpen()) {
          unchecked.add(
              "the postcondition at "
                  + contract.source().at().brief()
                  + " could not be judged. See that its GETs are answered.");
        }
      }
      sent.made()
          .filter(unused -> infers)
          .ifPresent(thing -> inferred.ofCreation(thing, moment).forEach(usual::add));
      // 202 promises nothing yet.
      usual.stream()
          .filter(unused -> answer.status() != 202)
          .forEach(
              named -> {
                Ruling ruling = Judge.rule(named.getValue(), world);
                if (ruling.isFalse()) {
                  breaches.add(
                      ruling.breach(Kind.INFERRED, operation, named.getKey(), client.redactor));
                }
              });
    }
    judge
        .invariants(moment)
        .forEach(
            (subject, now) -> {
              if (isNewlyFalse(Optional.ofNullable(invariantsBefore.get(subject)), now)) {
                breaches.add(declared(now, Kind.INVARIANT, operation));
              }
            });
    breaches.sort(Comparator.comparing(Breach::kind));
    if (breaches.isEmpty()) {
      crashedLooks().limit(1).forEach(breaches::add);
    }
    if (breaches.isEmpty()) {
      Schemas.Checked checked = schemas.check(endpoint, answer);
      breaches.addAll(checked.breaches());
      if (!checked.isWhole()) {
        unchecked.add(
            "a response was not fully checked against its schema, as the search for a pattern was given up. Simplify the pattern.");
      }
    }
    Outcome outcome =
        new Outcome(step, request, answer, isAllowed, breaches, unchecked, sent.made());
    outcomes.add(outcome);
    return outcome;
  }

  /** Old data may break an invariant from the start. Then only a further culprit counts. */
  private static boolean isNewlyFalse(Optional<Ruling> before, Ruling now) {
    return now.isFalse()
        && before
            .map(
                was ->
                    switch (was.judgement().answer()) {
                      case TRUE -> true;
                      case FALSE -> now.judgement().weight() > was.judgement().weight();
                      case UNKNOWN -> false;
                    })
            .orElse(true);
  }

  private Breach declared(Ruling ruling, Kind kind, String operation) {
    return ruling.breach(kind, operation, ruling.contract().source().text(), client.redactor);
  }

  private static Breach crash(String operation, Answer answer, List<String> looks) {
    return new Breach(
        Kind.SERVER_ERROR,
        operation,
        "",
        "",
        "",
        "it gave " + answer,
        looks,
        answer.status() == Answer.GARBLED);
  }

  /** A contract is left open by a GET that breaks down, so that GET must fail instead. */
  private Stream<Breach> crashedLooks() {
    return moment.answers().entrySet().stream()
        .filter(look -> look.getValue().isCrash())
        .flatMap(
            look ->
                wiring.route("GET", look.getKey().target()).stream()
                    .map(
                        read ->
                            crash(
                                read.toString(),
                                look.getValue(),
                                List.of(look.getKey().target()))));
  }

  /** Sends a request, and books what it made or deleted before anything can end the run. */
  private Outcome call(Step step, Request request) {
    Optional<Answer> listed = ownership.listing(request).map(moment::answer);
    client.checkBounds();
    return client.finishing(
        () -> {
          Answer answer = client.send(Call.of(request));
          moment = new Moment(client);
          Optional<Thing> made = ownership.book(step, request, answer, listed, moment);
          return new Outcome(step, request, answer, true, List.of(), List.of(), made);
        });
  }

  /** Removes what the steps made, and says what it could not. */
  List<String> cleanUp() {
    return client.finishing(() -> pool.clear(client));
  }
}
