package io.antigen.processor.check;

import static java.util.Objects.requireNonNull;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Sources;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Rule.Origin;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code simulation.sources}, or its default, has a suite graded on. */
public record Selected(List<Origin> origins, List<CheckedRule> rules, List<Endpoint> spec) {

  public static Selected of(Sources sources, List<CheckedRule> all) {
    List<Endpoint> spec = Objects.requireNonNullElse(sources.spec(), List.of());
    List<Origin> origins =
        sources.sources().stream()
            .map(name -> Origin.valueOf(name.toUpperCase(Locale.ROOT)))
            .toList();
    if (origins.isEmpty()) {
      origins =
          all.isEmpty()
              ? List.of(spec.isEmpty() ? Origin.TRAFFIC : Origin.SPEC)
              : List.of(Origin.DECLARED, Origin.CONTRACT);
    }
    Set<Origin> chosen = Set.copyOf(origins);
    return new Selected(
        origins, all.stream().filter(rule -> chosen.contains(rule.origin())).toList(), spec);
  }

  public boolean usesSchemas() {
    return origins.contains(Origin.SPEC) && !spec.isEmpty();
  }

  /** The keys of the rules' operations that put a value in the place of a parameter of the spec. */
  public List<String> concrete() {
    Map<Operation, Endpoint> endpoints = new LinkedHashMap<>();
    spec.forEach(endpoint -> endpoints.put(endpoint.operation(), endpoint));
    Set<String> seen =
        endpoints.keySet().stream()
            .map(Operation::key)
            .collect(Collectors.toCollection(HashSet::new));
    List<Operation> undocumented =
        rules.stream()
            .map(CheckedRule::operation)
            .filter(operation -> seen.add(operation.key()))
            .toList();
    if (undocumented.isEmpty()) {
      return List.of();
    }
    Router router = new Router(List.copyOf(endpoints.keySet()));
    return undocumented.stream()
        .filter(
            operation -> {
              List<String> segments = PathTemplate.segments(operation.path().toString());
              return router
                  .route(operation.method(), segments)
                  .filter(
                      route ->
                          allows(
                              requireNonNull(endpoints.get(route.operation())),
                              route.path().parameters(segments)))
                  .isPresent();
            })
        .map(Operation::key)
        .toList();
  }

  /** If it does not, the path is an operation that the spec omits, as /orders/summary may be. */
  private static boolean allows(Endpoint endpoint, Map<String, String> values) {
    return endpoint.parameters().stream()
        .filter(parameter -> parameter.in() == Parameter.In.PATH && !parameter.schema().isOpen())
        .allMatch(
            parameter -> {
              String text = values.getOrDefault(parameter.name(), "{}");
              return text.startsWith("{")
                  || Stream.concat(Stream.of(Json.string(text)), Json.tryParse(text).stream())
                      .anyMatch(
                          value ->
                              parameter.schema().shapes().stream()
                                  .anyMatch(shape -> shape.allows(value)));
            });
  }
}
