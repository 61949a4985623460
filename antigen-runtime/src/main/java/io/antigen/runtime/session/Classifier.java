package io.antigen.runtime.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.api.Validator;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.config.Setting;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.plan.Plan;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Response;
import io.antigen.runtime.verdict.Basis;
import io.antigen.runtime.verdict.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the faults that break the spec's schema from those that it allows. */
final class Classifier {

  private final Router router;
  private final Validator validator;
  private final Map<String, Basis> bases = new HashMap<>();

  /** Many tests get the same response, which one fault breaks in the same way. */
  private final Set<List<Object>> judged = new HashSet<>();

  private Classifier(Catalogue catalogue) {

    router = catalogue.router();
    validator = new Validator(catalogue.schemas());
  }

  /** The basis of each planned fault, by its id. Without a spec, no fault has one. */
  static Map<String, Basis> planned(Catalogue catalogue, Plan plan) {
    if (catalogue.operations().isEmpty()) {
      return Map.of();
    }
    Classifier classifier = new Classifier(catalogue);
    for (var unit : plan.units()) {
      Quantifier quantifier = unit.settings().get(Setting.DEFAULT_QUANTIFIER);
      unit.attempts().forEach(attempt -> classifier.add(attempt, quantifier));
    }
    Quantifier usual = catalogue.config().defaults().get(Setting.DEFAULT_QUANTIFIER);
    plan.ownerless().forEach(attempt -> classifier.add(attempt, usual));
    return classifier.bases;
  }

  /** The basis of each other fault, judged on the faulty body that its mapping has. */
  static Map<String, Basis> unreached(Catalogue catalogue, Set<String> planned) {
    Classifier classifier = new Classifier(catalogue);
    for (Negation negation : catalogue.negations()) {
      for (Fault fault : negation.faults()) {
        String id = Findings.faultId(negation.rule(), fault);
        if (!planned.contains(id) && negation.rule().origin() != Rule.Origin.TRAFFIC) {
          classifier.add(id, isOfSpec(negation) || classifier.mappingBreaksSchema(negation, fault));
        }
      }
    }
    return classifier.bases;
  }

  private void add(Attempt attempt, Quantifier quantifier) {
    String id = attempt.faultId();
    // No schema is compiled for the places that only the traffic shows.
    if (bases.get(id) != Basis.SPEC_DERIVABLE
        && attempt.negation().rule().origin() != Rule.Origin.TRAFFIC
        && judged.add(
            List.of(
                id,
                quantifier,
                attempt.exchange().response().orElseThrow().status(),
                attempt.change().before().document()))) {
      add(id, isOfSpec(attempt.negation()) || breaksSchema(attempt, quantifier));
    }
  }

  private static boolean isOfSpec(Negation negation) {
    return negation.rule().origin() == Rule.Origin.SPEC;
  }

  private void add(String id, boolean breaksSchema) {
    bases.put(id, breaksSchema ? Basis.SPEC_DERIVABLE : Basis.DOMAIN_ONLY);
  }

  /** What the real response broke already is no doing of the fault's. */
  private boolean breaksSchema(Attempt attempt, Quantifier quantifier) {
    Request request = attempt.exchange().request();
    Response response = attempt.exchange().response().orElseThrow();
    Operation operation =
        router
            .route(request.method(), request.url().segments())
            .map(Router.Route::operation)
            .orElse(attempt.negation().rule().operation());
    return attempt
        .applied(quantifier)
        .filter(lie -> lie.status().isEmpty())
        .filter(
            lie -> {
              Set<String> after =
                  validator.violations(operation, response.status(), lie.after().toString());
              return !after.isEmpty()
                  && !validator
                      .violations(operation, response.status(), lie.before().toString())
                      .containsAll(after);
            })
        .isPresent();
  }

  private boolean mappingBreaksSchema(Negation negation, Fault fault) {
    String resource = negation.mapping(fault).orElseThrow();
    try (InputStream in = negation.getClass().getResourceAsStream("/" + resource)) {
      Json mapping = Json.parse(new String(requireNonNull(in, resource).readAllBytes(), UTF_8));
      int status = Integer.parseInt(FieldPath.parse("response.status").valueIn(mapping).text());
      return FieldPath.parse("response.body")
          .find(mapping)
          .filter(
              body ->
                  !validator.violations(negation.rule().operation(), status, body.text()).isEmpty())
          .isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
