package io.antigen.processor.check;

import io.antigen.processor.diagnostic.Diagnostics;
import io.antigen.processor.diagnostic.Message;
import io.antigen.processor.diagnostic.Position;
import io.antigen.processor.diagnostic.Spelling;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Invariant;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.Router;
import io.antigen.runtime.rule.Address;
import io.antigen.runtime.rule.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the spec's operation that a rule's method and path mean. */
final class Routes {
  private final @Nullable List<Endpoint> spec;
  private final Diagnostics diagnostics;
  private final Map<Operation, Endpoint> byOperation = new LinkedHashMap<>();
  private final Map<String, Endpoint> byKey = new HashMap<>();
  private final Map<Invariant.Address, Match> matches = new HashMap<>();

  Routes(@Nullable List<Endpoint> spec, Diagnostics diagnostics) {
    this.spec = spec;
    this.diagnostics = diagnostics;
    if (spec != null) {
      spec.forEach(endpoint -> byOperation.put(endpoint.operation(), endpoint));
    }
    // One operation's full path beats another's other spelling.
    byOperation.forEach((operation, endpoint) -> byKey.putIfAbsent(operation.key(), endpoint));
    byOperation.forEach(
        (operation, endpoint) ->
            spellings(operation).forEach(spelling -> byKey.putIfAbsent(spelling.key(), endpoint)));
  }

  private static Stream<Operation> spellings(Operation operation) {
    return operation.paths().stream().map(path -> new Operation(operation.method(), List.of(path)));
  }

  Match match(Invariant.Address address) {
    return matches.computeIfAbsent(
        address, unused -> reported(find(address.method(), address.path()), address::at));
  }

  /** The operation that a formula's GET calls. Nothing is reported. */
  Match match(Term.Get get) {
    String path = Endpoint.pathOf(get.url());
    List<String> names =
        get.arguments().stream()
            .map(each -> each instanceof Term.Member member ? member.name() : each.toString())
            .map(name -> "{" + name.replaceAll("\\W", "") + "}")
            .toList();
    return find("GET", new Address(path, names).toString());
  }

  /** Reports a match that the spec lacks. Its place is put off, as a formula's takes a search. */
  Match reported(Match match, Supplier<Position> at) {
    if (spec != null && match.endpoint().isEmpty()) {
      List<String> known =
          byOperation.keySet().stream()
              .flatMap(Routes::spellings)
              .map(Operation::toString)
              .toList();
      String written = match.operation().toString();
      diagnostics.report(
          at.get(), Message.UNKNOWN_ENDPOINT, written, Spelling.suggest(written, known));
    }
    return match;
  }

  private Match find(String method, String path) {
    Operation written = Operation.of(method, path);
    Endpoint endpoint =
        Optional.ofNullable(byKey.get(written.key())).or(() -> fitting(method, path)).orElse(null);
    if (endpoint == null) {
      return new Match(written, Optional.empty());
    }
    List<String> segments = List.of(written.path().toString().split("/", -1));
    int own = PathTemplate.segments(endpoint.path()).size();
    String withoutBase = String.join("/", segments.subList(segments.size() - own, segments.size()));
    return new Match(endpoint.operation(withoutBase), Optional.of(endpoint));
  }

  /** The operation whose template a concrete path, such as /orders/101, fits. */
  private Optional<Endpoint> fitting(String method, String path) {
    return new Router(List.copyOf(byOperation.keySet()))
        .route(method, PathTemplate.segments(path))
        .map(route -> byOperation.get(route.operation()));
  }
}
