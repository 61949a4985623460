package io.antigen.runtime.api;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the operation that a request belongs to. A literal segment beats a parameter. */
public final class Router {
  /** An operation, under one of its paths. */
  public record Route(Operation operation, PathTemplate path) {}

  private final List<Route> routes;

  public Router(List<Operation> operations) {
    routes =
        operations.stream()
            .flatMap(
                operation -> operation.paths().stream().map(path -> new Route(operation, path)))
            .sorted(Comparator.comparing(Route::path, PathTemplate.LITERALS_FIRST))
            .toList();
  }

  /** The route for a method and the decoded segments of a path. */
  public Optional<Route> route(String method, List<String> segments) {
    return routes.stream()
        .filter(
            route -> route.operation().method().equals(method) && route.path().matches(segments))
        .findFirst();
  }

  /** The request's template, or else one that another method has for its path. */
  public Optional<PathTemplate> template(String method, List<String> segments) {
    return route(method, segments)
        .or(() -> routes.stream().filter(route -> route.path().matches(segments)).findFirst())
        .map(Route::path);
  }
}
