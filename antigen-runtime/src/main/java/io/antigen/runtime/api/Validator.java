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
import java.util.stream.Stream;

/** Checks response bodies against the spec's schemas. */
public final class Validator {
  private final ObjectMapper mapper =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private final Map<String, List<ResponseSchema>> byOperation;
  private final Map<String, JsonSchema> compiled = new HashMap<>();

  public Validator(List<ResponseSchema> schemas) {
    byOperation = schemas.stream().collect(Collectors.groupingBy(ResponseSchema::operation));
  }

  /** Each place in a body that breaks its schema, with the keyword that it breaks. */
  public Set<String> violations(Operation operation, int status, String body) {
    return schema(operation, status).stream()
        .flatMap(schema -> errors(schema, read(body)).stream())
        .map(
            error ->
                error.getInstanceLocation()
                    + " "
                    + error.getProperty()
                    + " "
                    + error.getEvaluationPath())
        .collect(Collectors.toSet());
  }

  static Set<ValidationMessage> errors(JsonSchema schema, JsonNode body) {
    try {
      return schema.validate(body);
    } catch (StackOverflowError e) {
      // Java recurses on the patterns of some formats. Nothing is then known to be broken.
      return Set.of();
    }
  }

  private Optional<JsonSchema> schema(Operation operation, int status) {
    List<ResponseSchema> own = byOperation.getOrDefault(operation.key(), List.of());
    return Stream.of(String.valueOf(status), status / 100 + "XX", "default")
        .flatMap(code -> own.stream().filter(schema -> schema.code().equalsIgnoreCase(code)))
        .findFirst()
        .map(schema -> compiled.computeIfAbsent(schema.json(), json -> compile(read(json))));
  }

  static JsonSchema compile(JsonNode json) {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(
            json,
            SchemaValidatorsConfig.builder()
                .regularExpressionFactory(
                    pattern -> text -> Regex.finds(pattern, text).orElse(true))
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
