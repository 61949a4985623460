package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.processor.source.Schema;
import io.antigen.runtime.json.FieldPath;
import java.util.Locale;
import java.util.Optional;

/** A place in a request: a parameter, or a field of the body. */
public record Slot(In in, FieldPath path) {
  public static Slot of(Parameter parameter) {
    return new Slot(parameter.in(), FieldPath.ROOT.key(parameter.name()));
  }

  public static Slot body(FieldPath path) {
    return new Slot(In.BODY, path);
  }

  public String name() {
    return path.name();
  }

  public Optional<Parameter> parameter(Endpoint endpoint) {
    return endpoint.parameters().stream().filter(each -> of(each).equals(this)).findFirst();
  }

  /** What an operation allows here. */
  public Schema schema(Endpoint endpoint) {
    return (in == In.BODY
            ? endpoint.body().map(body -> body.schema().at(path))
            : parameter(endpoint).map(Parameter::schema))
        .orElse(Schema.ANY);
  }

  @Override
  public String toString() {
    return in.name().toLowerCase(Locale.ROOT) + " " + path;
  }
}
