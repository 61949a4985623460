package io.antigen.runtime.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Failure;
import io.antigen.runtime.suite.TestName;
import io.antigen.runtime.verdict.Findings.Sighting;
import io.antigen.runtime.verdict.Findings.Trial;
import io.antigen.runtime.verdict.RuleFacts.FaultFacts;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static final Verdict CAUGHT = new Verdict.Caught(new Failure("no", "", ""));
  private static final Verdict ESCAPED = new Verdict.Escaped();

  /** Its fault "rare" exists only under another {@code default_quantifier}. */
  private static RuleFacts rule(String operation, String name, Rule.Origin origin) {
    List<FaultFacts> faults =
        Stream.of("first", "last", "rare")
            .map(fault -> new FaultFacts(fault, "", "", !fault.equals("rare")))
            .toList();
    return new RuleFacts(
        name, operation, operation, name, origin, "", "", "", "", List.of(), faults);
  }

  private static Trial trial(String fault, String test, Verdict verdict) {
    String[] names = test.split("\\.", 2);
    return new Trial("seen", fault, test, new TestName(names[0], names[1], ""), "", verdict, false);
  }

  private static Findings findings(Trial... trials) {
    return new Findings(
        List.of(new Sighting("seen", Truth.HOLDS, "")), List.of(trials), List.of(), trials.length);
  }

  private static Score score(Findings findings, Score.Suite suite) {
    return Score.of(
        List.of(
            rule("GET /a", "seen", Rule.Origin.DECLARED),
            rule("GET /b", "far", Rule.Origin.DECLARED)),
        findings,
        suite);
  }

  @Test
  void onlyAGeneratedSuiteAnswersForTheRulesThatItNeverReached() {
    Findings one = findings(trial("first", "A.a", CAUGHT));

    assertThat(score(one, Score.Suite.WRITTEN).tally()).isEqualTo(new Tally(1, 0, 0, 2, false));
    assertThat(score(one, Score.Suite.WRITTEN).tally().detectionRate()).hasValue(1);
    assertThat(score(one, Score.Suite.GENERATED).tally().detectionRate()).hasValue(1.0 / 3);
    assertThat(score(one, Score.Suite.WRITTEN).endpoints())
        .map(
            each -> each.operation() + " " + each.tally().caught() + " " + each.tally().unreached())
        .containsExactly("GET /a 1 0", "GET /b 0 2");
  }

  @Test
  void aFaultIsSpecDerivableIfAnyJvmFoundItSo() {
    Findings one =
        findings(trial("first", "A.a", CAUGHT))
            .plus(Map.of("seen first", Basis.SPEC_DERIVABLE, "seen last", Basis.DOMAIN_ONLY));
    Findings other =
        findings(trial("last", "B.b", ESCAPED)).plus(Map.of("seen first", Basis.DOMAIN_ONLY));

    for (Findings both : List.of(one.plus(other), other.plus(one))) {
      Score score = score(both, Score.Suite.WRITTEN);
      assertThat(score.tally(Basis.SPEC_DERIVABLE)).isEqualTo(new Tally(1, 0, 0, 0, false));
      assertThat(score.tally(Basis.DOMAIN_ONLY)).isEqualTo(new Tally(0, 1, 0, 0, false));
    }
    assertThat(one.reusing(2).plus(other.reusing(1)).reused()).isEqualTo(3);
  }

  @Test
  void testsAreListedByNameEachWithItsFirstObstacleOfAKind() {
    Verdict.Inconclusive once = new Verdict.Inconclusive(Reason.UNSTABLE, "once");
    Score score =
        score(
            findings(
                trial("first", "B.a", ESCAPED),
                trial("first", "A.z", once),
                trial("last", "A.z", new Verdict.Inconclusive(Reason.UNSTABLE, "again")),
                trial("first", "A.b", CAUGHT)),
            Score.Suite.WRITTEN);

    assertThat(score.tests()).map(Score.TestScore::id).containsExactly("A.b", "A.z", "B.a");
    assertThat(score.tests().get(1).obstacles()).containsExactly(once);
    assertThat(score.faults().get(0).trials())
        .map(Trial::testId)
        .containsExactly("A.z", "A.b", "B.a");
  }

  @Test
  void writtenRulesKeepTheirOrderAndTheRestAreSorted() {
    List<RuleFacts> rules =
        List.of(
            rule("GET /a", "z.type", Rule.Origin.SPEC),
            rule("GET /a", "b.own", Rule.Origin.DECLARED),
            rule("GET /a", "y.type", Rule.Origin.SPEC),
            rule("GET /a", "a", Rule.Origin.CONTRACT));

    assertThat(Score.of(rules, Findings.NONE, Score.Suite.WRITTEN).rules())
        .map(each -> each.rule().subject())
        .containsExactly("b.own", "a", "y", "z");
  }

  private static Coverage.Calls calls(int status, String test) {
    return new Coverage.Calls(
        "GET /a", "GET /a", status, 1, List.of(test), new Coverage.Example(test, "", ""));
  }

  @Test
  void coverageAddsUpAndLeavesWhatNoStatusMatched() {
    List<Coverage.Documented> spec =
        List.of(
            new Coverage.Documented("GET /a", List.of("200", "404", "4XX", "5XX", "default")),
            new Coverage.Documented("PUT /a", List.of("204")));

    Coverage both =
        new Coverage(spec, List.of(calls(409, "b"), calls(200, "b")))
            .plus(new Coverage(spec, List.of(calls(200, "a"))));

    assertThat(both.calls())
        .map(
            each ->
                each.status()
                    + " "
                    + each.count()
                    + " "
                    + each.tests()
                    + " "
                    + each.example().test())
        .containsExactly("200 2 [a, b] a", "409 1 [b] b");
    assertThat(both.reach())
        .containsExactly(
            new Coverage.Reach("GET /a", true, List.of("404", "5XX")),
            new Coverage.Reach("PUT /a", false, List.of("204")));
  }

  private static Trial inSetUp(String fault, String test, Verdict verdict) {
    return new Trial("seen", fault, test, trial(fault, test, verdict).test(), "", verdict, true);
  }

  @Test
  void aSetUpsCatchIsNotCreditedToATestThatHasExchangesOfItsOwn() {
    Findings findings =
        findings(
            inSetUp("first", "A.idle", CAUGHT),
            trial("last", "A.idle", ESCAPED),
            inSetUp("first", "A.idleOnTheSameFault", CAUGHT),
            trial("first", "A.idleOnTheSameFault", ESCAPED),
            inSetUp("first", "A.idleWithOnlySetUp", ESCAPED),
            inSetUp("first", "A.checksSetUp", CAUGHT),
            inSetUp("last", "A.checksSetUp", ESCAPED),
            inSetUp("first", "A.checksItsOwn", ESCAPED),
            trial("last", "A.checksItsOwn", CAUGHT),
            inSetUp("first", "A.flaky", ESCAPED),
            trial("last", "A.flaky", new Verdict.Inconclusive(Reason.UNSTABLE, "")));
    assertThat(score(findings, Score.Suite.WRITTEN).tests())
        .filteredOn(Score.TestScore::catchesNothing)
        .map(Score.TestScore::id)
        .containsExactly("A.idle", "A.idleOnTheSameFault", "A.idleWithOnlySetUp");
  }
}
