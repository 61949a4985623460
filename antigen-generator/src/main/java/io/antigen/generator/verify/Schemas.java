package io.antigen.generator.verify;

import io.antigen.processor.emit.BodySchemas;
import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.ResponseSchema;
import io.antigen.runtime.api.Validator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks a response against its schema, through the runtime's validator. */
final class Schemas {
  private static final Operation ANY = Operation.of("GET", "/");

  private final Map<String, Validator> validators = new HashMap<>();

  /** The breaches that were found. Unless it is whole, there may be more. */
  record Checked(List<Breach> breaches, boolean isWhole) {}

  /** A refusal need not have the body that it documents, but one that it has must fit. */
  Checked check(Endpoint endpoint, Answer answer) {
    Schema schema =
        endpoint
            .response(answer.status())
            .filter(documented -> !answer.isSuccess() || endpoint.successes().contains(documented))
            .map(Endpoint.Response::schema)
            .orElse(Schema.ANY);
    boolean isDue =
        answer.isSuccess()
            ? answer.status() != 204
            : answer.isRefusal() && answer.json().isPresent();
    if (!isDue || schema.isOpen() || answer.deniesAccess()) {
      return new Checked(List.of(), true);
    }
    if (answer.json().isEmpty()) {
      return new Checked(
          List.of(breach(endpoint, "not JSON", "the body is not JSON: " + answer)), true);
    }
    Validator.Result result =
        validators
            .computeIfAbsent(
                // The validator knows only public top-level domains, and test data is often at
                // others.
                BodySchemas.asDeepAs(answer.body(), schema)
                    .replace("\"format\":\"email\"", "\"pattern\":\"@\""),
                json -> new Validator(List.of(new ResponseSchema(ANY.key(), "default", json))))
            .check(ANY, answer.status(), answer.body().toString());
    return new Checked(
        result.violations().stream()
            .sorted()
            .map(Schemas::describe)
            .distinct()
            .map(
                words ->
                    breach(
                        endpoint,
                        words.replaceAll("/\\d+", "").replaceFirst(".*/", ""),
                        words + " in " + answer))
            .toList(),
        result.isWhole());
  }

  /** From a pointer, a property or "null", and the way to the keyword. */
  private static String describe(String violation) {
    String[] parts = violation.split(" ", 3);
    String place = parts[0] + (parts[1].equals("null") ? "" : "/" + parts[1]);
    return (place.isEmpty() ? "the body" : place)
        + " breaks '"
        + parts[2].replaceFirst(".*/", "")
        + "'";
  }

  private static Breach breach(Endpoint endpoint, String rule, String values) {
    return new Breach(
        Breach.Kind.SCHEMA, endpoint.toString(), rule, "", "", values, List.of(), false);
  }
}
