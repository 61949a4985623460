package io.antigen.runtime.replay;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.plan.Attempt;
import io.antigen.runtime.rule.Values;
import io.antigen.runtime.traffic.Exchange;
import io.antigen.runtime.traffic.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Tells which of the values that a fault replaces a test learned from that response. One that it
 * had from elsewhere may be what marks a set-up as done.
 *
 * @param exchanges the test's own and its classes'
 * @param asked the sequence numbers of those that a replay asks for again
 */
record News(List<Exchange> exchanges, Set<Integer> asked) {
  /** There are none if the test made a request only once, as then it does have such a set-up. */
  List<Json> replacedBy(Attempt attempt) {
    List<Json> values = new ArrayList<>();
    if (exchanges.stream().anyMatch(each -> !each.nested() && !asked.contains(each.sequence()))) {
      return values;
    }
    Exchange faulted = attempt.exchange();
    Json body = faulted.response().flatMap(response -> response.message().json()).orElse(Json.NULL);
    attempt
        .change()
        .edits()
        .forEach(edit -> edit.path().valueIn(body).walk((path, value) -> values.add(value)));
    exchanges.stream()
        .filter(exchange -> exchange.sequence() <= faulted.sequence())
        .flatMap(exchange -> Part.of(exchange.request()).stream())
        .map(Part::value)
        // A number that is equal to one that was sent, such as a page's size, is mostly so by
        // chance.
        .filter(sent -> sent.kind() == Json.Kind.STRING)
        .forEach(
            sent ->
                values.removeIf(value -> value.kind() == sent.kind() && Values.same(sent, value)));
    return values;
  }
}
