package io.antigen.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.antigen.processor.check.CheckedRule;
import io.antigen.processor.data.Bodies;
import io.antigen.processor.source.Endpoint.Response;
import io.antigen.processor.source.Schema;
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
  private final Map<Setup, Bodies> bodies = new HashMap<>();

  Mappings(List<CheckedRule> rules, Set<Quantifier> fallbacks) {
    this.fallbacks = fallbacks;
    formulas = rules.stream().map(CheckedRule::formula).toList();
    successes = rules.get(0).responses().stream().filter(Response::isSuccess).toList();
  }

  /** A fault's mapping. It has a body if one of the spec's responses can take the fault. */
  String of(Rule rule, String negationClass, Fault fault) {
    Quantifier fallback = fallbacks.stream().filter(fault::existsUnder).findFirst().orElseThrow();
    Response response = successes.stream().findFirst().orElse(Response.UNDOCUMENTED);
    String body = "";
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
        body = "\n    \"body\": " + Json.string(broken.get().toString()) + ",";
        break;
      }
    }
    return TEMPLATE.formatted(
        Names.uuid(rule.id() + " " + fault.name()),
        Json.string(rule.operation() + " " + rule.name() + ": " + fault.description()),
        rule.operation().method(),
        url(rule.operation().path().toString()),
        response.status(),
        Json.string(response.contentType()),
        body,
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
