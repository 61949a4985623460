package io.antigen.processor.source;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.api.StatusCodes;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operation of the spec.
 *
 * @param path as the spec writes it
 * @param bases the paths of its servers, each without a trailing slash; at least one
 * @param id its {@code operationId}, or empty
 * @param parameters its own and its path's, with one for each name in the path
 * @param bodies one for each content type that it takes, JSON first
 * @param security alternatives, each with all that it needs; an empty one lets anybody in
 */
public record Endpoint(
    String method,
    String path,
    List<String> bases,
    List<Response> responses,
    String id,
    List<Parameter> parameters,
    List<Body> bodies,
    List<List<Credential>> security,
    List<Spec.Contract> requires,
    List<Spec.Contract> ensures) {
  /**
   * One documented answer.
   *
   * @param code as the spec writes it: {@code 201}, {@code 4XX} or {@code default}
   * @param schema null if it has no JSON schema
   * @param mediaTypes all that it lists, in lower case and without parameters, the one with that
   *     schema first
   * @param position such as {@code api.yaml:7}
   */
  public record Response(
      String code,
      String description,
      String contentType,
      @Nullable Schema schema,
      List<Parameter> headers,
      List<Link> links,
      List<String> mediaTypes,
      String position) {
    /** What is assumed of an operation that the spec does not describe. */
    public static final Response UNDOCUMENTED =
        new Response("200", "", "application/json", null, List.of(), List.of(), List.of(), "");

    /** The first status of a range, and 0 for the default response. */
    public int status() {
      return code.matches("\\d[\\dXx]{2}") ? Integer.parseInt(code.replaceAll("[Xx]", "0")) : 0;
    }

    public boolean isSuccess() {
      return status() / 100 == 2;
    }
  }

  /**
   * A request body of one content type.
   *
   * @param examples its own; the schema may have more
   */
  public record Body(String contentType, boolean required, Schema schema, List<Json> examples) {
    public boolean isJson() {
      return Media.isJson(contentType);
    }

    public boolean isForm() {
      return contentType.startsWith(Media.FORM);
    }

    public boolean isMultipart() {
      return contentType.startsWith(Media.MULTIPART);
    }
  }

  /**
   * A response's link to another operation.
   *
   * @param target an {@code operationId}, or a method and a path such as {@code GET /pets/{id}}
   * @param parameters runtime expressions, such as {@code $response.body#/id}, by parameter name
   */
  public record Link(String target, Map<String, String> parameters) {
    public boolean leadsTo(Endpoint endpoint) {
      return !target.isEmpty()
          && (target.equals(endpoint.id) || target.equals(endpoint.toString()));
    }
  }

  /** The body to send, if it takes one. */
  public Optional<Body> body() {
    return bodies.stream().findFirst();
  }

  /** The documented answer that covers a status: its own, else its range's, else the default. */
  public Optional<Response> response(int status) {
    return StatusCodes.describing(status, responses, Response::code);
  }

  /** The documented 2xx answers, or the default one if there is none. */
  public List<Response> successes() {
    List<Response> successes = responses.stream().filter(Response::isSuccess).toList();
    return successes.isEmpty() ? response(200).stream().toList() : successes;
  }

  /** What its first documented success holds. */
  public Schema answer() {
    return successes().stream()
        .flatMap(response -> Stream.ofNullable(response.schema()))
        .findFirst()
        .orElse(Schema.ANY);
  }

  /** Whether it refuses a request that has no credential. */
  public boolean isSecured() {
    return !security.isEmpty() && security.stream().noneMatch(List::isEmpty);
  }

  /** A spec has one operation for each method and path. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Endpoint that && method.equals(that.method) && path.equals(that.path);
  }

  @Override
  public int hashCode() {
    return 31 * method.hashCode() + path.hashCode();
  }

  @Override
  public String toString() {
    return method + " " + path;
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

  /** A request's target without its query. */
  public static String pathOf(String target) {
    return target.replaceFirst("\\?.*", "");
  }
}
