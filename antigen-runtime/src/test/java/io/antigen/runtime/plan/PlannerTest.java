package io.antigen.runtime.plan;

import static io.antigen.runtime.rule.Formulas.clause;
import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.config.Layer;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.rule.Field;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.Term;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.Outcome;
import io.antigen.runtime.suite.Scope;
import io.antigen.runtime.traffic.Recording;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private static final Formula POSITIVE =
      Formula.that(clause("n", Operator.GREATER_THAN_OR_EQUAL, "1"));
  private static final Layer ALL = Layer.of(Scope.EVERY_TEST);
  private static final String GOOD = "GET /a 200 {\"n\":5}";
  private static final String BAD = "GET /a 200 {\"n\":0}";
  private static final Outcome FAILED = new Outcome.Failed(new Failure("no", "", ""));

  private final Recorded run = new Recorded().rule("GET /a", POSITIVE);

  @Test
  void onlyASuccessWithJsonTakesAFault() {
    run.test("t")
        .sent(
            "GET /a 404 {\"n\":5}",
            "GET /a 200 text",
            "GET /a 200 {}",
            "GET /b 200 {\"n\":5}",
            GOOD);

    assertThat(run.attempts()).containsExactly("[t] 4");
    assertThat(run.sightings()).containsExactly("HOLDS");
    assertThat(run.under(ALL.set(Setting.ONLY_SUCCESS_RESPONSES, "false")).attempts())
        .containsExactly("[t] 0", "[t] 4");
    assertThat(run.plan().attempts()).isEqualTo(2);
  }

  @Test
  void whatIsExcludedIsNeitherCheckedNorTried() {
    run.test("kept").sent(GOOD).test("slow", FAILED).sent(BAD).under(ALL.excludingTests("slow"));

    assertThat(run.sightings()).containsExactly("HOLDS");
    assertThat(run.plan().ungraded()).isEmpty();
    assertThat(run.attempts()).containsExactly("[kept] 0");
    assertThat(run.under(ALL.excludingEndpoints("/a")).attempts()).isEmpty();
  }

  @Test
  void aRuleIsTriedOnlyOnTheTestsInItsScope() {
    Recorded scoped =
        new Recorded().rule("GET /a", POSITIVE, Rule.Origin.DECLARED, Scope.of("Suite", "b"));

    assertThat(scoped.sent(GOOD).test("a").sent(GOOD).test("b").sent(GOOD).attempts())
        .containsExactly("[b] 2");
    assertThat(scoped.plan().ownerless()).isEmpty();
  }

  @Test
  void aClassesExchangeGoesToThePassingTestsThatAgreeOnTheirSettings() {
    run.setUp().sent(GOOD).test("a").test("b").test("c").test("d", FAILED);
    run.under(Layer.of(Scope.of("Suite", "b")).set(Setting.REPLAY, "live"));

    assertThat(run.attempts()).containsExactly("[a, c] 0", "[b] 0");
  }

  @Test
  void anExchangeOutsideAnyClassIsCheckedAndHasNoOwner() {
    run.sent(GOOD, BAD, "GET /a 404 {\"n\":5}");

    assertThat(run.sightings()).containsExactly("HOLDS", "BROKEN n is 0 in the answer to GET /a");
    assertThat(run.plan().ownerless())
        .extracting(attempt -> attempt.applied(Quantifier.ALL).orElseThrow().after().toString())
        .containsExactly("{\"n\":0}");
    assertThat(run.attempts()).isEmpty();
  }

  @Test
  void aTestThatDidNotPassIsNamedAndShowsOnlyViolations() {
    run.test("fails", FAILED).sent(GOOD, BAD);
    run.test("skips", new Outcome.Aborted("later")).sent(GOOD).test("unit", FAILED);

    assertThat(run.attempts()).isEmpty();
    assertThat(run.sightings())
        .containsExactly("BROKEN n is 0 in the answer to GET /a (Suite.fails)");
    assertThat(run.plan().ungraded())
        .extracting(test -> test.test().method() + ": " + test.why())
        .containsExactly("fails: It already fails: no", "skips: It was aborted: later");
  }

  @Test
  void aRuleAboutTheStatusNeedsNoBody() {
    Field status = Field.of(Operand.Head.STATUS_CODE, Field.Type.INTEGER, "201");
    Recorded heads =
        new Recorded().rule("GET /a", Formula.that(status.is(Operator.IN, Operand.number("200"))));
    heads.test("t").sent("GET /a 200", "GET /a 404");

    assertThat(heads.sightings()).containsExactly("HOLDS");
    assertThat(heads.attempts()).containsExactly("[t] 0");
    assertThat(heads.under(ALL.excludingEndpoints("/a")).attempts()).isEmpty();
  }

  @Test
  void aPostconditionIsAboutSuccessesAloneWhateverTheSettings() {
    Formula stated =
        Formula.stating(
            Field.of(Term.Own.RESPONSE_CODE).is(Operator.EQUALS, Operand.number("200")));
    Recorded contract =
        new Recorded().rule("GET /a", stated, Rule.Origin.CONTRACT, Scope.EVERY_TEST);
    contract.under(ALL.set(Setting.ONLY_SUCCESS_RESPONSES, "false"));

    assertThat(contract.test("t").sent("GET /a 200", "GET /a 404 {\"n\":1}").sightings())
        .containsExactly("HOLDS");
  }

  @Test
  void aResponseOnWhichASearchIsGivenUpIsNamedAndTakesNoFault() {
    Recorded slow =
        new Recorded()
            .rule("GET /a", Formula.that(clause("s", Operator.MATCHES, "\"^(.*a){25}$\"")));
    slow.test("t").sent("GET /a 200 {\"s\":\"" + "a".repeat(60) + "!\"}");
    assertThat(slow.sightings())
        .containsExactly(
            "UNDECIDED The search for a pattern was given up in the answer to GET /a (Suite.t)");
    assertThat(slow.attempts()).isEmpty();
  }

  @Test
  void aSetUpPastTheLimitIsNamedAndItsTestsAreStillGraded() {
    run.setUp()
        .sent(Collections.nCopies(Recording.MOST_EXCHANGES + 1, GOOD).toArray(String[]::new))
        .test("t")
        .sent(GOOD);
    assertThat(run.attempts()).containsExactly("[t] 501");
    assertThat(run.plan().ungraded())
        .singleElement()
        .extracting(test -> test.why())
        .asString()
        .startsWith("Its set-up and clean-up make over 500 requests");
  }

  @Test
  void aSetUpAtTheLimitTakesFaults() {
    run.setUp()
        .sent(Collections.nCopies(Recording.MOST_EXCHANGES, GOOD).toArray(String[]::new))
        .test("t");
    assertThat(run.attempts()).hasSize(Recording.MOST_EXCHANGES);
    assertThat(run.plan().ungraded()).isEmpty();
  }
}
