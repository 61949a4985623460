package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A path's segments, read as collections and their members. */
public record Route(List<String> segments) {
  public static Route of(Endpoint endpoint) {
    return new Route(
        Arrays.stream(endpoint.path().split("/", -1)).filter(each -> !each.isEmpty()).toList());
  }

  /** The name of the parameter that ends the path. */
  public Optional<String> lastParameter() {
    String last = segments.isEmpty() ? "" : segments.get(segments.size() - 1);
    return last.matches("\\{[^{}]+}(\\.\\w+)?")
        ? Optional.of(last.substring(1, last.indexOf('}')))
        : Optional.empty();
  }

  /** The last segment that is no parameter; empty if there is none. */
  public String noun() {
    return segments.stream()
        .filter(segment -> !segment.contains("{"))
        .reduce("", (earlier, later) -> later.replaceFirst("\\.\\w+$", ""));
  }

  /** The collection of which a parameter names a member. */
  public Route before(String parameter) {
    return new Route(
        segments.subList(
            0,
            IntStream.range(0, segments.size())
                .filter(i -> segments.get(i).contains("{" + parameter + "}"))
                .findFirst()
                .orElse(0)));
  }

  /** The same for paths that differ in their parameters' names alone. */
  public String shape() {
    return String.join("/", segments).replaceAll("\\{[^{}]*}", "{}").replaceFirst("\\.json$", "");
  }
}
