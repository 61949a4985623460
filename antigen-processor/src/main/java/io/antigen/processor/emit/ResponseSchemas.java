package io.antigen.processor.emit;

import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.json.FieldPath.Step;
import io.antigen.runtime.rule.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses the schemas that the runtime needs in order to tell which faults break the spec. */
final class ResponseSchemas {
  private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_-]+");

  private ResponseSchemas() {}

  /** Those of each operation that has a rule, and of every GET if a contract could read it. */
  static List<ResponseSchema> of(List<CheckedRule> rules, List<Endpoint> spec) {
    Set<String> names =
        rules.stream()
            .map(CheckedRule::formula)
            .filter(formula -> formula.statement() != null)
            .map(Formula::toString)
            .flatMap(BETWEEN_NAMES::splitAsStream)
            .collect(Collectors.toSet());
    Map<String, List<Endpoint.Response>> responses = new TreeMap<>();
    Map<String, List<List<Step>>> paths = new HashMap<>();
    for (CheckedRule rule : rules) {
      responses.putIfAbsent(rule.operation().key(), rule.responses());
      List<List<Step>> own =
          paths.computeIfAbsent(rule.operation().key(), key -> new ArrayList<>());
      rule.formula().then().forEach(clause -> own.add(clause.field().path().steps()));
    }
    spec.stream()
        .filter(endpoint -> !names.isEmpty() && endpoint.method().equals("GET"))
        .forEach(
            endpoint -> responses.putIfAbsent(endpoint.operation().key(), endpoint.responses()));
    List<ResponseSchema> schemas = new ArrayList<>();
    responses.forEach(
        (operation, documented) -> {
          Reach reach =
              new Reach(
                  paths.getOrDefault(operation, List.of()),
                  names,
                  names.isEmpty() ? 0 : Reach.CONTRACT_DEPTH);
          for (Endpoint.Response response : documented) {
            Schema schema = Objects.requireNonNullElse(response.schema(), Schema.ANY);
            schemas.add(
                new ResponseSchema(operation, response.code(), JsonSchemas.along(schema, reach)));
          }
        });
    return schemas;
  }
}
