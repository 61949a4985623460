package io.antigen.runtime.traffic;

import io.antigen.runtime.api.Operation;
import io.antigen.runtime.json.Json;
import io.antigen.runtime.rule.Address;
import io.antigen.runtime.rule.Observation;
import io.antigen.runtime.rule.World;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Exchanges, as formulas see them. */
public final class Observations {
  private Observations() {}

  /** An exchange that was answered, with its path parameters under the operation's names. */
  public static Observation of(Operation operation, Exchange exchange) {
    return of(operation, exchange.request(), exchange.response().orElseThrow());
  }

  public static Observation of(Operation operation, Request request, Response response) {
    Message message = response.message();
    return new Observation(
        sent(operation, request),
        response.status(),
        message.header("Content-Type").split(";", -1)[0].strip().toLowerCase(Locale.ROOT),
        message.json().orElse(Json.NULL));
  }

  /** A request. The fields of a form are its body. */
  public static World.Sent sent(Operation operation, Request request) {
    List<String> segments = request.url().segments();
    Message message = request.message();
    return new World.Sent(
        operation.paths().stream()
            .filter(path -> path.matches(segments))
            .findFirst()
            .map(path -> path.parameters(segments))
            .orElse(Map.of()),
        Address.query(request.url().query()),
        message.isForm() && message.json().isEmpty()
            ? Json.object(Address.query(message.text().orElse("")))
            : value(message),
        Set.of());
  }

  /** A body that is any JSON value, or else JSON's null. */
  public static Json value(Message message) {
    return message.json().or(() -> message.text().flatMap(Json::tryParse)).orElse(Json.NULL);
  }
}
