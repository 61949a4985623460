package io.antigen.runtime.rule;

import io.antigen.runtime.json.Json;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that a formula can ask about. Whatever is empty here is unknown, and so is each part of a
 * formula that depends on it.
 *
 * @param response empty before the request is sent
 * @param before answers the GETs within {@code previous}
 */
public record World(Sent request, Optional<Reply> response, Lookup now, Lookup before) {
  /** Answers a formula's GETs. */
  public interface Lookup {
    Lookup NOTHING = address -> Optional.empty();

    Optional<Reply> get(Address address);
  }

  /**
   * The request that a formula is about.
   *
   * @param path its path parameters, in their order
   * @param assigned the fields that the server assigns, which were therefore not sent
   */
  public record Sent(
      Map<String, String> path, Map<String, String> query, Json body, Set<String> assigned) {
    public static final Sent NOTHING = new Sent(Map.of(), Map.of(), Json.NULL, Set.of());

    public Json part(Operand.Sent.Source source) {
      return switch (source) {
        case BODY -> body;
        case PATH -> Json.object(path);
        case QUERY -> Json.object(query);
      };
    }
  }

  /** The world in which nothing is known but one successful response's body. */
  public static World of(Json body) {
    return new World(
        Sent.NOTHING, Optional.of(new Reply(200, body)), Lookup.NOTHING, Lookup.NOTHING);
  }

  /** This world, had one of its responses been another. */
  World replacing(Reply truth, Reply lie) {
    return new World(
        request,
        response.map(reply -> reply.equals(truth) ? lie : reply),
        address -> now.get(address).map(reply -> reply.equals(truth) ? lie : reply),
        before);
  }

  World earlier() {
    return new World(request, response, before, before);
  }
}
