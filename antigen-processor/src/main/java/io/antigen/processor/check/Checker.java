package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.source.Claim;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Invariant;
import io.antigen.processor.source.Schema;
import io.antigen.processor.source.Sources;
import io.antigen.processor.source.Written;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks all that was read, and turns its invariants into typed rules. */
public final class Checker {
  private static final Pattern QUALIFIED_NAME = Pattern.compile("\\p{Ll}[^.*?]*\\.[^*?]+");

  private final Diagnostics diagnostics;
  private final Routes routes;

  private final Set<Quantifier> fallbacks;
  private final boolean gradesFailures;

  private Checker(Sources sources, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    routes = new Routes(sources.spec(), diagnostics);

    fallbacks = sources.valuesOf(Setting.DEFAULT_QUANTIFIER);
    gradesFailures = sources.valuesOf(Setting.ONLY_SUCCESS_RESPONSES).contains(false);
  }

  /**
   * The rules, which are fit to emit only if no error was reported.
   *
   * @param classExists whether the compiler knows a class by its canonical name
   */
  public static List<CheckedRule> check(
      Sources sources, Predicate<String> classExists, Diagnostics diagnostics) {
    Checker checker = new Checker(sources, diagnostics);
    List<CheckedRule> rules =
        Stream.concat(
                sources.invariants().stream().map(checker::check), checker.postconditions(sources))
            .toList();
    checker.checkNames(rules);
    Stream.concat(
            sources.sections().stream().flatMap(section -> Stream.ofNullable(section.scope())),
            sources.invariants().stream()
                .flatMap(invariant -> invariant.audience().includeOnly().stream()))
        .filter(selection -> QUALIFIED_NAME.matcher(selection.className()).matches())
        .filter(selection -> !classExists.test(selection.className().replace('$', '.')))
        .forEach(
            selection ->
                diagnostics.report(selection.at(), Message.UNKNOWN_CLASS, selection.className()));
    return rules;
  }

  private CheckedRule check(Invariant invariant) {
    Match match = routes.match(invariant.address());
    Written written = invariant.formula();
    if (written != null) {
      Standpoint standpoint = Standpoint.after(invariant.address().path(), match.endpoint());
      Formula formula = new StatementTyping(written, standpoint, routes, diagnostics).formula();
      if (formula.then().isEmpty()) {
        diagnostics.report(written.source().at(), Message.NOTHING_TO_BREAK);
      }
      return stated(invariant, Rule.Origin.DECLARED, match, formula);
    }
    List<Schema> bodies =
        match.responses().stream()
            .filter(response -> response.isSuccess() || gradesFailures)
            .flatMap(response -> Stream.ofNullable(response.schema()))
            .toList();
    new RequestParts(invariant, match.endpoint(), diagnostics).check();
    Typing typing =
        new Typing(new Fields(Schema.anyOf(bodies), "the response", diagnostics), diagnostics);
    Quantifier own = invariant.quantifier();
    boolean maybeNone =
        (own == null ? fallbacks.contains(Quantifier.NONE) : own == Quantifier.NONE)
            && invariant.then().stream()
                .flatMap(claim -> claim.clause().paths().stream())
                .anyMatch(FieldPath::hasWildcard);
    Formula formula =
        new Formula(
            clauses(invariant.when(), typing, Typing.Role.SELECTS),
            clauses(
                invariant.then(),
                typing,
                maybeNone ? Typing.Role.MAYBE_FORBIDDEN : Typing.Role.REQUIRED),
            own);
    return new CheckedRule(
        invariant, Rule.Origin.DECLARED, match.operation(), formula, match.responses(), Map.of());
  }

  /** Checks every contract. Each postcondition that a response can break becomes a rule. */
  private Stream<CheckedRule> postconditions(Sources sources) {
    List<Endpoint> spec = Objects.requireNonNullElse(sources.spec(), List.of());
    return Contracts.of(spec, sources.specInvariants(), routes, diagnostics)
        .ensures()
        .entrySet()
        .stream()
        .flatMap(
            entry ->
                entry.getValue().stream()
                    .filter(contract -> !contract.formula().then().isEmpty())
                    .map(contract -> postcondition(entry.getKey(), contract)));
  }

  private CheckedRule postcondition(Endpoint endpoint, Contracts.Contract contract) {
    Position at = contract.source().at();
    Invariant invariant =
        new Invariant(
            new Invariant.Address(endpoint.method(), endpoint.path(), at),
            "ensures_" + (endpoint.ensures().indexOf(contract.source()) + 1),
            "",
            at,
            new Invariant.Audience(null, List.of()),
            List.of(),
            List.of(),
            null,
            null);
    Match match = new Match(endpoint.operation(), Optional.of(endpoint));
    return stated(invariant, Rule.Origin.CONTRACT, match, contract.formula());
  }

  private CheckedRule stated(
      Invariant invariant, Rule.Origin origin, Match match, Formula formula) {
    Map<String, Match> calls = new HashMap<>();
    formula.faults(fallbacks).stream()
        .flatMap(fault -> fault.laterGet().stream())
        .forEach(get -> calls.put(get.url(), routes.match(get)));
    return new CheckedRule(invariant, origin, match.operation(), formula, match.responses(), calls);
  }

  private List<Clause> clauses(List<Claim> claims, Typing typing, Typing.Role role) {
    Contradictions.report(claims, diagnostics);
    return claims.stream().map(claim -> typing.type(claim, role)).toList();
  }

  private void checkNames(List<CheckedRule> rules) {
    Map<String, Position> places = new HashMap<>();
    for (CheckedRule checked : rules) {
      Invariant invariant = checked.source();
      Position first = places.putIfAbsent(checked.rule().id(), invariant.at());
      if (first != null && !invariant.name().isEmpty()) {
        diagnostics.report(
            invariant.at(), Message.DUPLICATE_NAME, checked.operation(), invariant.name(), first);
      }
    }
  }
}
