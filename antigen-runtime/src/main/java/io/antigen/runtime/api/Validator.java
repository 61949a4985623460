package io.antigen.runtime.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks response bodies against the spec's schemas. */
public final class Validator {
  private final ObjectMapper mapper =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private final Map<String, List<ResponseSchema>> byOperation;
  private final Map<String, JsonSchema> compiled = new HashMap<>();

  private boolean gaveUp;

  /**
   * What is known of a body.
   *
   * @param violations each place that breaks the schema, with the keyword that it breaks
   * @param isWhole false if a search was given up, so that the body may break more
   */
  public record Result(Set<String> violations, boolean isWhole) {}

  public Validator(List<ResponseSchema> schemas) {
    byOperation = schemas.stream().collect(Collectors.groupingBy(ResponseSchema::operation));
  }

  /** Each place in a body that is known to break its schema. */
  public Set<String> violations(Operation operation, int status, String body) {
    return check(operation, status, body).violations();
  }

  /** Checks a body against the schema of its status, if there is one. */
  public Result check(Operation operation, int status, String body) {
    gaveUp = false;
    Optional<Set<ValidationMessage>> errors =
        schema(operation, status)
            .map(schema -> errors(schema, read(body)))
            .orElse(Optional.of(Set.of()));
    return new Result(
        errors.orElse(Set.of()).stream()
            .map(
                error ->
                    error.getInstanceLocation()
                        + " "
                        + error.getProperty()
                        + " "
                        + error.getEvaluationPath())
            .collect(Collectors.toSet()),
        errors.isPresent() && !gaveUp);
  }

  /** Nothing if the stack runs out: Java recurses on the patterns of some formats. */
  static Optional<Set<ValidationMessage>> errors(JsonSchema schema, JsonNode body) {
    try {
      return Optional.of(schema.validate(body));
    } catch (StackOverflowError e) {
      return Optional.empty();
    }
  }

  private Optional<JsonSchema> schema(Operation operation, int status) {
    return StatusCodes.describing(
            status, byOperation.getOrDefault(operation.key(), List.of()), ResponseSchema::code)
        .map(
            schema ->
                compiled.computeIfAbsent(
                    schema.json(), json -> compile(read(json), () -> gaveUp = true)));
  }

  /** A pattern whose search is given up breaks nothing, and {@code onGivingUp} is told. */
  static JsonSchema compile(JsonNode json, Runnable onGivingUp) {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(
            json,
            SchemaValidatorsConfig.builder()
                .regularExpressionFactory(
                    pattern ->
                        text ->
                            Regex.finds(pattern, text)
                                .orElseGet(
                                    () -> {
                                      onGivingUp.run();
                                      return true;
                                    }))
                .formatAssertionsEnabled(true)
                // No message is shown, so their translations are left out of the jar.
                .messageSource((key, fallback, locale, arguments) -> key)
                .build());
  }

  private JsonNode read(String json) {
    try {
      return mapper.readTree(json);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("Not JSON", e);
    }
  }
}
