package io.antigen.runtime.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** Finds the operation that a request belongs to. A literal segment beats a parameter. */
public final class Router {

  /** An operation, under one of its paths. */
  public record Route(Operation operation, PathTemplate path) {}

  private final List<Route> routes;
  private final BiPredicate<Route, Route> isCaseOf;

  /** Each of these is an operation of its own. */
  public Router(List<Operation> operations) {
    this(operations, (narrow, wide) -> false);
  }

  /** {@code isCaseOf} tells whether a route, such as /orders/101, is only one case of another. */
  public Router(List<Operation> operations, BiPredicate<Route, Route> isCaseOf) {
    Set<String> seen = new HashSet<>();
    this.isCaseOf = isCaseOf;
    routes =
        operations.stream()
            .distinct()
            .flatMap(
                operation -> operation.paths().stream().map(path -> new Route(operation, path)))
            .filter(route -> seen.add(route.operation().key() + " " + route.path().shape()))
            .sorted(Comparator.comparing(Route::path, PathTemplate.LITERALS_FIRST))
            .toList();
  }

  /** The route for a method and the decoded segments of a path: the widest of {@link #routes}. */
  public Optional<Route> route(String method, List<String> segments) {
    return routes(method, segments).stream().reduce((narrow, wide) -> wide);
  }

  /** The nearest route, then each of which that one is a case. */
  public List<Route> routes(String method, List<String> segments) {
    List<Route> found = new ArrayList<>();
    for (Route route : routes) {
      if (route.operation().method().equals(method)
          && route.path().matches(segments)
          && found.stream()
              .noneMatch(other -> other.operation().key().equals(route.operation().key()))) {
        if (!found.isEmpty() && !isCaseOf.test(found.get(found.size() - 1), route)) {
          break;
        }
        found.add(route);
      }
    }
    return found;
  }

  /** The request's template, or else one that another method has for its path. */
  public Optional<PathTemplate> template(String method, List<String> segments) {
    return route(method, segments)
        .or(() -> routes.stream().filter(route -> route.path().matches(segments)).findFirst())
        .map(Route::path);
  }
}
