package io.antigen.runtime.traffic;

import io.antigen.runtime.rule.Fault;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** What the proxy is to do with a request. */
public sealed interface Routing {
  /** Send it to the real server, and tell {@code observer} the answer, or that there was none. */
  record Forward(Consumer<Optional<Response>> observer, Optional<Injection> injection)
      implements Routing {
    /** Passes a request on, and nothing more. */
    public static Forward untouched() {
      return new Forward(response -> {}, Optional.empty());
    }
  }

  /** Answer it from the recording. */
  record Answer(Response baseline, Optional<Injection> injection) implements Routing {}

  /** Close the connection. */
  record HangUp() implements Routing {}

  /**
   * A fault for the response.
   *
   * @param mapping the one to switch on, if the fault has one
   * @param apply is given the fault, or the one that its mapping leads to, and the baseline
   */
  record Injection(
      Optional<Mapping> mapping, Fault fault, BiFunction<Fault, Response, Response> apply) {}

  /** A mapping's resource, and the loader of both it and the class that it names. */
  record Mapping(String resource, ClassLoader loader) {}
}
