package io.antigen.runtime.rule;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Judgement.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A response, with one element chosen for some of a rule's wildcards. Paths that are equal up to a
 * wildcard share its element.
 *
 * @param chosen the step to the element, by the path up to and including its wildcard
 */
record Binding(Observation seen, Map<FieldPath, FieldPath.Step> chosen) {

  Binding(Observation seen) {
    this(seen, Map.of());
  }

  /** Every way to choose elements for those wildcards of the clauses that have none yet. */
  List<Binding> expand(List<Clause> clauses) {
    List<Binding> bindings = List.of(this);
    for (Clause clause : clauses) {
      for (FieldPath path : clause.paths()) {
        for (FieldPath wildcard : path.wildcards()) {
          bindings = bindings.stream().flatMap(binding -> binding.choose(wildcard)).toList();
        }
      }
    }
    return bindings;
  }

  private Stream<Binding> choose(FieldPath wildcard) {
    if (chosen.containsKey(wildcard)) {
      return Stream.of(this);
    }
    int last = wildcard.steps().size() - 1;
    return ((FieldPath.Wildcard) wildcard.steps().get(last))
        .stepsInto(value(wildcard.prefix(last)))
        .map(
            step -> {
              Map<FieldPath, FieldPath.Step> more = new HashMap<>(chosen);
              more.put(wildcard, step);
              return new Binding(seen, more);
            });
  }

  /** The path with its wildcards replaced by the chosen steps. */
  FieldPath resolve(FieldPath path) {
    if (chosen.isEmpty()) {
      return path;
    }
    List<FieldPath.Step> steps = new ArrayList<>(path.steps());
    for (FieldPath wildcard : path.wildcards()) {
      int last = wildcard.steps().size() - 1;
      steps.set(last, chosen.getOrDefault(wildcard, steps.get(last)));
    }
    return new FieldPath(List.copyOf(steps));
  }

  Json value(FieldPath path) {
    return resolve(path).valueIn(seen.body());
  }

  /** The value of any operand but a {@link Term}. */
  Json read(Operand operand) {
    if (operand instanceof Operand.Reference reference) {
      return value(reference.path());
    } else if (operand instanceof Operand.Sent sent) {
      return resolve(sent.path()).valueIn(seen.request().part(sent.source()));
    } else if (operand instanceof Operand.Head head) {
      return head == Operand.Head.STATUS_CODE
          ? Json.number(seen.status())
          : Json.string(seen.contentType());
    }
    return ((Operand.Literal) operand).value();
  }

  /** An operand and its value, in words. */
  String describe(Operand side, BiFunction<FieldPath, Json, String> show) {
    FieldPath path = FieldPath.ROOT;
    Operand named = side;
    if (side instanceof Operand.Reference reference) {
      path = resolve(reference.path());
      named = new Operand.Reference(path);
    } else if (side instanceof Operand.Sent sent) {
      path = resolve(sent.path());
      named = new Operand.Sent(sent.source(), path);
    }
    return named + " is " + (read(side).isAbsent() ? "absent" : show.apply(path, read(side)));
  }

  Answer satisfies(List<Clause> clauses) {
    return Answer.all(clauses, clause -> clause.judge(this));
  }

  /** Whether the request has every value that the clauses compare with. */
  boolean hasSent(List<Clause> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.operands().stream())
        .noneMatch(operand -> operand instanceof Operand.Sent && read(operand).isNull());
  }
}
