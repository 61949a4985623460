package io.antigen.runtime.derived;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.Operand;
import io.antigen.runtime.rule.Operator;
import io.antigen.runtime.rule.Rule;
import io.antigen.runtime.suite.Node;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Observations;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The rules that a recording shows. They hold for all of it, so none is ever violated. */
public final class TrafficRules {

  private final Secrets secrets;
  private final Map<Node, Vocabulary> vocabularies = new HashMap<>();
  private final Map<Node, List<Exchange>> byClass;

  private TrafficRules(Recording recording, Secrets secrets) {

    this.secrets = secrets;
    byClass = recording.exchanges().stream().collect(Collectors.groupingBy(TrafficRules::topClass));
  }

  /**
   * The rules of some of a recording's answered exchanges.
   *
   * @param known the operation of a request, where the spec or a rule has a template for it
   */
  public static List<Negation> of(
      List<Exchange> exchanges,
      Recording recording,
      Secrets secrets,
      Function<Request, Optional<Operation>> known) {
    TrafficRules traffic = new TrafficRules(recording, secrets);
    Map<Operation, List<Exchange>> byOperation = new LinkedHashMap<>();
    List<Exchange> unknown = new ArrayList<>();
    for (Exchange exchange : exchanges) {
      known
          .apply(exchange.request())
          .map(operation -> byOperation.computeIfAbsent(operation, key -> new ArrayList<>()))
          .orElse(unknown)
          .add(exchange);
    }
    byOperation.putAll(Grouping.of(unknown, traffic::vocabulary));
    return byOperation.entrySet().stream()
        .sorted(
            Comparator.comparing(
                entry -> entry.getKey().path().shape() + " " + entry.getKey().method()))
        .<Negation>flatMap(entry -> traffic.of(entry.getKey(), entry.getValue()).stream())
        .toList();
  }

  private static Node topClass(Exchange exchange) {
    return exchange.owners().get(0).topClass();
  }

  /** By class, so that names do not depend on how a build shares classes out among its JVMs. */
  private Vocabulary vocabulary(Exchange exchange) {
    return vocabularies.computeIfAbsent(
        topClass(exchange), type -> new Vocabulary(byClass.getOrDefault(type, List.of()), secrets));
  }

  private List<Derived> of(Operation operation, List<Exchange> exchanges) {
    List<Vocabulary> own = exchanges.stream().map(this::vocabulary).distinct().toList();
    Predicate<String> isField = key -> own.stream().allMatch(vocabulary -> vocabulary.isField(key));
    List<Derived> rules = new ArrayList<>();
    exchanges.stream()
        .map(exchange -> Observations.of(operation, exchange))
        .collect(
            Collectors.groupingBy(each -> each.status() / 100, TreeMap::new, Collectors.toList()))
        .forEach(
            (statusClass, seen) -> {
              Site whole = new Site(operation, Rule.Origin.TRAFFIC, Source.NONE);
              Site site = statusClass == 2 ? whole : whole.qualified(statusClass + "XX");
              List<Integer> statuses =
                  seen.stream().map(Observation::status).distinct().sorted().toList();
              List<Observation> bodies =
                  seen.stream().filter(each -> !each.body().isNull()).toList();
              Outline outline =
                  new Outline(
                      site.onlyIf(
                          Operand.Head.STATUS_CODE,
                          Operator.IN,
                          statuses.stream().map(Json::number).toList()),
                      bodies.stream().map(Observation::body).toList(),
                      isField);
              rules.add(site.status(statusClass, statuses));
              rules.addAll(outline.rules());
              rules.addAll(Echoes.of(outline.leaves(), bodies, isField));
            });
    return rules;
  }
}
