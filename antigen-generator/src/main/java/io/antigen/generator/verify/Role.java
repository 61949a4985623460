package io.antigen.generator.verify;

import io.antigen.processor.source.Endpoint;

/** What an operation does to the service's state. {@code --order} names each by its initial. */
enum Role {
  CONSTRUCTOR,
  MUTATOR,
  OBSERVER;

  static Role of(Endpoint endpoint) {
    return switch (endpoint.method()) {
      case "POST" -> CONSTRUCTOR;
      case "PUT", "PATCH", "DELETE" -> MUTATOR;
      default -> OBSERVER;
    };
  }
}
