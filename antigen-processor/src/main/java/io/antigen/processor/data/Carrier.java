package io.antigen.processor.data;

import io.antigen.runtime.api.PathTemplate;
import io.antigen.runtime.json.FieldPath;
import io.antigen.runtime.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Where an exchange shows a value that a later request needs. */
public sealed interface Carrier {
  /** In the response's body. The path goes through the first element of a list. */
  record Field(FieldPath path) implements Carrier {}

  /** The last segment of the Location header. */
  record Location() implements Carrier {}

  /** The whole of a response header. */
  record Header(String name) implements Carrier {}

  /** The client chose it, and sent it here. */
  record Sent(Slot slot) implements Carrier {}

  /** The value in one exchange, given the response's body and its headers by name. */
  default Optional<Json> find(Request sent, Json body, Function<String, Optional<String>> headers) {
    Optional<Json> found;
    if (this instanceof Field field) {
      found = field.path().find(body);
    } else if (this instanceof Sent chosen) {
      found = sent.at(chosen.slot());
    } else if (this instanceof Header header) {
      found = headers.apply(header.name()).map(Json::string);
    } else {
      List<String> segments =
          PathTemplate.segments(headers.apply("Location").orElse("").replaceFirst("[?#].*", ""));
      found = segments.stream().reduce((earlier, later) -> later).map(Json::string);
    }
    return found.filter(value -> !value.isNull());
  }
}
