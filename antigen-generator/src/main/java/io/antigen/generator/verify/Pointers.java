package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.data.Nouns;
import io.antigen.processor.data.Resource;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the fields of a request that hold another object's id, though they are not named so. */
record Pointers(Wiring wiring, Endpoint endpoint) {
  private static final int DEEPEST = 3;
  private static final Set<String> ROLES =
      Set.of(
          ("from to by src source origin dest destination target sender recipient receiver payer"
                  + " payee buyer seller parent owner author assignee manager")
              .split(" ", -1));

  /** A clause of a precondition, with what each of its variables ranges over. */
  private record Scoped(Clause clause, Map<Operand, Operand> domains) {}

  /** A precondition that looks for a field among the ids in a listing shows what it names. */
  Stream<Need> sought() {
    return clauses()
        .filter(each -> each.clause.operator() == Operator.EQUALS)
        .flatMap(
            each -> {
              List<Operand> sides = each.clause.sides();
              return Stream.concat(
                  sought(sides.get(0), sides.get(1), each.domains),
                  sought(sides.get(1), sides.get(0), each.domains));
            });
  }

  private Stream<Need> sought(Operand listed, Operand sent, Map<Operand, Operand> domains) {
    if (!(listed instanceof Term.Member id && domains.get(id.of()) instanceof Term.Get list)) {
      return Stream.empty();
    }
    List<Need.Source> sources =
        wiring.resources.all().stream()
            .filter(resource -> resource.list().isPresent())
            .filter(resource -> resource.list().equals(wiring.route("GET", list.url())))
            .map(Resource::create)
            .filter(creator -> !creator.equals(endpoint))
            .filter(creator -> wiring.idFields(creator).contains(id.name()))
            .flatMap(creator -> wiring.identity(creator).stream())
            .toList();
    return Wiring.slot(sent, endpoint).stream()
        .filter(slot -> !sources.isEmpty() && !slot.schema(endpoint).isAssigned())
        .filter(slot -> !wiring.resources.mirrors(endpoint).containsKey(slot))
        .map(slot -> new Need(slot, true, sources));
  }

  /**
   * The integers that may be ids, going by their names. A small one is likely to be someone's. One
   * that a precondition compares by size is a quantity.
   */
  Set<String> suspected() {
    Set<String> quantities =
        clauses()
            .filter(each -> each.clause.operator().takes() == Operator.Takes.BOUND)
            .flatMap(each -> each.clause.sides().stream().flatMap(Term::within))
            .flatMap(side -> Wiring.slot(side, endpoint).stream())
            .map(Slot::name)
            .collect(Collectors.toSet());
    return Stream.concat(
            endpoint.parameters().stream().flatMap(each -> integers(each.name(), each.schema(), 0)),
            endpoint.body().stream().flatMap(body -> integers("", body.schema(), 0)))
        .filter(name -> !quantities.contains(name) && suggestsAnObject(name))
        .collect(Collectors.toSet());
  }

  private boolean suggestsAnObject(String name) {
    List<String> words = Nouns.words(name);
    return !words.isEmpty()
        && Stream.concat(ROLES.stream(), wiring.resources.all().stream().map(Resource::name))
            .anyMatch(words.get(words.size() - 1)::equalsIgnoreCase);
  }

  private static Stream<String> integers(String name, Schema schema, int depth) {
    if (schema.first().type() == Field.Type.INTEGER && schema.values().isEmpty()) {
      return Stream.of(name);
    } else if (depth == DEEPEST) {
      return Stream.empty();
    } else if (schema.first().type() == Field.Type.ARRAY) {
      return schema.at(new FieldPath.Each()).stream()
          .flatMap(element -> integers(name, element, depth + 1));
    }
    return schema.first().properties().entrySet().stream()
        .flatMap(field -> integers(field.getKey(), field.getValue(), depth + 1));
  }

  private Stream<Scoped> clauses() {
    return wiring.requires(endpoint).stream()
        .flatMap(each -> clauses(Objects.requireNonNull(each.formula().statement()), Map.of()));
  }

  /** Leaves out what is negated, which asks for a value that no object has. */
  private static Stream<Scoped> clauses(Statement statement, Map<Operand, Operand> domains) {
    if (statement instanceof Statement.Quantified quantified) {
      Map<Operand, Operand> inner = new HashMap<>(domains);
      inner.put(new Term.Variable(quantified.variable()), quantified.domain());
      return clauses(quantified.body(), inner);
    } else if (statement instanceof Statement.Joined joined) {
      return Stream.concat(clauses(joined.left(), domains), clauses(joined.right(), domains));
    }
    return statement instanceof Clause clause
        ? Stream.of(new Scoped(clause, domains))
        : Stream.empty();
  }
}
