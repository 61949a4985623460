package io.antigen.processor.source;

import io.antigen.runtime.json.Json;
import java.util.List;

/**
 * A parameter of an operation, or a header of a response.
 *
 * @param examples its own; the schema may have more
 * @param style as OpenAPI 3 names it, with the default filled in
 */
public record Parameter(
    String name,
    In in,
    boolean required,
    Schema schema,
    List<Json> examples,
    String style,
    boolean explode) {

  /** The parts of a request. No parameter is in the body. */
  public enum In {
    PATH,
    QUERY,
    HEADER,
    COOKIE,
    BODY
  }
}
