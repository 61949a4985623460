package io.antigen.runtime.fix;

import io.antigen.runtime.api.Formats;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Branch;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A gap's rule, said again in terms of the body alone, and checked to tell its lies from the truth.
 */
record Restatement(Gap gap) {
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";
  private static final String TIME = "\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?([Zz]|[-+]\\d\\d:\\d\\d)";
  private static final Map<String, String> FORMATS =
      Map.ofEntries(
          Map.entry("date", DATE),
          Map.entry("time", TIME),
          Map.entry("date-time", DATE + "[Tt ]" + TIME),
          Map.entry("duration", "P(\\d+[YMWD])*(T(\\d+[HM])*([\\d.]+S)?)?(?<![PT])"),
          Map.entry("email", "[^@\\s]+@[^@\\s]+\\.\\p{L}{2,}"),
          Map.entry("hostname", "[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?"),
          Map.entry("ipv4", "((25[0-5]|(2[0-4]|1\\d|[1-9])?\\d)(\\.(?!$)|$)){4}"),
          Map.entry("ipv6", "(\\p{XDigit}{0,4}:){2,7}(\\p{XDigit}{1,4}|(?<=::))"),
          Map.entry("uri", "[A-Za-z][\\w+.-]*:\\S+"),
          Map.entry("uri-reference", "\\S*"),
          Map.entry("uuid", "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"));

  /** The assertion, unless it cannot tell the lies from every true response. */
  InvariantAssertion assertion() throws Check.Unsayable {
    Formula written = gap.fault().formula();
    List<Clause> then = new ArrayList<>();
    for (Clause clause : written.then()) {
      boolean isNeeded = clause.equals(gap.fault().clause()) || quantifier() != Quantifier.ALL;
      // The others only lend their wildcards to the condition.
      then.add(isNeeded ? restated(clause) : clause);
    }
    List<Clause> when = new ArrayList<>();
    for (Clause clause : written.when()) {
      Operand subject = clause.field().subject();
      // What held for the status, or for a constant of the test, holds in every run.
      if (subject instanceof Operand.Sent sent) {
        fixed(sent);
      } else if (!(subject instanceof Operand.Head)) {
        when.add(restated(clause));
      }
    }
    Clause claim = restated(gap.fault().clause());
    List<Clause> claims = quantifier() == Quantifier.ALL ? List.of(claim) : then;
    List<Clause> guards = new ArrayList<>();
    for (Branch branch : written.branches()) {
      // A lie in the listed value itself would switch its own assertion off.
      guards.add(
          branch
              .sign()
              .filter(
                  sign ->
                      sign.operator() != Operator.IN
                          || !sign.field().path().equals(claim.field().path()))
              .orElseThrow(Check.Unsayable::new));
    }
    guards.addAll(gap.isInferred() ? neededGuards(when, guards, claim) : when);
    Formula whole = new Formula(guards, then, written.quantifier());
    boolean isApproximate =
        gap.fault().clause().operator() == Operator.FORMAT || !written.branches().isEmpty();
    if ((gap.isInferred() && gap.bodies().stream().anyMatch(body -> breaks(body, whole)))
        || (isApproximate && !tellsApart(whole))) {
      throw new Check.Unsayable();
    }
    return new InvariantAssertion(
        whole, claims, quantifier(), gap.usual(), new Value(Value.BODY, gap.bodies()));
  }

  private Quantifier quantifier() {
    return gap.fault().target().quantifier();
  }

  private List<Clause> neededGuards(List<Clause> guards, List<Clause> signs, Clause claim) {
    Predicate<List<Clause>> suffice =
        some ->
            gap.bodies().stream()
                .noneMatch(
                    body ->
                        breaks(
                            body,
                            new Formula(
                                Stream.concat(signs.stream(), some.stream()).toList(),
                                List.of(claim),
                                Quantifier.ALL)));
    List<Clause> needed = suffice.test(List.of()) ? List.of() : guards;
    for (Clause guard : List.copyOf(needed)) {
      List<Clause> fewer = needed.stream().filter(other -> !other.equals(guard)).toList();
      needed = suffice.test(fewer) ? fewer : needed;
    }
    return needed;
  }

  /** A pattern only comes close to a format, and a fault may change an alternative's sign. */
  private boolean tellsApart(Formula formula) {
    return !breaks(gap.seen().body(), formula)
        && gap.lies().stream().allMatch(lie -> breaks(lie.after(), formula));
  }

  private boolean breaks(Json body, Formula formula) {
    return formula.check(body, gap.usual()) == Formula.Truth.BROKEN;
  }

  private Clause restated(Clause clause) throws Check.Unsayable {
    if (clause.operator() == Operator.FORMAT) {
      String format = ((Operand.Literal) clause.operands().get(0)).value().text();
      return Formats.overflow(format)
          .map(
              limit -> clause.field().is(Operator.LESS_THAN, Operand.number(limit.toPlainString())))
          .orElseGet(
              () ->
                  clause
                      .field()
                      .is(
                          Operator.MATCHES,
                          Operand.text("^" + FORMATS.getOrDefault(format, ".*") + "$")));
    }
    List<Operand> operands = new ArrayList<>();
    for (Operand operand : clause.operands()) {
      operands.add(
          operand instanceof Operand.Sent sent ? new Operand.Literal(fixed(sent)) : operand);
    }
    return new Clause(clause.field(), clause.operator(), operands);
  }

  private Json fixed(Operand.Sent sent) throws Check.Unsayable {
    return gap.fixed().apply(sent).orElseThrow(Check.Unsayable::new);
  }
}
