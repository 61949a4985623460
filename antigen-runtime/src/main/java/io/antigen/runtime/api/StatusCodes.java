package io.antigen.runtime.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys of a spec's responses: {@code 201}, {@code 2XX} or {@code default}. */
public final class StatusCodes {
  private StatusCodes() {}

  /** The response that describes a status: its own, else its range's, else the default. */
  public static <T> Optional<T> describing(
      int status, List<T> responses, Function<T, String> code) {
    return Stream.of(String.valueOf(status), status / 100 + "XX", "default")
        .flatMap(key -> responses.stream().filter(each -> code.apply(each).equalsIgnoreCase(key)))
        .findFirst();
  }
}
