package io.antigen.processor.check;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.FieldPath;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a formula stands, and so what it can mean by {@code this} and by a name in a URL.
 *
 * @param parameters the names of the path's parameters, in their order
 */
record Standpoint(Moment moment, List<String> parameters, Schema request, Schema response) {
  enum Moment {
    BEFORE,
    AFTER,
    ALWAYS
  }

  private static final Schema NO_BODY = Schema.anyOf(List.of());

  static Standpoint before(Endpoint endpoint) {
    Standpoint after = after(endpoint);
    return new Standpoint(Moment.BEFORE, after.parameters, after.request, after.response);
  }

  static Standpoint after(Endpoint endpoint) {
    return new Standpoint(
        Moment.AFTER,
        parameters(endpoint.path()),
        endpoint.body().map(Endpoint.Body::schema).orElse(NO_BODY),
        bodyOf(endpoint));
  }

  /** After a request to a path that a YAML file spells, whether or not the spec has it. */
  static Standpoint after(String path, Optional<Endpoint> endpoint) {
    Optional<Standpoint> known = endpoint.map(Standpoint::after);
    return new Standpoint(
        Moment.AFTER,
        parameters(path),
        known.map(Standpoint::request).orElse(Schema.ANY),
        known.map(Standpoint::response).orElse(Schema.ANY));
  }

  /** An invariant may name a path's parameter, and is then about each thing at that path. */
  static Standpoint always(List<Endpoint> spec) {
    List<String> names =
        spec.stream()
            .flatMap(endpoint -> endpoint.parameters().stream())
            .filter(parameter -> parameter.in() == Parameter.In.PATH)
            .map(Parameter::name)
            .toList();
    return new Standpoint(Moment.ALWAYS, names, NO_BODY, NO_BODY);
  }

  static Schema bodyOf(Endpoint endpoint) {
    return Schema.anyOf(
        endpoint.successes().stream().flatMap(each -> Stream.ofNullable(each.schema())).toList());
  }

  private static List<String> parameters(String path) {
    PathTemplate template = new PathTemplate(path);
    return IntStream.range(0, PathTemplate.segments(path).size())
        .mapToObj(template::parameterAt)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Whether a name in a URL can have a value here. */
  boolean knows(String name) {
    return parameters.contains(name)
        || Stream.of(request, response)
            .filter(body -> !body.shapes().isEmpty())
            .anyMatch(body -> body.isOpen() || body.at(new FieldPath.Key(name)).isPresent());
  }
}
