package io.antigen.generator.verify;

import io.antigen.processor.data.Need;
import io.antigen.processor.data.Request;
import io.antigen.processor.data.Slot;
import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An object that this run made.
 *
 * @param step the number of the step that made it
 * @param parents the objects that its request named
 */
record Thing(int step, Request sent, Answer answer, List<Thing> parents) {
  Endpoint creator() {
    return sent.endpoint();
  }

  Optional<Json> value(Need.Source source) {
    return source.find(sent, answer.body(), answer.headers());
  }

  /** Itself, then the objects that it stands on. */
  Stream<Thing> lineage() {
    return Stream.concat(Stream.of(this), parents.stream().flatMap(Thing::lineage));
  }

  /** The source by which it can fill a need. */
  Optional<Need.Source> sourceFor(Need need) {
    return need.sources().stream()
        .filter(source -> source.producer().equals(creator()) && value(source).isPresent())
        .findFirst();
  }

  /** The request, with no body, of an operation on this object or on its collection. */
  Optional<Call> call(Endpoint endpoint, Wiring wiring) {
    Request request = new Request(endpoint, sent.parameters(), Json.NULL);
    List<Need> needs = wiring.inPath(endpoint).toList();
    for (Need need : needs) {
      boolean isItself =
          need.equals(needs.get(needs.size() - 1)) && wiring.isItemOf(creator(), endpoint);
      Slot slot = need.slot();
      Optional<Json> value =
          (isItself ? Stream.of(this) : lineage().skip(1))
              .flatMap(thing -> thing.sourceFor(need).flatMap(thing::value).stream())
              .findFirst()
              .or(() -> sent.at(slot).filter(unused -> !isItself));
      // Such a value would make the URL that of the whole collection.
      if (value.filter(id -> !id.isContainer() && !id.text().matches("\\.{0,2}")).isEmpty()) {
        return Optional.empty();
      }
      request = request.with(slot, value.get());
    }
    return Optional.of(Call.of(request));
  }
}
