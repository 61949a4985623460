package io.antigen.generator.verify;

import io.antigen.processor.check.Contracts.Contract;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Address;
import io.antigen.runtime.rule.Judgement;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.rule.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts contracts to the runtime's evaluator. */
record Judge(Wiring wiring, Pool pool) {
  /** One contract, as a world showed it. */
  record Ruling(Contract contract, Judgement judgement) {
    boolean isFalse() {
      return judgement.answer() == Judgement.Answer.FALSE;
    }

    boolean isOpen() {
      return judgement.answer() == Judgement.Answer.UNKNOWN;
    }

    Breach breach(Breach.Kind kind, String operation, String rule, Redactor redactor) {
      return new Breach(
          kind,
          operation,
          rule,
          contract.source().text().strip(),
          kind == Breach.Kind.INFERRED ? "" : contract.source().at().brief(),
          judgement.evidence(redactor::value),
          judgement.addresses().stream()
              .map(address -> Call.get(address).target())
              .limit(3)
              .toList(),
          kind != Breach.Kind.INFERRED
              && operands(contract)
                  .anyMatch(each -> each instanceof Term.Get get && get.arguments().isEmpty()));
    }
  }

  static Ruling rule(Contract contract, World world) {
    return new Ruling(contract, contract.formula().judge(world));
  }

  static Stream<Operand> operands(Contract contract) {
    return Statement.operands(Objects.requireNonNull(contract.formula().statement()));
  }

  static boolean looksBack(Contract contract) {
    return operands(contract).anyMatch(Term.Previous.class::isInstance);
  }

  static World.Sent sent(Request request) {
    Map<String, String> path = new LinkedHashMap<>();
    request.endpoint().parameters().stream()
        .filter(parameter -> parameter.in() == In.PATH)
        .map(Slot::of)
        .sorted(
            Comparator.comparing(
                slot -> request.endpoint().path().indexOf("{" + slot.name() + "}")))
        .forEach(slot -> request.at(slot).ifPresent(value -> path.put(slot.name(), value.text())));
    Schema body = Slot.body(FieldPath.ROOT).schema(request.endpoint());
    return new World.Sent(
        path,
        Address.query(request.target().replaceFirst("^[^?]*", "")),
        request.body(),
        body.first().properties().entrySet().stream()
            .filter(field -> field.getValue().isAssigned())
            .map(Map.Entry::getKey)
            .filter(name -> !request.body().members().containsKey(name))
            .collect(Collectors.toSet()));
  }

  static World before(Request request, Moment moment) {
    return new World(sent(request), Optional.empty(), moment, moment);
  }

  List<Ruling> preconditions(Request request, Moment moment) {
    World world = before(request, moment);
    return wiring.requires(request.endpoint()).stream().map(each -> rule(each, world)).toList();
  }

  /** Each invariant, by what it is about. One that names a parameter is about each such object. */
  Map<String, Ruling> invariants(Moment moment) {
    Map<String, Ruling> rulings = new LinkedHashMap<>();
    for (Contract invariant : wiring.contracts.invariants()) {
      subjects(invariant)
          .forEach(
              path -> {
                World.Sent about = new World.Sent(path, Map.of(), Json.NULL, Set.of());
                World world = new World(about, Optional.empty(), moment, World.Lookup.NOTHING);
                rulings.put(invariant.source().at() + " " + path, rule(invariant, world));
              });
    }
    return rulings;
  }

  private Stream<Map<String, String>> subjects(Contract invariant) {
    for (Operand operand : operands(invariant).toList()) {
      if (operand instanceof Term.Get get
          && !get.arguments().isEmpty()
          && get.arguments().get(0) instanceof Term.Named named) {
        String collection = get.url().substring(0, get.url().indexOf("{}"));
        return pool.all().stream()
            .filter(
                thing -> pool.isAlive(thing) && (thing.creator().path() + "/").equals(collection))
            .flatMap(thing -> wiring.identity(thing.creator()).flatMap(thing::value).stream())
            .map(id -> Map.of(named.name(), id.text()));
      }
    }
    return Stream.of(Map.of());
  }
}
