package io.antigen.runtime.rule;

import static io.antigen.runtime.rule.Formulas.clause;
import static io.antigen.runtime.rule.Formulas.lies;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula.Truth;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormOperatorsTest {
  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  private static Formula formula(Operator operator, String operand) {
    return Formula.that(
        Field.of("v", Field.Type.UNKNOWN)
            .is(operator, new Operand.Literal(Json.parse(json(operand)))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      MATCHES | '^[A-Z]{2}$' | 'NO' | 'N'
      MATCHES | '^ord_' | 'ord_12' | '0rd_12'
      MATCHES | '^[0-9]{3}$' | 123 | 12
      TYPE | 'integer' | 4 | '4'
      TYPE | 'string' | '12.50' | 12.50
      TYPE | 'string' | 'text' | 1
      TYPE | 'array' | [1] | {}
      MIN_LENGTH | 2 | '😀😀😀' | '😀'
      MIN_LENGTH | 1 | [1, 2] | []
      MAX_LENGTH | 3 | 'ab' | 'abbb'
      MAX_LENGTH | 1 | [7] | [7,7]
      MAX_LENGTH | 1 | {'a':1} | {'a':1,'extra0':1}
      UNIQUE | '$' | [1, '1', 2] | [1, '1', 1]
      UNIQUE | '$' | [1] | [1,1]
      UNIQUE | 'id' | [{'id':1,'n':1}, {}, {'id':2,'n':2}] | [{'id':1,'n':1}, {}, {'id':1,'n':2}]
      UNIQUE | 'tags' | [{'tags':[1,2]}, {'tags':[1,2]}] | [{'tags':[1,1]}, {'tags':[1,2]}]
      SORTED | '$' | [9, 10, 10] | [10, 9, 10]
      SORTED | '$' | ['a', 'B', 'c'] | ['a', 'c', 'B']
      SORTED_DESCENDING | 'n' | [{'n':2,'x':0}, {'n':1}] | [{'n':1}, {'n':2,'x':0}]
      FORMAT | 'date-time' | '2026-01-31T10:00:00Z' | '2026-01-31T10:00:00'
      FORMAT | 'int32' | 5 | 2147483648
      MULTIPLE_OF | 0.05 | 1.10 | 1.11
      """)
  void theFaultIsTheSmallestLie(Operator operator, String operand, String value, String lie) {
    assertThat(lies(formula(operator, operand), json("{'v': " + value + "}")))
        .containsExactly(json("{'v': " + lie + "}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      MATCHES | 'a' | null
      TYPE | 'integer' | 1.5
      TYPE | 'string' | null
      MIN_LENGTH | 1 | 12
      UNIQUE | '$' | [{'a':1,'b':2}, {'b':2,'a':1.0}]
      UNIQUE | '$' | 'text'
      SORTED | '$' | [10, 9]
      SORTED | '$' | ['2026-01-01T12:00:00Z', '2026-01-01T11:00:00Z']
      """)
  void theseBreakIt(Operator operator, String operand, String value) {
    assertThat(
            formula(operator, operand)
                .check(Json.parse(json("{'v': " + value + "}")), Quantifier.ALL))
        .isEqualTo(Truth.BROKEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      TYPE | 'string' | 4 | '4'
      MIN_LENGTH | 3 | 'a' | 'aaa'
      MAX_LENGTH | 1 | 'abc' | 'a'
      MATCHES | 'b$' | 'aa' | 'ab'
      """)
  void underNoneAnElementIsMadeToSatisfyIt(
      Operator operator, String operand, String value, String lie) {
    Formula none =
        Formula.that(clause("$[*]", operator, json(operand))).quantified(Quantifier.NONE);
    assertThat(lies(none, json("[" + value + "]"))).containsExactly(json("[" + lie + "]"));
  }

  @Test
  void aNullIsPresent() {
    assertThat(lies(Formula.that(clause("v", Operator.IS_PRESENT)), "{\"v\":null}"))
        .containsExactly("{}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"^(.*a){25}$", "^(a|aa)+\\\\1$", "^(a|b)*$"})
  void aPatternThatCannotBeDecidedNeitherHoldsNorBreaks(String pattern) {
    Json body = Json.parse("{\"v\":\"" + "a".repeat(200_000) + "!\"}");
    assertThat(formula(Operator.MATCHES, "'" + pattern + "'").check(body, Quantifier.ALL))
        .isEqualTo(Truth.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource({
    "id, $request.path.id, HOLDS",
    "state, $request.query.state, BROKEN",
    "state, $request.query.other, NOT_TRIGGERED",
    "lines[*].n, $request.body.lines[*].n, HOLDS"
  })
  void anOperandCanComeFromTheRequest(String field, String operand, Truth truth) {
    Json sent = Json.parse(json("{'lines':[{'n':1},{'n':2}]}"));
    Observation seen =
        new Observation(
            new World.Sent(Map.of("id", "7"), Map.of("state", "OPEN"), sent, Set.of()),
            200,
            "",
            Json.parse(json("{'id':7,'state':'PAID','lines':[{'n':1},{'n':2}]}")));
    Formula formula =
        Formula.that(
            Field.of(field, Field.Type.UNKNOWN).is(Operator.EQUALS, Operand.sent(operand)));
    assertThat(formula.check(seen, Quantifier.ALL)).isEqualTo(truth);
    assertThat(formula).hasToString(field + " equals " + operand);
  }

  /** The search is given up on {@code ?}, and finds a match in {@code y} and none in {@code n}. */
  @ParameterizedTest
  @CsvSource({
    "then, ALL, y?, UNDECIDED",
    "then, ALL, ?n, BROKEN",
    "then, ANY, ?y, HOLDS",
    "then, ANY, n?, UNDECIDED",
    "then, NONE, n?, UNDECIDED",
    "then, NONE, ?y, BROKEN",
    "if, ALL, ?, UNDECIDED",
    "if, ALL, y?, UNDECIDED",
    "if, NONE, ?y, BROKEN",
    "if, ANY, ?y, HOLDS",
    "if, ALL, n, NOT_TRIGGERED"
  })
  void aSearchThatIsGivenUpLeavesOpenOnlyWhatTheRestDoes(
      String place, Quantifier quantifier, String elements, Truth truth) {
    Clause search = clause("$[*]", Operator.MATCHES, json("'^y|^(.*a){25}$'"));
    Formula formula =
        place.equals("then")
            ? Formula.that(search)
            : Formula.that(clause("$[*]", Operator.MAX_LENGTH, "1")).onlyIf(search);
    Json body =
        Json.parse(
            elements
                .chars()
                .mapToObj(
                    sign ->
                        Json.string(sign == '?' ? "a".repeat(60) + "!" : Character.toString(sign)))
                .toList()
                .toString());
    assertThat(formula.check(body, quantifier)).isEqualTo(truth);
  }
}
