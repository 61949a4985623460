package io.antigen.runtime.replay;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.rule.Values;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells which of the values that a fault replaces a test learned from that response. One that it
 * had from elsewhere may be what marks a set-up as done.
 *
 * @param exchanges the test's own and its classes'
 * @param asked the sequence numbers of those that a replay asks for again
 */
record News(List<Exchange> exchanges, Set<Integer> asked) {
  List<Json> replacedBy(Attempt attempt) {
    Exchange faulted = attempt.exchange();
    Json body = faulted.response().flatMap(response -> response.message().json()).orElse(Json.NULL);
    List<Json> values = new ArrayList<>();
    attempt
        .change()
        .edits()
        .forEach(edit -> edit.path().valueIn(body).walk((path, value) -> values.add(value)));
    List<Json> known =
        exchanges.stream()
            .filter(exchange -> exchange.sequence() <= faulted.sequence())
            .flatMap(this::knownFrom)
            .map(Part::value)
            .toList();
    values.removeIf(value -> known.stream().anyMatch(old -> Values.same(old, value)));
    return values;
  }

  private Stream<Part> knownFrom(Exchange exchange) {
    return Stream.concat(
        Part.of(exchange.request()).stream(),
        exchange.response().stream()
            .filter(response -> !asked.contains(exchange.sequence()))
            .flatMap(response -> Part.of(response.message()).stream()));
  }
}
