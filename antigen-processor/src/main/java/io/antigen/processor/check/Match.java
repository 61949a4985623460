package io.antigen.processor.check;

import io.antigen.processor.source.Endpoint;
import io.antigen.runtime.api.Operation;
import java.util.List;
import java.util.Optional;

/** The operation that a method and a path mean, and what the spec says of it. */
public record Match(Operation operation, Optional<Endpoint> endpoint) {
  public List<Endpoint.Response> responses() {
    return endpoint.map(Endpoint::responses).orElse(List.of());
  }
}
