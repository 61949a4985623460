package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import io.antigen.processor.source.Parameter;
import io.antigen.processor.source.Parameter.In;
import io.antigen.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The values for one call of an operation.
 *
 * @param body JSON's null if none is sent; a form's fields are an object
 */
public record Request(Endpoint endpoint, Map<Slot, Json> parameters, Json body) {
  private static final String BOUNDARY = "antigen-boundary-7d1f";

  public Optional<Json> at(Slot slot) {
    return slot.in() == In.BODY
        ? slot.path().find(body)
        : Optional.ofNullable(parameters.get(slot));
  }

  /** With a value set. An array that the slot passes through with {@code [*]} keeps one element. */
  public Request with(Slot slot, Json value) {
    if (slot.in() == In.BODY) {
      return new Request(
          endpoint,
          parameters,
          Objects.requireNonNull(Trees.put(body, slot.path().steps(), value)));
    }
    Map<Slot, Json> changed = new LinkedHashMap<>(parameters);
    changed.put(slot, value);
    return new Request(endpoint, changed, body);
  }

  public Request without(Slot slot) {
    if (slot.in() == In.BODY) {
      Json rest = Trees.put(body, slot.path().steps(), null);
      return new Request(endpoint, parameters, rest == null ? Json.NULL : rest);
    }
    Map<Slot, Json> changed = new LinkedHashMap<>(parameters);
    changed.remove(slot);
    return new Request(endpoint, changed, body);
  }

  /** The encoded path and query, to be put after the server's URL. */
  public String target() {
    String path = endpoint.path();
    for (Parameter parameter : given(In.PATH)) {
      path =
          path.replace("{" + parameter.name() + "}", Styles.segment(parameter, valueOf(parameter)));
    }
    String query = Styles.encoded(pairs(In.QUERY));
    return query.isEmpty() ? path : path + "?" + query;
  }

  /** Header parameters, cookies, and the body's content type. */
  public Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    pairs(In.HEADER).forEach(pair -> headers.put(pair.getKey(), pair.getValue()));
    if (!given(In.COOKIE).isEmpty()) {
      headers.put("Cookie", Styles.encoded(pairs(In.COOKIE)).replace("&", "; "));
    }
    sentBody()
        .map(sent -> sent.contentType() + (sent.isMultipart() ? "; boundary=" + BOUNDARY : ""))
        .ifPresent(type -> headers.put("Content-Type", type));
    return headers;
  }

  /** The body as it is sent. */
  public Optional<String> payload() {
    return sentBody()
        .map(
            sent -> {
              if (sent.isForm()) {
                return Styles.encoded(Styles.fields(body));
              }
              return sent.isMultipart() ? parts() : sent.isJson() ? body.toString() : body.text();
            });
  }

  private String parts() {
    return body.members().entrySet().stream()
        .map(
            part ->
                "--%s\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n"
                    .formatted(BOUNDARY, Json.string(part.getKey()), part.getValue().text()))
        .collect(Collectors.joining("", "", "--" + BOUNDARY + "--\r\n"));
  }

  private Optional<Endpoint.Body> sentBody() {
    return endpoint.body().filter(unused -> !body.isNull());
  }

  private List<Map.Entry<String, String>> pairs(In in) {
    List<Map.Entry<String, String>> pairs = new ArrayList<>();
    given(in).forEach(parameter -> pairs.addAll(Styles.pairs(parameter, valueOf(parameter))));
    return pairs;
  }

  private List<Parameter> given(In in) {
    return endpoint.parameters().stream()
        .filter(parameter -> parameter.in() == in && parameters.containsKey(Slot.of(parameter)))
        .toList();
  }

  private Json valueOf(Parameter parameter) {
    return parameters.getOrDefault(Slot.of(parameter), Json.NULL);
  }
}
