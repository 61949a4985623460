package io.antigen.runtime.rule;

import static io.antigen.runtime.rule.Formulas.clause;
import static io.antigen.runtime.rule.Formulas.lies;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Formula.Truth;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      10                           | GREATER_THAN          | 0                      | 0 -1
      "12.50"                      | GREATER_THAN          | 0                      | "0.00" "-0.01"
      4.5                          | LESS_THAN             | 5                      | 5.0 5.1
      4.5                          | LESS_THAN_OR_EQUAL    | 5                      | 5.1
      3                            | GREATER_THAN          | 0.5                    | 0 -1
      3                            | GREATER_THAN_OR_EQUAL | 0.5                    | 0
      3                            | LESS_THAN_OR_EQUAL    | 7.5                    | 8
      1.0E3                        | GREATER_THAN_OR_EQUAL | 1                      | 0.9
      "007"                        | GREATER_THAN          | 2                      | "002" "001"
      9007199254740993             | LESS_THAN_OR_EQUAL    | 9007199254740993       | 9007199254740994
      "2026-03-01"                 | GREATER_THAN          | "2026-01-01"           | "2026-01-01" "2025-12-31"
      "2026-03-01"                 | LESS_THAN_OR_EQUAL    | "2026-03-05T10:00:00Z" | "2026-03-06"
      "2026-03-01T12:00:00+02:00"  | LESS_THAN_OR_EQUAL    | "2026-03-01T10:05:00Z" | "2026-03-01T12:05:01+02:00"
      "2026-03-01T12:00:00.250Z"   | GREATER_THAN_OR_EQUAL | "2026-03-01"           | "2026-02-28T23:59:59.999Z"
      "XAMS"                       | EQUALS                | "XAMS"                 | "XAMT"
      "00ff"                       | EQUALS                | "00ff"                 | "00fa"
      true                         | EQUALS                | true                   | false
      2147483647                   | EQUALS                | 2147483647             | 2147483646
      2                            | IN                    | 2 3 4                  | 5
      "NO"                         | IN                    | "NO" "NP"              | "NQ"
      "1.25"                       | NOT_EQUALS            | 0                      | "0.00"
      4                            | NOT_IN                | 1 2.5 "x" "3"          | 1 3
      "a"                          | NOT_IN                | "b" 7                  | "b" "7"
      "a"                          | IS_NOT_EMPTY          |                        | ""
      [1]                          | IS_NOT_EMPTY          |                        | []
      {"a":1}                      | IS_NOT_EMPTY          |                        | {}
      ""                           | IS_EMPTY              |                        | "x"
      null                         | IS_NULL               |                        | "x"
      """)
  void tellsTheSmallestLies(String value, Operator operator, String operands, String expected) {
    Formula formula =
        Formula.that(clause("v", operator, operands == null ? new String[0] : operands.split(" ")));
    assertThat(lies(formula, "{\"v\":" + value + "}"))
        .containsExactlyElementsOf(
            Arrays.stream(expected.split(" ")).map(lie -> "{\"v\":" + lie + "}").toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "10.0"                      | EQUALS       | 10                     | HOLDS
      9007199254740993            | EQUALS       | 9007199254740992       | BROKEN
      "2026-03-01T12:00:00+02:00" | EQUALS       | "2026-03-01T10:00:00Z" | HOLDS
      "12e3"                      | EQUALS       | 12000                  | BROKEN
      "2026-02-30"                | GREATER_THAN | "2026-01-01"           | BROKEN
      "2026-03-01"                | GREATER_THAN | 5                      | BROKEN
      "b"                         | GREATER_THAN | "a"                    | BROKEN
      null                        | LESS_THAN    | 1                      | BROKEN
      null                        | NOT_EQUALS   | 1                      | BROKEN
      """)
  void comparesExactly(String value, Operator operator, String operand, Truth expected) {
    assertThat(
            Formula.that(clause("v", operator, operand))
                .check(Json.parse("{\"v\":" + value + "}"), Quantifier.ALL))
        .isEqualTo(expected);
  }

  @Test
  void aRequiredFieldBecomesNullOrGoesMissing() {
    assertThat(lies(Formula.that(clause("a", Operator.IS_NOT_NULL)), "{\"a\":1,\"b\":2}"))
        .containsExactly("{\"a\":null,\"b\":2}", "{\"b\":2}");
  }

  @Test
  void prefersWhatTheSpecAllows() {
    Field status = Field.of("s", Field.Type.STRING, "\"OPEN\"", "\"PAID\"");
    assertThat(
            lies(
                Formula.that(status.is(Operator.EQUALS, Operand.text("OPEN"))), "{\"s\":\"OPEN\"}"))
        .containsExactly("{\"s\":\"PAID\"}");
    assertThat(lies(Formula.that(Field.of("n", Field.Type.INTEGER).is(Operator.IS_NULL)), "{}"))
        .containsExactly("{\"n\":1}");
  }

  @Test
  void allIsBrokenInTheFirstElementAndInTheLastOfSeveral() {
    Formula formula = Formula.that(clause("$[*]", Operator.GREATER_THAN_OR_EQUAL, "1"));
    assertThat(lies(formula, "[4,5,6]")).containsExactly("[0,5,6]", "[4,5,0]");
    assertThat(lies(formula, "[4]")).containsExactly("[0]");
    assertThat(formula.check(Json.parse("[]"), Quantifier.ALL)).isEqualTo(Truth.NOT_TRIGGERED);
  }

  @Test
  void anyIsBrokenInEveryElementThatSatisfiesIt() {
    assertThat(
            lies(
                Formula.that(clause("$[*]", Operator.EQUALS, "1")).quantified(Quantifier.ANY),
                "[1,7,1]"))
        .containsExactly("[2,7,2]");
  }

  @Test
  void noneIsBrokenByMakingOneElementSatisfyIt() {
    assertThat(
            lies(
                Formula.that(clause("$[*]", Operator.GREATER_THAN, "9"))
                    .quantified(Quantifier.NONE),
                "[1,2]"))
        .containsExactly("[10,2]", "[1,10]");
  }

  @Test
  void aRuleWithoutAQuantifierHasFaultsForEachDefault() {
    List<Fault> faults =
        Formula.that(clause("$[*]", Operator.EQUALS, "1")).faults(EnumSet.allOf(Quantifier.class));
    assertThat(faults.stream().filter(fault -> fault.existsUnder(Quantifier.ANY)).map(Fault::name))
        .containsExactly("equalsOtherValueInEachOfAny");
    assertThat(faults.stream().map(Fault::name)).hasSize(5).doesNotHaveDuplicates();
  }

  @Test
  void pathsThatShareAWildcardMeanOneElement() {
    Formula formula =
        Formula.that(clause("$[*].n", Operator.LESS_THAN_OR_EQUAL, "$[*].max"))
            .onlyIf(clause("$[*].on", Operator.EQUALS, "true"));
    String body = "[{\"on\":false,\"n\":9,\"max\":1},{\"on\":true,\"n\":%d,\"max\":5}]";
    assertThat(lies(formula, body.formatted(2))).containsExactly(body.formatted(6));
  }

  @Test
  void aConditionWithItsOwnWildcardFollowsTheQuantifier() {
    Formula formula =
        Formula.that(clause("fee", Operator.GREATER_THAN, "0"))
            .onlyIf(clause("tags[*]", Operator.EQUALS, "\"rush\""));
    Json body = Json.parse("{\"fee\":0,\"tags\":[\"rush\",\"gift\"]}");
    assertThat(formula.check(body, Quantifier.ALL)).isEqualTo(Truth.NOT_TRIGGERED);
    assertThat(formula.check(body, Quantifier.ANY)).isEqualTo(Truth.BROKEN);
  }

  @Test
  void aLieThatEscapesTheConditionIsNoFault() {
    Formula formula =
        Formula.that(clause("n", Operator.GREATER_THAN, "0"))
            .onlyIf(clause("n", Operator.NOT_EQUALS, "0"));
    assertThat(lies(formula, "{\"n\":3}")).containsExactly("{\"n\":-1}");
  }

  @Test
  void namesTheValueThatBreaksARule() {
    Formula formula = Formula.that(clause("a[*].n", Operator.LESS_THAN, "$.max"));
    assertThat(
            formula.counterexample(
                Observation.of(Json.parse("{\"a\":[{\"n\":1},{\"n\":8}],\"max\":5}")),
                Quantifier.ALL,
                (path, value) -> value.text()))
        .isEqualTo("a[1].n is 8, max is 5");
  }
}
