package io.antigen.runtime.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.antigen.runtime.config.Layer;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.suite.Scope;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Which of a test's own GETs answer those of a formula. */
class SceneTest {
  private static final Term COUNT = Term.body("/rooms").member("length");
  private static final Formula ADDS_ONE =
      Formula.stating(
          Field.of(COUNT)
              .is(
                  Operator.EQUALS,
                  new Term.Sum(new Term.Previous(COUNT), Operand.number("1"), false)));
  private static final Formula IS_GONE =
      Formula.stating(
          Field.of(Term.code("/rooms/{}", new Term.Named("id")))
              .is(Operator.EQUALS, Operand.number("404")));

  private static final String NONE = "GET /rooms 200 []";
  private static final String ONE = "GET /rooms 200 [1]";
  private static final String TWO = "GET /rooms 200 [1,2]";
  private static final String ADD = "POST /rooms 201";

  private static Recorded adding(String... lines) {
    return new Recorded().rule("POST /rooms", ADDS_ONE).test("t").sent(lines);
  }

  @Test
  void previousIsTheLatestAnswerSinceTheLastWrite() {
    assertThat(adding(NONE, ONE, ADD, TWO).attempts()).containsExactly("[t] 3");
    assertThat(adding(ONE, "PUT /other 400", ADD, TWO).attempts()).containsExactly("[t] 3");
    assertThat(adding(NONE, "PUT /other 200", ADD, TWO).sightings()).isEmpty();
    assertThat(adding(ADD, ONE).sightings()).isEmpty();
  }

  @Test
  void aPollIsJudgedWhereItEnds() {
    assertThat(adding(ONE, ADD, ONE, TWO).sightings()).containsExactly("HOLDS");
    assertThat(adding(ONE, ADD, TWO, TWO).attempts()).containsExactly("[t] 2", "[t] 3");
  }

  @Test
  void aViolationCountsOnlyBeforeTheNextWrite() {
    assertThat(adding(ONE, ADD, ONE).sightings())
        .singleElement()
        .asString()
        .startsWith("BROKEN response_body(GET /rooms).length is 1, previous(")
        .endsWith(" is 2 after POST /rooms (Suite.t)");
    assertThat(adding(ONE, ADD, "PUT /other 200", ONE).sightings()).isEmpty();
  }

  @Test
  void anotherQueryOrAnExcludedPathTakesNoFault() {
    assertThat(adding(ONE, ADD, "GET /rooms?page=2 200 [1,2]").attempts()).isEmpty();
    Recorded excluded = new Recorded().rule("DELETE /rooms/{id}", IS_GONE).test("t");
    excluded.sent("DELETE /rooms/1 204", "GET /rooms/1 404");

    assertThat(excluded.attempts()).containsExactly("[t] 1");
    assertThat(excluded.under(Layer.of(Scope.EVERY_TEST).excludingEndpoints("/rooms/1")).attempts())
        .isEmpty();
  }

  static Stream<Arguments> writes() {
    return Stream.of(
        arguments("PUT /rooms/2 200", true),
        arguments("POST /rooms 201", true),
        arguments("PUT /rooms/1 409", true),
        arguments("PUT /rooms/1 500", false),
        arguments("POST /rooms/1/restore 200", false),
        arguments("PUT /rooms 200", false));
  }

  @ParameterizedTest
  @MethodSource("writes")
  void aLaterGetCountsUntilAWriteCouldHaveChangedIt(String between, boolean counts) {
    Recorded run = new Recorded().rule("DELETE /rooms/{id}", IS_GONE).test("t");

    assertThat(run.sent("DELETE /rooms/1 204", between, "GET /rooms/1 404").attempts())
        .isEqualTo(counts ? List.of("[t] 2") : List.of());
  }
}
