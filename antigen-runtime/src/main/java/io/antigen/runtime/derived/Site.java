package io.antigen.runtime.derived;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Branch;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.Variant;
import io.antigen.runtime.suite.Scope;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in some of an operation's responses, and the maker of the rules about it.
 *
 * @param guards select the responses
 * @param qualifiers tell the rules here from those of other responses and alternatives
 */
record Site(
    Operation operation,
    Rule.Origin origin,
    Source source,
    FieldPath path,
    List<Clause> guards,
    List<Branch> branches,
    List<String> qualifiers,
    List<Slack> slacks) {
  /** The spec lets the value that is so many steps down be like this one, or else absent. */
  record Slack(int depth, @Nullable Json value) {}

  /** No rule is made for a value that is deeper in a body than this. */
  static final int DEEPEST = 32;

  /** Statuses that a client treats alike, by their class. */
  private static final Map<Integer, List<String>> PLAUSIBLE =
      Map.of(
          2,
          List.of("200", "201", "202", "203"),
          4,
          List.of("400", "404", "409", "422", "403", "410"),
          5,
          List.of("500", "502", "501"));

  Site(Operation operation, Rule.Origin origin, Source source) {
    this(operation, origin, source, FieldPath.ROOT, List.of(), List.of(), List.of(), List.of());
  }

  /** The values one step down from these, where there are any. */
  static List<Json> within(List<Json> values, FieldPath.Step step) {
    return values.stream()
        .flatMap(
            value ->
                (step instanceof FieldPath.Wildcard wildcard
                        ? wildcard.stepsInto(value)
                        : Stream.of(step))
                    .flatMap(each -> FieldPath.ROOT.plus(each).find(value).stream()))
        .toList();
  }

  Site down(FieldPath.Step step) {
    return new Site(
        operation, origin, source, path.plus(step), guards, branches, qualifiers, slacks);
  }

  Site statedBy(Source other) {
    return other.equals(Source.NONE)
        ? this
        : new Site(operation, origin, other, path, guards, branches, qualifiers, slacks);
  }

  /** This place, in the responses whose head has one of these values, or none of them. */
  Site onlyIf(Operand.Head head, Operator operator, Collection<Json> values) {
    return new Site(
        operation,
        origin,
        source,
        path,
        plus(guards, Field.of(head).is(operator, literals(values))),
        branches,
        qualifiers,
        slacks);
  }

  /** Reports group rules by what comes before the last dot of their names. */
  Site qualified(String qualifier) {
    return new Site(
        operation,
        origin,
        source,
        path,
        guards,
        branches,
        plus(qualifiers, qualifier.replace('.', '_')),
        slacks);
  }

  /** This place, which may also hold such a value, or else may be absent. */
  Site loose(@Nullable Json value) {
    return new Site(
        operation,
        origin,
        source,
        path,
        guards,
        branches,
        qualifiers,
        plus(slacks, new Slack(path.steps().size(), value)));
  }

  Site inBranch(String name, Predicate<Json> isTakenBy, Optional<Clause> sign) {
    return new Site(
            operation,
            origin,
            source,
            path,
            guards,
            plus(branches, new Branch(path, name, isTakenBy, sign)),
            qualifiers,
            slacks)
        .qualified(name);
  }

  private static <T> List<T> plus(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }

  static Operand[] literals(Collection<Json> values) {
    return values.stream().map(Operand.Literal::new).toArray(Operand[]::new);
  }

  Clause is(Operator operator, Operand... operands) {
    return as(Field.Type.UNKNOWN).is(operator, operands);
  }

  Field as(Field.Type type) {
    return new Field(path, type, List.of());
  }

  Clause hasType(Collection<String> names) {
    return is(Operator.TYPE, literals(names.stream().map(Json::string).toList()));
  }

  /** That the value has one of these types. Whether it may be null or absent is another rule's. */
  Derived type(Collection<String> names) {
    return rule("type", hasType(names), is(Operator.IS_NOT_NULL));
  }

  /** That an object here has a member. */
  Derived member(String name, String constraint) {
    Site member = down(new FieldPath.Key(name));
    return member.rule(constraint, member.is(Operator.IS_PRESENT), hasType(List.of("object")));
  }

  /** That a status of this class, such as 2 for success, is one of these. */
  Derived status(int statusClass, Collection<Integer> allowed) {
    Field status =
        Field.of(
            Operand.Head.STATUS_CODE,
            Field.Type.INTEGER,
            PLAUSIBLE.getOrDefault(statusClass, List.of()).toArray(String[]::new));
    return named(
        "status_code",
        status.is(Operator.IN, literals(allowed.stream().map(Json::number).toList())),
        status.is(Operator.GREATER_THAN_OR_EQUAL, Operand.number(statusClass + "00")),
        status.is(Operator.LESS_THAN_OR_EQUAL, Operand.number(statusClass + "99")));
  }

  Derived contentType(List<String> allowed) {
    Field type =
        Field.of(
            Operand.Head.CONTENT_TYPE,
            Field.Type.STRING,
            "\"text/plain\"",
            "\"text/html\"",
            "\"application/octet-stream\"");
    return named(
        "content_type",
        type.is(Operator.IN, literals(allowed.stream().map(Json::string).toList())));
  }

  /** The rule that is named after this place and a constraint. */
  Derived rule(String constraint, Clause then, Clause... when) {
    return named(path + "." + constraint, then, when);
  }

  private Derived named(String name, Clause then, Clause... when) {
    Formula formula =
        new Formula(
                Stream.concat(guards.stream(), Stream.of(when)).toList(),
                List.of(then),
                path.hasWildcard() ? Quantifier.ALL : null)
            .within(branches);
    String qualified =
        qualifiers.isEmpty() ? name : name + " (" + String.join(", ", qualifiers) + ")";
    // That a field is there is a rule of its own.
    List<Fault> faults =
        formula.faults(Set.of(Quantifier.ALL)).stream()
            .filter(
                fault ->
                    then.operator() != Operator.IS_NOT_NULL
                        || fault.variant().lie() != Variant.Lie.REMOVED)
            .toList();
    return new Derived(
        new Rule(operation, qualified, origin, "", source.position(), Scope.EVERY_TEST, formula),
        faults,
        source,
        slacks);
  }
}
