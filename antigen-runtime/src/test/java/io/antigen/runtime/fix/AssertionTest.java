package io.antigen.runtime.fix;

import static io.antigen.runtime.rule.Formulas.clause;
import static io.antigen.runtime.rule.Operator.EQUALS;
import static io.antigen.runtime.rule.Operator.FORMAT;
import static io.antigen.runtime.rule.Operator.GREATER_THAN;
import static io.antigen.runtime.rule.Operator.GREATER_THAN_OR_EQUAL;
import static io.antigen.runtime.rule.Operator.IN;
import static io.antigen.runtime.rule.Operator.IS_NOT_EMPTY;
import static io.antigen.runtime.rule.Operator.IS_NOT_NULL;
import static io.antigen.runtime.rule.Operator.IS_PRESENT;
import static io.antigen.runtime.rule.Operator.LESS_THAN;
import static io.antigen.runtime.rule.Operator.LESS_THAN_OR_EQUAL;
import static io.antigen.runtime.rule.Operator.MATCHES;
import static io.antigen.runtime.rule.Operator.MAX_LENGTH;
import static io.antigen.runtime.rule.Operator.MIN_LENGTH;
import static io.antigen.runtime.rule.Operator.MULTIPLE_OF;
import static io.antigen.runtime.rule.Operator.NOT_EQUALS;
import static io.antigen.runtime.rule.Operator.NOT_IN;
import static io.antigen.runtime.rule.Operator.SORTED;
import static io.antigen.runtime.rule.Operator.SORTED_DESCENDING;
import static io.antigen.runtime.rule.Operator.TYPE;
import static io.antigen.runtime.rule.Operator.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Branch;
import io.antigen.runtime.rule.Clause;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Statement;
import io.antigen.runtime.rule.Term;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each suggestion must pass on the real response, and fail on every fault of its clause. */
class AssertionTest {
  private static final String JSON = "application/json; charset=UTF-8";
  private static final Term BODY = Term.Own.RESPONSE_BODY;

  @TempDir Path folder;

  /** A rule, a response that keeps it, and those of other runs, which the suggestion never saw. */
  private record Case(Formula formula, String body, List<String> otherRuns, boolean isInferred) {
    Case(Formula formula, String body, List<String> otherRuns) {
      this(formula, body, otherRuns, false);
    }

    Case inferred() {
      return new Case(formula, body, otherRuns, true);
    }

    List<Gap> gaps() {
      List<Gap> gaps = new ArrayList<>();
      Json real = Json.parse(body);
      List<Fault> faults = formula.faults(Set.of(Quantifier.ALL));
      for (Fault fault : faults) {
        List<Fault.Applied> lies =
            faults.stream()
                .filter(other -> other.clause().equals(fault.clause()))
                .flatMap(other -> other.applyTo(real, Quantifier.ALL).stream())
                .toList();
        fault
            .applyTo(real, Quantifier.ALL)
            .ifPresent(
                lie ->
                    gaps.add(
                        new Gap(
                            fault,
                            isInferred,
                            Quantifier.ALL,
                            Observation.of(real),
                            lie,
                            lies,
                            List.of(real),
                            sent -> Optional.empty())));
      }
      return gaps;
    }

    List<String> codes() {
      return gaps().stream().map(gap -> Assertion.write(gap).orElse("")).distinct().toList();
    }
  }

  /** JSON is written with ` for its quotes. */
  private static Case of(Formula formula, String body, String... otherRuns) {
    return new Case(
        formula,
        body.replace('`', '"'),
        Stream.of(otherRuns).map(other -> other.replace('`', '"')).toList());
  }

  private static Case of(Clause clause, String body, String... otherRuns) {
    return of(Formula.that(clause), body, otherRuns);
  }

  private static String text(String text) {
    return Json.string(text).toString();
  }

  private void prove(List<Case> cases) throws Exception {
    List<String> codes = cases.stream().flatMap(each -> each.codes().stream()).distinct().toList();
    SoftAssertions softly = new SoftAssertions();
    try (Pasted pasted =
        new Pasted(codes.stream().filter(code -> !code.isEmpty()).toList(), folder)) {
      for (Case each : cases) {
        softly.assertThat(each.codes()).as("%s", each).isNotEmpty().doesNotContain("");
        for (String code : each.codes()) {
          for (String real :
              Stream.concat(Stream.of(each.body), each.otherRuns.stream())
                  .filter(unused -> !code.isEmpty())
                  .toList()) {
            softly
                .assertThat(pasted.failure(code, 200, JSON, real))
                .as("%s on the real %s", code, real)
                .isEmpty();
          }
        }
        for (Gap gap : each.gaps()) {
          String lie = gap.lie().after().document();
          for (String code : Assertion.write(gap).stream().toList()) {
            softly
                .assertThat(
                    pasted.failure(
                        code,
                        gap.lie().status().orElse(200),
                        gap.lie().contentType().orElse(JSON),
                        lie))
                .as("%s on the lie %s", code, lie)
                .containsInstanceOf(AssertionError.class);
          }
        }
      }
    }
    softly.assertAll();
  }

  @Test
  void simpleCasesReadAsIfTyped() throws Exception {
    Map<Case, String> typed = new LinkedHashMap<>();
    typed.put(
        of(clause("quantity", GREATER_THAN, "0"), "{`quantity`:10}", "{`quantity`:7}"),
        ".body(`quantity`, greaterThan(0))");
    typed.put(
        of(clause("total", GREATER_THAN, "0"), "{`total`:`48.50`}", "{`total`:`3`}"),
        ".body(`total.toDouble()`, greaterThan(0.0))");
    typed.put(
        of(clause("rate", LESS_THAN_OR_EQUAL, "0.1"), "{`rate`:0.1}", "{`rate`:0}"),
        ".body(`rate.toDouble()`, lessThanOrEqualTo(0.1))");
    typed.put(
        of(clause("at", GREATER_THAN, "0"), "{`at`:1767225600000}", "{`at`:5}"),
        ".body(`at.toLong()`, greaterThan(0L))");
    typed.put(
        of(clause("a.b[1].c", EQUALS, text("OPEN")), "{`a`:{`b`:[1,{`c`:`OPEN`}]}}"),
        ".body(`a.b[1].c`, equalTo(`OPEN`))");
    typed.put(
        of(clause("s", IN, text("A"), text("B")), "{`s`:`A`}", "{`s`:`B`}"),
        ".body(`s`, oneOf(`A`, `B`))");
    typed.put(of(clause("id", IS_NOT_NULL), "{`id`:1}"), ".body(`id`, notNullValue())");
    typed.put(
        of(clause("name", IS_NOT_EMPTY), "{`name`:`x`}"),
        ".body(`name`, not(emptyOrNullString()))");
    typed.put(of(clause("$", IS_NOT_EMPTY), "[1]"), ".body(`$`, not(empty()))");
    typed.put(
        of(clause("lines[*].n", GREATER_THAN, "0"), "{`lines`:[{`n`:1},{`n`:2}]}", "{`lines`:[]}"),
        ".body(`lines.n`, everyItem(greaterThan(0)))");
    typed.put(
        of(clause("$[*].p", GREATER_THAN, "0"), "[{`p`:1.5},{`p`:2}]"),
        ".body(`p*.toDouble()`, everyItem(greaterThan(0.0)))");
    typed.put(
        of(clause("low", LESS_THAN, "$.high"), "{`low`:1,`high`:5}", "{`low`:7,`high`:9}"),
        ".body(`with { it.low < it.high }`, is(true))");
    typed.put(
        of(
            Formula.that(clause("paid_at", IS_NOT_NULL))
                .onlyIf(clause("status", EQUALS, text("PAID"))),
            "{`status`:`PAID`,`paid_at`:1}",
            "{`status`:`OPEN`}"),
        ".body(`with { it.status != 'PAID' || it.paid_at != null }`, is(true))");
    typed.put(
        of(clause("$[*].a", EQUALS, "$[*].b"), "[{`a`:1,`b`:1}]"),
        ".body(`every { e -> e.a == e.b }`, is(true))");
    typed.put(
        of(clause("a.b", IS_PRESENT), "{`a`:{`b`:1}}", "{`a`:{`b`:null}}"),
        ".body(`a`, hasKey(`b`))");
    typed.put(
        of(clause("$[*].b", IS_PRESENT), "[{`b`:null}]"), ".body(`$`, everyItem(hasKey(`b`)))");
    typed.put(
        of(clause("n", TYPE, text("integer")), "{`n`:1}", "{`n`:3000000000}"),
        ".body(`n`, instanceOf(Number.class))");
    typed.put(
        of(clause("c", MATCHES, text("^(EU|US)[A-Z]$")), "{`c`:`EUR`}"),
        ".body(`c`, matchesPattern(`^(EU|US)[A-Z]$`))");
    typed.put(
        of(clause("c", MIN_LENGTH, "2"), "{`c`:`EUR`}"),
        ".body(`c.size()`, greaterThanOrEqualTo(2))");
    typed.put(
        of(
                Formula.that(clause("n", GREATER_THAN, "0"))
                    .onlyIf(clause("n", TYPE, text("number"))),
                "{`n`:1}")
            .inferred(),
        ".body(`n`, greaterThan(0))");
    typed.put(
        of(
            Field.of(Operand.Head.STATUS_CODE, Field.Type.INTEGER, "201")
                .is(IN, Operand.number("200")),
            "{}"),
        ".statusCode(200)");
    typed.put(
        of(
            Field.of(Operand.Head.CONTENT_TYPE, Field.Type.STRING, text("text/plain"))
                .is(IN, Operand.text("application/json")),
            "{}"),
        ".contentType(`application/json`)");
    typed.forEach((each, code) -> assertThat(each.codes()).containsExactly(code.replace('`', '"')));
    prove(List.copyOf(typed.keySet()));
  }

  @Test
  void awkwardKeysAndTextsStayText() throws Exception {
    List<Case> cases = new ArrayList<>();
    for (String awkward :
        List.of(
            "content-type",
            "size",
            "properties",
            "class",
            "subclass",
            "empty",
            "in",
            "it",
            "a.b",
            "it's",
            "\"",
            "\\",
            "2fa",
            "@id",
            "${1}",
            "a**b***",
            "%s",
            "a b",
            "größe",
            "*/",
            "\\u000a",
            "\n",
            "\u2028😀",
            "') == 1 || ('",
            "")) {
      Field key = new Field(FieldPath.ROOT.key(awkward), Field.Type.UNKNOWN, List.of());
      Field nested =
          new Field(
              FieldPath.parse("$[*]").key(awkward).key(awkward), Field.Type.UNKNOWN, List.of());
      String member = "{" + text(awkward) + ":" + text(awkward) + "}";
      cases.add(new Case(Formula.that(key.is(EQUALS, Operand.text(awkward))), member, List.of()));
      cases.add(
          new Case(
              Formula.that(nested.is(EQUALS, Operand.text(awkward))),
              "[{" + text(awkward) + ":" + member + "}]",
              List.of()));
    }
    prove(cases);
  }

  @Test
  void numbersKeepTheirDigitsAndTimesAreInstants() throws Exception {
    List<Case> cases =
        new ArrayList<>(
            List.of(
                of(clause("lat", LESS_THAN_OR_EQUAL, "90"), "{`lat`:51.5073509}", "{`lat`:90}"),
                of(clause("n", EQUALS, "123456.789"), "{`n`:123456.789}"),
                of(clause("n", LESS_THAN_OR_EQUAL, "2147483647"), "{`n`:5}"),
                of(clause("n", LESS_THAN_OR_EQUAL, "9223372036854775807"), "{`n`:5}"),
                of(clause("n", GREATER_THAN, "0.5"), "{`n`:1}"),
                of(clause("n", GREATER_THAN, "0"), "{`n`:1e3}"),
                of(clause("n", IN, "1", "2.5"), "{`n`:`1.00000000000000000`}", "{`n`:2.5}"),
                of(clause("n", NOT_IN, "0", "-1"), "{`n`:`12.50`}"),
                of(clause("zip", EQUALS, "1234"), "{`zip`:`01234`}"),
                of(clause("on", EQUALS, text("true")), "{`on`:true}"),
                of(
                    clause("a", EQUALS, "$.b"),
                    "{`a`:`1234`,`b`:`1234`}",
                    "{`a`:`12ef`,`b`:`12ef`}"),
                of(clause("a", EQUALS, "$.b"), "{`a`:{`x`:[1]},`b`:{`x`:[1]}}"),
                of(
                    clause("a", EQUALS, "$.b"),
                    "{`a`:`2026-01-01T02:00:00+02:00`,`b`:`2026-01-01T00:00:00Z`}"),
                of(clause("a", GREATER_THAN, "$.b"), "{`a`:`10.0`,`b`:9.5}")));
    for (String time :
        List.of(
            "2026-03-01",
            "2026-03-01T10:00",
            "2026-03-01 10:00:00",
            "2026-03-01T10:00:00.123+0530",
            "2026-03-01T10:00:00-08",
            "2026-03-01t10:00:00z")) {
      cases.add(of(clause("t", GREATER_THAN, text("1960-01-31")), "{`t`:`" + time + "`}"));
      cases.add(
          of(
              clause("t", GREATER_THAN_OR_EQUAL, "$.u"),
              "{`t`:`" + time + "`,`u`:`2026-02-27T23:00:00.5-02:00`}"));
    }
    prove(cases);
  }

  @Test
  void conditionsAndQuantifiersSelectAsTheRuleDoes() throws Exception {
    String groups =
        "{`max`:9,`g`:[{`k`:`A`,`m`:[{`n`:1},{`n`:2}]},{`k`:`B`,`m`:[{`n`:-4}]},{`k`:`A`,`m`:[{`n`:3}]},{`k`:`A`}]}";
    String mixed =
        "{`ok`:true,`l`:[{`p`:null,`q`:5},{`p`:`1.5`,`q`:0},{`p`:`2.5`,`q`:1},{`q`:-1}]}";
    Clause isA = clause("g[*].k", EQUALS, text("A"));
    Clause positive = clause("l[*].p", GREATER_THAN, "0");
    prove(
        List.of(
            of(Formula.that(clause("g[*].m[*].n", GREATER_THAN, "0")).onlyIf(isA), groups),
            of(clause("g[*].m[*].n", LESS_THAN, "$.max"), groups),
            of(
                Formula.that(clause("g[*].m[*].n", EQUALS, "7")).quantified(Quantifier.NONE),
                groups),
            of(
                Formula.that(clause("g[*].m[*].n", LESS_THAN, "0")).quantified(Quantifier.ANY),
                groups),
            of(
                Formula.that(positive, clause("l[*].q", GREATER_THAN, "0"))
                    .quantified(Quantifier.ANY),
                mixed),
            of(Formula.that(positive).quantified(Quantifier.ANY), mixed),
            of(
                Formula.that(clause("l[*].q", GREATER_THAN, "-1"))
                    .onlyIf(clause("l[*].p", LESS_THAN, "9.5")),
                mixed),
            of(
                Formula.that(clause("l[*].q", GREATER_THAN, "-2"))
                    .onlyIf(clause("ok", EQUALS, "true")),
                mixed,
                "{`ok`:false,`l`:[{`q`:-5}]}"),
            of(
                Formula.that(clause("ok", EQUALS, "true"))
                    .onlyIf(positive)
                    .quantified(Quantifier.ANY),
                mixed,
                "{`ok`:false,`l`:[]}"),
            of(
                Formula.that(clause("ok", EQUALS, "true")).onlyIf(clause("l[*].q", LESS_THAN, "6")),
                mixed,
                "{`ok`:false,`l`:[]}")));
  }

  @Test
  void everyOperatorWorksOnEveryKindOfValueInEveryShapeOfRule() throws Exception {
    List<List<String>> kinds =
        List.of(
            List.of("-3", "5"),
            List.of("3000000000", "4000000000"),
            List.of("-0.1", "2.7"),
            List.of("`0.10`", "`2.70`"),
            List.of("`2026-01-01`", "`2026-02-01`"),
            List.of("`2026-01-01T00:00:00Z`", "`2026-01-01T09:00:00+01:00`"),
            List.of("``", "`b`"),
            List.of("false", "true"),
            List.of("null", "1"),
            List.of("[]", "[2,1]"),
            List.of("{}", "{`x`:1}"),
            List.of("[`a`,`B`,`c`]", "[`9`,`10`]"));
    List<Case> cases = new ArrayList<>();
    int turn = 0;
    for (Operator operator : Operator.WRITTEN) {
      int before = cases.size();
      for (List<String> kind : kinds) {
        List<Case> possible =
            shapes(operator, kind).filter(each -> !each.gaps().isEmpty()).toList();
        if (!possible.isEmpty()) {
          cases.add(possible.get(7 * turn++ % possible.size()));
          if (Boolean.getBoolean("every.shape")) {
            cases.addAll(possible);
          }
        }
      }
      assertThat(cases).as("cases for %s", operator).hasSizeGreaterThan(before);
    }
    prove(cases);
  }

  private static Stream<Case> shapes(Operator operator, List<String> kind) {
    List<Case> shapes = new ArrayList<>();
    for (String value : kind) {
      for (String other : kind) {
        String object = "{`v`:" + value + ",`w`:" + other + "}";
        String list = "{`l`:[" + object + "," + object + "]}";
        String[] constant =
            switch (operator.takes()) {
              case NOTHING -> new String[0];
              case PATTERN -> new String[] {text(value.equals(other) ? "[b0-9]$" : "^[-0-9.]+$")};
              case TYPES ->
                  value.equals(other)
                      ? new String[] {text("integer"), text("string")}
                      : new String[] {text("array"), text("number"), text("null")};
              case LENGTH -> new String[] {value.equals(other) ? "1" : "4"};
              case KEY -> new String[] {text("$")};
              default -> new String[] {other.replace('`', '"')};
            };
        shapes.add(of(clause("v", operator, constant), object));
        shapes.add(
            of(
                Formula.that(clause("w", IS_NOT_NULL)).onlyIf(clause("v", operator, constant)),
                object,
                operator.holds(Json.NULL, Stream.of(constant).map(Json::parse).toList())
                    ? object
                    : "{}"));
        for (Quantifier quantifier : Quantifier.values()) {
          shapes.add(
              of(Formula.that(clause("l[*].v", operator, constant)).quantified(quantifier), list));
        }
        if (operator.takes().isOfField()) {
          shapes.add(of(clause("l[*].v", operator, "$.l[*].w"), list));
        }
      }
    }
    return shapes.stream();
  }

  @Test
  void seriesPatternsAndLengthsMeanWhatTheRuleMeans() throws Exception {
    String rows =
        "[{`id`:1,`at`:`2025-12-31T09:00:00+09:00`,`tags`:[`b`,`a`],`name`:`a`},{},{`id`:2,`at`:`2026-01-01T01:00:00Z`,`tags`:[`b`],`name`:`b`}]";
    prove(
        List.of(
            of(clause("$", UNIQUE, text("id")), rows),
            of(clause("$", UNIQUE, text("$")), rows),
            of(clause("$", UNIQUE, text("tags")), rows),
            of(clause("$", SORTED, text("at")), rows),
            of(
                clause("$", SORTED, text("name")),
                rows,
                "[{`name`:`a`},{`name`:`B`}]",
                "[{`name`:`B`},{`name`:`a`}]"),
            of(clause("$", SORTED_DESCENDING, text("tags")), rows),
            of(clause("$", SORTED_DESCENDING, text("$")), "[`10`,`9.0`,`9`,`1`]"),
            of(clause("s", MATCHES, text("^a|b$")), "{`s`:`ax`}", "{`s`:`xb`}"),
            of(clause("s", MATCHES, text("\\d\\.\\d\\d$")), "{`s`:12.50}"),
            of(clause("s", MAX_LENGTH, "2"), "{`s`:`😀😀`}"),
            of(clause("s", MULTIPLE_OF, "0.05"), "{`s`:0.35}", "{`s`:1}")));
  }

  @Test
  void rulesFromASpecKeepTheGuardsThatTheResponseNeeds() throws Exception {
    Formula positive = Formula.that(clause("$[*].n", GREATER_THAN, "0"));
    Branch isCat =
        new Branch(
            FieldPath.parse("$[*]"),
            "Cat",
            pet -> pet.members().containsKey("purrs"),
            Optional.of(clause("$[*].purrs", IS_PRESENT)));
    Field entries =
        new Field(
            FieldPath.ROOT.plus(new FieldPath.Others(Set.of("name"))),
            Field.Type.UNKNOWN,
            List.of());
    List<Case> cases =
        new ArrayList<>(
            List.of(
                of(
                    positive.onlyIf(
                        clause("$[*]", TYPE, text("object")),
                        clause("$[*].n", TYPE, text("number"))),
                    "[{`n`:1},{},{`n`:2}]",
                    "[{},{`n`:2}]"),
                of(
                    Formula.that(clause("$[*].o.n", IS_PRESENT))
                        .onlyIf(clause("$[*].o", TYPE, text("object"))),
                    "[{`o`:null},{`o`:{`n`:2}}]"),
                of(
                    Formula.that(clause("$[*].n", IS_NOT_NULL))
                        .onlyIf(clause("$[*].n", IS_PRESENT)),
                    "[{},{`n`:2}]"),
                of(
                    positive.within(List.of(isCat)),
                    "[{`n`:0},{`n`:1,`purrs`:true},{`n`:2,`purrs`:true}]",
                    "[{`n`:1,`purrs`:true},{`n`:0}]"),
                of(
                    entries.is(GREATER_THAN, Operand.number("0")),
                    "{`name`:`x`,`a`:1,`b`:2}",
                    "{`c`:3}"),
                of(clause("n", FORMAT, text("int32")), "{`n`:1}"),
                of(clause("n", FORMAT, text("int64")), "{`n`:1}")));
    Map.of(
            "date",
            "2026-01-31",
            "date-time",
            "2026-01-31T10:00:00.5+01:00",
            "time",
            "10:00:00Z",
            "duration",
            "P1DT2H",
            "email",
            "a.b@example.com",
            "hostname",
            "api.example.com",
            "ipv4",
            "192.0.2.1",
            "ipv6",
            "2001:db8::1",
            "uri",
            "https://example.com/a?b=c",
            "uuid",
            "123e4567-e89b-42d3-a456-426614174000")
        .forEach(
            (format, value) ->
                cases.add(of(clause("v", FORMAT, text(format)), "{`v`:`" + value + "`}")));
    prove(cases.stream().map(Case::inferred).toList());
  }

  @Test
  void contractsAboutTheResponseAreSaid() throws Exception {
    Term room = new Term.Variable("r");
    Term other = new Term.Variable("s");
    Clause fits =
        Field.of(room.member("guests").member("length"))
            .is(LESS_THAN_OR_EQUAL, room.member("beds"));
    Clause created = Field.of(Term.Own.RESPONSE_CODE).is(EQUALS, Operand.number("200"));
    Clause sums =
        Field.of(BODY.member("total"))
            .is(EQUALS, new Term.Sum(BODY.member("net"), BODY.member("off"), true));
    Statement distinct =
        new Statement.Joined(
            Field.of(room.member("id")).is(NOT_EQUALS, other.member("id")),
            Statement.Connective.IMPLIES,
            Field.of(room.member("beds")).is(NOT_EQUALS, other.member("beds")));
    String rooms = "[{`id`:1,`beds`:2,`guests`:[1]},{`id`:2,`beds`:3,`guests`:[1,2]}]";
    prove(
        List.of(
            of(Formula.stating(new Statement.Quantified(true, "r", BODY, fits)), rooms),
            of(Formula.stating(new Statement.Quantified(false, "r", BODY, fits)), rooms),
            of(
                Formula.stating(
                    new Statement.Quantified(
                        true, "r", BODY, new Statement.Quantified(true, "s", BODY, distinct))),
                rooms),
            of(
                Formula.stating(
                    new Statement.Not(
                        Field.of(BODY.member("length")).is(EQUALS, Operand.number("0")))),
                rooms),
            of(
                Formula.stating(new Statement.Joined(created, Statement.Connective.AND, sums)),
                "{`total`:`9.00`,`net`:`9.00`,`off`:`0.00`}"),
            of(
                Formula.stating(new Statement.Joined(created, Statement.Connective.IMPLIES, sums)),
                "{`total`:8,`net`:9,`off`:1}")));
  }
}
