package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Values;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One call of an operation, in a form that can be sent again although the server assigns new ids.
 *
 * @param number identifies it, and the object that it makes, in a run
 * @param drawn its values, with made-up ones in the place of references
 */
record Step(int number, Request drawn, Map<Slot, Reference> references) {
  /** A value from the exchange of an earlier step. */
  record Reference(int step, Need.Source source) {}

  Endpoint endpoint() {
    return drawn.endpoint();
  }

  /** The request, if each reference has a value. */
  Optional<Request> request(Wiring wiring, Function<Reference, Optional<Json>> values) {
    Request request = drawn;
    for (Map.Entry<Slot, Reference> reference : references.entrySet()) {
      Optional<Json> value = values.apply(reference.getValue());
      if (value.isEmpty()) {
        return Optional.empty();
      }
      request = put(request, reference.getKey(), value.get());
    }
    for (Map.Entry<Slot, Slot> mirror : wiring.resources.mirrors(endpoint()).entrySet()) {
      request = put(request, mirror.getKey(), request.at(mirror.getValue()).orElse(Json.NULL));
    }
    return Optional.of(request);
  }

  /** An id from a header is text, even where the request wants a number. */
  private static Request put(Request request, Slot slot, Json value) {
    return request.with(
        slot,
        request
            .at(slot)
            .filter(old -> old.kind() != value.kind())
            .flatMap(old -> Values.inFormOf(old, value))
            .orElse(value));
  }
}
