package io.antigen.runtime.traffic;

import io.antigen.runtime.json.Json;
import io.antigen.runtime.suite.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides which exchanges a recording can hold, so that grading fits in the heap and comes to an
 * end.
 */
final class Capacity {

  static final int MOST_VALUES = 500_000;

  /** About what is kept of an exchange: its bodies as bytes and as text, and their values. */
  private static final int BYTES_PER_EXCHANGE = 2_000;

  private static final int BYTES_PER_VALUE = 200;
  private static final int COPIES = 3;

  private final Map<Node, Integer> counts = new HashMap<>();
  private long room;

  /** Takes a third of the heap. The rest is for the tests, and for the faulty copies of a body. */
  Capacity(long heap) {
    room = heap / 3;
  }

  /** Makes room for an exchange, or gives the reason why there is none. */
  Optional<Unrecorded.Why> refusal(Exchange exchange) {
    if (exchange.isCertain()
        && exchange.owners().get(0).role() == Node.Role.TEST
        && counts.merge(exchange.owners().get(0), 1, Integer::sum) > Recording.MOST_EXCHANGES) {
      return Optional.of(Unrecorded.Why.TOO_MANY);
    }
    List<Message> messages = new ArrayList<>(List.of(exchange.request().message()));
    exchange.response().ifPresent(response -> messages.add(response.message()));
    long size = BYTES_PER_EXCHANGE;
    for (Message message : messages) {
      byte[] plain = message.decompressed().orElse(message.body());
      long values = Json.countValues(plain);
      if (plain.length > Message.MOST_BYTES || values > MOST_VALUES) {
        return Optional.of(Unrecorded.Why.TOO_LARGE);
      }
      size += (long) plain.length * COPIES + values * BYTES_PER_VALUE;
    }
    if (size > room) {
      return Optional.of(Unrecorded.Why.NO_ROOM);
    }
    room -= size;
    return Optional.empty();
  }
}
