package io.antigen.runtime.report;

import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Gate;
import io.antigen.runtime.verdict.Ledger;
import io.antigen.runtime.verdict.Score;
import io.antigen.runtime.verdict.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The sentences that the reports share about a whole run.
 *
 * @param cause why no fault could be tried; empty if one was. It may hold users' text.
 * @param gate why the gate failed, which may hold users' text, or what it let pass
 */
public record Summary(
    String headline, String cause, String counts, List<String> remarks, List<String> gate) {
  private static final double NEARLY_ALL = 0.95;
  private static final String NO_SPEC =
      "No spec rule was graded: simulation.sources names the spec, and there is no OpenAPI document with an operation."
          + " Save it as src/test/resources/antigen/generation/api-specs.yaml, or take spec out of the sources.";

  public static Summary of(Assessment assessment) {
    Tally tally = assessment.score().tally();
    int reused = assessment.ledger().findings().reused();
    String cause = tally.total() > 0 ? "" : cause(assessment);
    return new Summary(
        headline(tally, assessment.partial().isEmpty()),
        cause,
        tally.escaped()
            + " escaped, "
            + tally.inconclusive()
            + " inconclusive, "
            + tally.unreached()
            + " unreached; "
            + Words.count(assessment.score().replays(), "replay")
            + (reused == 0
                ? "."
                : ", and " + Words.count(reused, "verdict") + " reused from an earlier run."),
        remarks(assessment, cause),
        gate(assessment));
  }

  private static String headline(Tally tally, boolean whole) {
    if (tally.total() > 0) {
      return "The tests caught "
          + tally.caught()
          + " of "
          + Words.count(tally.total(), "fault")
          + " ("
          + Words.rate(tally)
          + ").";
    }
    return whole
        ? "Error: no fault could be tried, so there is no detection rate."
        : "No fault could be tried in this part of the suite.";
  }

  private static String cause(Assessment assessment) {
    Ledger.Run run = assessment.ledger().run();
    Score score = assessment.score();
    if (run.request().isEmpty() && run.wasRefused()) {
      return "No HTTP request was recorded, as the API refused every connection. Start it, or correct the address that the tests use.";
    }
    if (run.request().isEmpty()) {
      return "No HTTP request was recorded. Only tests that send real HTTP are graded, so not those that use MockMvc:"
          + " see the table of clients in the manual.";
    }
    if (score.rules().isEmpty() && run.lacksSpec()) {
      return NO_SPEC;
    }
    Coverage coverage = assessment.ledger().coverage();
    if (score.rules().isEmpty() && !assessment.partial().isEmpty()) {
      return "None of its test classes got a response that a rule is about.";
    }
    if (score.rules().isEmpty()
        && coverage != null
        && !coverage.documented().isEmpty()
        && coverage.reach().stream().noneMatch(Coverage.Reach::called)) {
      return "No request is for an operation of the spec: the tests sent %s. Give the spec a server with the base path that they use."
          .formatted(run.request());
    }
    if (score.rules().isEmpty()) {
      return score.suppressed().isEmpty()
          ? "There are no rules: write some in src/test/resources/antigen/simulation/invariants/."
          : "Every rule is suppressed.";
    }
    if (!run.matched()) {
      return "No request has the method and path of a rule: the tests sent %s, and a rule is about %s. Write the request's whole path in the rule, or give the spec a server with that base."
          .formatted(run.request(), score.rules().get(0).rule().operation());
    }
    return "No passing test got a response that keeps a rule and can break it.";
  }

  private static List<String> remarks(Assessment assessment, String cause) {
    Score score = assessment.score();
    List<String> remarks = new ArrayList<>();
    if (assessment.ledger().run().lacksSpec() && !cause.equals(NO_SPEC)) {
      remarks.add(NO_SPEC);
    }
    int unchecked =
        (int) score.rules().stream().filter(rule -> !rule.unchecked().isEmpty()).count();
    if (unchecked > 0) {
      remarks.add(
          Words.count(unchecked, "rule")
              + " could not be checked on every response, as the search for a pattern was given up. Simplify the pattern.");
    }
    Map<Rule.Origin, Tally> origins = score.origins();
    if (score.tally().total() > 0 && !origins.keySet().equals(Set.of(Rule.Origin.DECLARED))) {
      StringJoiner rates = new StringJoiner("; ", "By origin: ", ".");
      origins.forEach((origin, tally) -> rates.add(Words.key(origin) + " " + share(tally)));
      remarks.add(rates.toString());
    }
    Tally derivable = score.tally(Basis.SPEC_DERIVABLE);
    Tally domain = score.tally(Basis.DOMAIN_ONLY);
    if (derivable.total() + domain.total() > 0) {
      remarks.add("Spec-derivable: " + share(derivable) + ". Domain-only: " + share(domain) + ".");
    }
    if (score.suite() == Score.Suite.GENERATED && score.tally().total() > 0) {
      remarks.add(
          "These tests were written from the spec, so the spec-derivable rate measures agreement"
              + " with it, not quality. Unreached faults count against them.");
      if (score.tally().detectionRate().orElseThrow() >= NEARLY_ALL) {
        remarks.add(
            "So high a rate is only as good as the rules. Do they say all that the spec does not?");
      }
    }
    Coverage coverage = assessment.ledger().coverage();
    if (coverage != null && !coverage.documented().isEmpty() && !coverage.calls().isEmpty()) {
      remarks.add(
          "The tests called "
              + coverage.reach().stream().filter(Coverage.Reach::called).count()
              + " of the spec's "
              + Words.count(coverage.documented().size(), "operation")
              + ".");
    }
    return remarks;
  }

  private static String share(Tally tally) {
    return tally.total() == 0
        ? "none"
        : tally.caught() + " of " + tally.total() + " caught (" + Words.rate(tally) + ")";
  }

  private static List<String> gate(Assessment assessment) {
    Gate.Ruling ruling = assessment.ruling();
    if (ruling.result() != Gate.Result.PASSED) {
      return ruling.failures();
    }
    List<String> lines = new ArrayList<>();
    Double least = assessment.ledger().gate().minRate();
    if (least != null) {
      lines.add("The detection rate is at least " + Gate.percent(least) + ".");
    }
    if (ruling.baseline().isPresent()) {
      lines.add(
          "There is no new gap. The baseline accepts "
              + Words.count(assessment.score().tally().escaped(), "escaped fault")
              + ".");
    }
    return lines;
  }
}
