package io.antigen.processor.source;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operation of the spec.
 *
 * @param path as the spec writes it
 * @param bases the paths of its servers, each without a trailing slash; at least one
 */
public record Endpoint(String method, String path, List<String> bases, List<Response> responses) {
  /**
   * One documented answer.
   *
   * @param status 0 for the default response
   * @param schema null if it has no JSON schema
   */
  public record Response(int status, String contentType, @Nullable Schema schema) {
    /** What is assumed of an operation that the spec does not describe. */
    public static final Response UNDOCUMENTED = new Response(200, "application/json", null);

    public boolean isSuccess() {
      return status / 100 == 2;
    }
  }

  public Operation operation() {
    return operation(path);
  }

  /** The operation with its path spelt another way: under each server, then under none. */
  public Operation operation(String spelling) {
    return new Operation(
        method,
        Stream.concat(bases.stream(), Stream.of(""))
            .distinct()
            .map(base -> new PathTemplate(base + "/" + spelling))
            .toList());
  }
}
