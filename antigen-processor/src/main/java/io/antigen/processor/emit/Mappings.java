package io.antigen.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.check.Match;
import io.antigen.processor.data.Bodies;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.catalogue.Catalogue;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Fault;
import io.antigen.runtime.rule.Formula;
import io.antigen.runtime.rule.Negation;
import io.antigen.runtime.rule.Quantifier;
import io.antigen.runtime.rule.Rule;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The WireMock stub mappings of the faults of one operation's rules. */
final class Mappings {
  private static final String TEMPLATE =
      """
      {
        "id": "%s",
        "name": %s,
        "request": {
          "method": "%s",
          %s
        },
        "response": {
          "status": %s,
          "headers": {"Content-Type": %s},%s
          "transformers": ["%s"],
          "transformerParameters": {"%s": "%s", "%s": "%s"}
        }
      }
      """;

  /** A parameter, or a character that clients send percent-encoded. */
  private static final Pattern SPECIAL = Pattern.compile("\\{([^{}]*)}|[^\\w/%.~!$&'()*+,;=:@-]");

  private record Setup(Schema schema, Quantifier fallback) {}

  private final List<Formula> formulas;
  private final List<Response> successes;
  private final Set<Quantifier> fallbacks;
  private final Map<String, Match> calls = new HashMap<>();
  private final Map<Setup, Bodies> bodies = new HashMap<>();

  Mappings(List<CheckedRule> rules, Set<Quantifier> fallbacks) {
    this.fallbacks = fallbacks;
    formulas =
        rules.stream()
            .map(CheckedRule::formula)
            .filter(formula -> formula.statement() == null)
            .toList();
    rules.forEach(rule -> calls.putAll(rule.calls()));
    successes = rules.get(0).responses().stream().filter(Response::isSuccess).toList();
  }

  /** A fault's mapping. It has a body if one of the spec's responses can take the fault. */
  String of(Rule rule, String negationClass, Fault fault) {
    if (fault.formula().statement() != null) {
      return ofStatement(rule, negationClass, fault);
    }
    Quantifier fallback = fallbacks.stream().filter(fault::existsUnder).findFirst().orElseThrow();
    Response response = successes.stream().findFirst().orElse(Response.UNDOCUMENTED);
    Json body = Json.NULL;
    for (Response success : successes) {
      Optional<Json> broken =
          Optional.ofNullable(success.schema())
              .flatMap(
                  schema ->
                      bodies
                          .computeIfAbsent(
                              new Setup(schema, fallback),
                              setup -> new Bodies(schema, formulas, fallback))
                          .with(fault));
      if (broken.isPresent()) {
        response = success;
        body = broken.get();
        break;
      }
    }
    return write(
        rule,
        negationClass,
        fault,
        rule.operation(),
        response,
        new Staging(response.status(), body));
  }

  /** A fault in a later GET has that GET's mapping. */
  private String ofStatement(Rule rule, String negationClass, Fault fault) {
    Optional<Match> later = fault.laterGet().map(get -> calls.get(get.url()));
    Response response =
        later.map(Match::responses).orElse(successes).stream()
            .filter(Response::isSuccess)
            .findFirst()
            .orElse(Response.UNDOCUMENTED);
    return write(
        rule,
        negationClass,
        fault,
        later.map(Match::operation).orElse(rule.operation()),
        response,
        Staging.of(fault, response).orElseGet(() -> new Staging(response.status(), Json.NULL)));
  }

  private static String write(
      Rule rule,
      String negationClass,
      Fault fault,
      Operation served,
      Response response,
      Staging staging) {
    return TEMPLATE.formatted(
        Names.uuid(rule.id() + " " + fault.name()),
        Json.string(rule.operation() + " " + rule.name() + ": " + fault.description()),
        served.method(),
        url(served.path().toString()),
        staging.status(),
        Json.string(response.contentType()),
        staging.body().isNull()
            ? ""
            : "\n    \"body\": " + Json.string(staging.body().toString()) + ",",
        Negation.TRANSFORMER,
        Negation.CLASS_PARAMETER,
        Catalogue.PACKAGE + "." + negationClass,
        Negation.METHOD_PARAMETER,
        fault.name());
  }

  /** WireMock gives some characters of a parameter's name a meaning, and wants no name twice. */
  private static String url(String path) {
    Set<String> names = new HashSet<>();
    String url =
        SPECIAL
            .matcher(path)
            .replaceAll(
                special -> {
                  if (special.group(1) == null) {
                    return URLEncoder.encode(special.group(), UTF_8).replace("+", "%20");
                  }
                  String name = special.group(1).replaceAll("\\W", "");
                  while (name.isEmpty() || !names.add(name)) {
                    name += "_";
                  }
                  return "{" + name + "}";
                });
    return (names.isEmpty() ? "\"urlPath\": " : "\"urlPathTemplate\": ") + Json.string(url);
  }
}
