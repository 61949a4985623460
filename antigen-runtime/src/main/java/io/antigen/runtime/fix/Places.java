package io.antigen.runtime.fix;

import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.suite.CallSite;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What else arrives at the lines where responses do. An assertion there meets all of it. */
final class Places {
  private final Map<String, List<Exchange>> byPlace = new HashMap<>();
  private final Map<List<String>, Boolean> mixed = new HashMap<>();

  Places(Recording recording) {
    for (Exchange exchange : recording.exchanges()) {
      // A client follows a redirect before it returns.
      site(exchange)
          .filter(
              site ->
                  exchange
                      .response()
                      .filter(
                          response ->
                              response.message().header("Location").isEmpty()
                                  || response.status() / 100 != 3)
                      .isPresent())
          .ifPresent(
              site ->
                  byPlace.computeIfAbsent(site.place(), place -> new ArrayList<>()).add(exchange));
    }
  }

  static Optional<CallSite> site(Exchange exchange) {
    return exchange.owners().stream()
        .findFirst()
        .flatMap(owner -> owner.callSite(exchange.sequence()));
  }

  /** The exchanges at the same line that are of the same kind. */
  Stream<Exchange> alike(Attempt attempt) {
    List<Object> kind = kind(attempt, attempt.exchange());
    return sharing(attempt).stream().filter(other -> kind(attempt, other).equals(kind));
  }

  /** Whether the line also gets another status, or the answers of another operation. */
  boolean isMixed(Attempt attempt) {
    return mixed.computeIfAbsent(
        List.of(place(attempt), attempt.negation().rule().operation().key()),
        key -> sharing(attempt).stream().map(other -> kind(attempt, other)).distinct().count() > 1);
  }

  static String place(Attempt attempt) {
    return site(attempt.exchange()).map(CallSite::place).orElse("");
  }

  private List<Exchange> sharing(Attempt attempt) {
    return byPlace.getOrDefault(place(attempt), List.of());
  }

  private static List<Object> kind(Attempt attempt, Exchange exchange) {
    List<String> segments = exchange.request().url().segments();
    return List.of(
        exchange.request().method(),
        exchange.response().orElseThrow().status(),
        attempt.negation().rule().operation().paths().stream()
            .anyMatch(path -> path.matches(segments)));
  }
}
