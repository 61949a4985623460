package io.antigen.runtime.coverage;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.config.CoverageSettings;
import io.antigen.runtime.config.Exclusions;
import io.antigen.runtime.config.Shard;
import io.antigen.runtime.suite.Glob;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import io.antigen.runtime.traffic.Request;
import io.antigen.runtime.traffic.Secrets;
import io.antigen.runtime.traffic.Url;
import io.antigen.runtime.verdict.Coverage;
import io.antigen.runtime.verdict.Coverage.Calls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Adds up a recording's exchanges by operation and status, as coverage_config.yml asks. */
public final class CallCounter {
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?<=/)(\\d+|(?=[^/]*\\d)[\\p{XDigit}-]{16,})(?=/|$)");

  private static final Pattern METHOD = Pattern.compile("^[A-Za-z]+ ");

  private final CoverageSettings settings;
  private final Secrets secrets;
  private final List<Glob> urls;
  private final List<Glob> excluded;
  private final List<Operation> documented;
  private final Router bySpec;
  private final Router byRules;
  private final Map<String, Name> names = new HashMap<>();

  private record Name(String operation, String specOperation) {}

  private record Kind(Name name, int status) {}

  private CallCounter(CoverageSettings settings, List<Operation> known, Secrets secrets) {
    this.settings = settings;
    this.secrets = secrets;
    urls =
        settings.urls().stream()
            .map(url -> url.replaceFirst("/+$", ""))
            .flatMap(base -> Glob.all(base, base + "/*").stream())
            .toList();
    excluded =
        settings.excluded().stream()
            .map(
                glob ->
                    new Glob(
                        METHOD
                            .matcher(glob)
                            .replaceFirst(method -> method.group().toUpperCase(Locale.ROOT))))
            .toList();
    documented =
        settings.documented().stream().map(CoverageSettings.Documented::operation).toList();
    bySpec = new Router(documented);
    byRules = new Router(known);
  }

  /**
   * Counts the exchanges of one shard, so that the counts of all shards add up to the suite's.
   *
   * @param known the operations of the rules and of their spec
   */
  public static Coverage count(
      CoverageSettings settings,
      List<Operation> known,
      Recording recording,
      Shard shard,
      Secrets secrets) {
    CallCounter counter = new CallCounter(settings, known, secrets);
    Map<Kind, List<Exchange>> byKind = new HashMap<>();
    for (Exchange exchange : recording.exchanges()) {
      if (counter.counts(exchange) && shard.includes(exchange.owners().get(0))) {
        Kind kind =
            new Kind(counter.name(exchange.request()), exchange.response().orElseThrow().status());
        byKind.computeIfAbsent(kind, unused -> new ArrayList<>()).add(exchange);
      }
    }
    List<Calls> calls =
        byKind.entrySet().stream()
            .map(entry -> counter.calls(entry.getKey(), entry.getValue()))
            .toList();
    return new Coverage(counter.documented(), List.of()).plus(new Coverage(List.of(), calls));
  }

  private boolean counts(Exchange exchange) {
    Url url = exchange.request().url();
    return exchange.response().isPresent()
        && !exchange.nested()
        && !exchange.owners().isEmpty()
        && (urls.isEmpty()
            || urls.stream().anyMatch(base -> base.matches(url.origin() + url.path())))
        && !isExcluded(exchange.request().method(), url.path());
  }

  private boolean isExcluded(String method, String path) {
    return Exclusions.cover(excluded, path) || Exclusions.cover(excluded, method + " " + path);
  }

  private boolean isExcluded(Operation operation) {
    return operation.paths().stream()
        .anyMatch(path -> isExcluded(operation.method(), path.toString()));
  }

  private List<Coverage.Documented> documented() {
    return IntStream.range(0, documented.size())
        .filter(i -> !isExcluded(documented.get(i)))
        .mapToObj(
            i ->
                new Coverage.Documented(
                    documented.get(i).toString(), settings.documented().get(i).codes()))
        .toList();
  }

  private Name name(Request request) {
    return names.computeIfAbsent(
        request.method() + " " + request.url().path(), unused -> route(request));
  }

  private Name route(Request request) {
    List<String> segments = request.url().segments();
    Optional<String> inSpec =
        bySpec.route(request.method(), segments).map(route -> route.operation().toString());
    String literal = request.method() + " " + secrets.redact("/" + String.join("/", segments));
    String shown =
        !settings.byPattern()
            ? literal
            : inSpec
                .or(
                    () ->
                        byRules
                            .route(request.method(), segments)
                            .map(route -> route.operation().toString()))
                .orElseGet(() -> IDENTIFIER.matcher(literal).replaceAll("{id}"));
    return new Name(shown, inSpec.orElse(""));
  }

  private Calls calls(Kind kind, List<Exchange> exchanges) {
    TreeMap<String, Exchange> firstOfTest = new TreeMap<>();
    exchanges.forEach(
        exchange -> firstOfTest.putIfAbsent(exchange.owners().get(0).name().toString(), exchange));
    Exchange shown = firstOfTest.firstEntry().getValue();
    return new Calls(
        kind.name().operation(),
        kind.name().specOperation(),
        kind.status(),
        exchanges.size(),
        firstOfTest.keySet().stream().filter(name -> !name.isEmpty()).toList(),
        new Coverage.Example(
            firstOfTest.firstKey(),
            settings.requestBodies() ? ShownBody.of(shown.request().message(), secrets) : "",
            settings.responseBodies()
                ? ShownBody.of(shown.response().orElseThrow().message(), secrets)
                : ""));
  }
}
