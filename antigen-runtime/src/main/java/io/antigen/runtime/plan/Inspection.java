package io.antigen.runtime.plan;

import io.antigen.runtime.api.Router;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.config.TestSettings;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Formula.Truth;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.rule.World;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Url;
import io.antigen.runtime.verdict.Findings.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One rule, on one answered exchange of its operation.
 *
 * @param known the attempts that were found so far, by all that they depend on
 * @param neighbours all the exchanges of the same test or class
 */
record Inspection(
    Negation negation,
    Exchange exchange,
    Router.Route route,
    List<Exchange> neighbours,
    Secrets secrets,
    Map<List<Object>, List<Attempt>> known) {
  private Formula formula() {
    return negation.rule().formula();
  }

  private Response response() {
    return exchange.response().orElseThrow();
  }

  /** A statement can be about a response that has no body, and a postcondition needs a success. */
  boolean isAdmittedBy(TestSettings settings) {
    if (formula().then().stream()
        .anyMatch(clause -> clause.field().subject() instanceof Operand.Head)) {
      return admitsHead(settings, exchange);
    }
    boolean isSuccess = response().status() / 100 == 2;
    boolean hasBody = response().message().json().isPresent();
    return !settings.excludesTest()
        && (hasBody || (formula().statement() != null && isSuccess))
        && (isSuccess || negation.rule().origin() != Rule.Origin.CONTRACT)
        && allows(settings, exchange, response().status());
  }

  /** Whether a rule about the status or the content type is checked on an answered exchange. */
  static boolean admitsHead(TestSettings settings, Exchange exchange) {
    int status = exchange.response().orElseThrow().status();
    return !settings.excludesTest()
        && (status / 100 == 2 || !settings.get(Setting.ONLY_SUCCESS_RESPONSES))
        && allows(settings, exchange, status);
  }

  private static boolean allows(TestSettings settings, Exchange judged, int status) {
    Url url = judged.request().url();
    return judged
        .response()
        .flatMap(response -> response.message().json())
        .map(body -> settings.isEligible(url.toString(), url.path(), status, body))
        .orElseGet(() -> !settings.excludes(url.toString(), url.path()));
  }

  /** What the recording shows of the rule, if anything. {@code where} names the test. */
  Optional<Sighting> sighting(TestSettings settings, String where) {
    if (formula().statement() == null) {
      Observation seen = Observations.of(negation.rule().operation(), exchange);
      Quantifier quantifier = settings.get(Setting.DEFAULT_QUANTIFIER);
      return Optional.of(
              sighting(
                  formula().check(seen, quantifier),
                  () ->
                      secrets.redact(formula().counterexample(seen, quantifier, secrets::show))
                          + " in the answer to ",
                  where))
          // A traffic rule says what passing tests saw. It promises nothing of other responses.
          .filter(
              sighting ->
                  sighting.truth() != Truth.BROKEN
                      || negation.rule().origin() != Rule.Origin.TRAFFIC);
    }
    // Once the test has written again, a false formula may be the test's doing and not the API's.
    Scene scene = scene();
    World undisturbed = scene.undisturbed().world();
    return formula()
        .check(undisturbed)
        .filter(truth -> truth == Truth.BROKEN)
        .or(() -> formula().check(scene.world()).filter(truth -> truth != Truth.BROKEN))
        .map(
            truth ->
                sighting(
                    truth,
                    () ->
                        secrets.redact(formula().judge(undisturbed).evidence(secrets::show))
                            + " after ",
                    where));
  }

  private Sighting sighting(Truth truth, Supplier<String> values, String where) {
    String evidence =
        switch (truth) {
          case BROKEN -> values.get() + secrets.redact(exchange.request().toString()) + where;
          case UNDECIDED ->
              "The search for a pattern was given up in the answer to "
                  + secrets.redact(exchange.request().toString())
                  + where;
          case HOLDS, NOT_TRIGGERED -> "";
        };
    return new Sighting(negation.rule().id(), truth, evidence);
  }

  /** The faults that this exchange, or a later GET that the rule reads, can take. */
  List<Attempt> attempts(TestSettings settings) {
    if (formula().statement() == null) {
      Quantifier quantifier = settings.get(Setting.DEFAULT_QUANTIFIER);
      List<Object> all =
          List.of(
              negation.rule().id(),
              quantifier,
              exchange.request().url(),
              exchange.request().message().text(),
              response().status(),
              response().message().header("Content-Type"),
              response().message().text());
      return known.computeIfAbsent(all, key -> inBody(quantifier)).stream()
          .map(attempt -> attempt.on(exchange))
          .toList();
    }
    // A postcondition may well expect a later GET to fail.
    return scene()
        .aimedAtEach(formula())
        .filter(aimed -> allows(settings, aimed.victim(), 200))
        .flatMap(
            aimed ->
                negation.faults().stream()
                    .flatMap(
                        fault ->
                            aimed.apply(fault).stream()
                                .map(
                                    lie ->
                                        new Attempt(
                                            aimed.victim(),
                                            negation,
                                            fault,
                                            Optional.of(aimed),
                                            lie))))
        .toList();
  }

  private List<Attempt> inBody(Quantifier quantifier) {
    Observation seen = Observations.of(negation.rule().operation(), exchange);
    return negation.faults().stream()
        .flatMap(
            fault ->
                fault.applyTo(seen, quantifier).stream()
                    .map(lie -> new Attempt(exchange, negation, fault, Optional.empty(), lie)))
        .toList();
  }

  private Scene scene() {
    return Scene.around(exchange, route, neighbours);
  }
}
