package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A place in a request that names another object, so that a made-up value will not do.
 *
 * @param sources best first; none if the spec shows no way to get one
 */
public record Need(Slot slot, boolean required, List<Source> sources) {
  /**
   * An operation that gives the value. A GET finds objects that belong to someone else.
   *
   * @param carriers best first; at least one
   * @param certain false if nothing but a field's name suggests it
   */
  public record Source(Endpoint producer, List<Carrier> carriers, boolean certain) {
    public boolean creates() {
      return !producer.method().equals("GET");
    }

    /** The value in one exchange of the producer. */
    public Optional<Json> find(
        Request sent, Json body, Function<String, Optional<String>> headers) {
      return carriers.stream().flatMap(each -> each.find(sent, body, headers).stream()).findFirst();
    }
  }
}
