package com.example.orders;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The orders, and what may be done with them. */
final class OrderBook {
  /** What a customer asks for. */
  record Draft(@Nullable String customer, @Nullable List<Order.@Nullable Line> lines) {}

  private static final Map<String, BigDecimal> PRICES =
      Map.of("KETTLE", new BigDecimal("24.50"), "MUG", new BigDecimal("6.00"));
  private static final int MOST_OF_ONE_ITEM = 100;

  private final Map<Integer, Order> orders = new LinkedHashMap<>();
  private int lastId = 1000;

  synchronized Order place(Draft draft) {
    if (draft.customer() == null
        || draft.customer().isEmpty()
        || draft.lines() == null
        || draft.lines().isEmpty()) {
      throw new Refusal(422, "An order needs a customer and at least one line");
    }
    BigDecimal total = BigDecimal.ZERO;
    List<Order.Line> lines = new ArrayList<>();
    for (Order.Line line : draft.lines()) {
      BigDecimal price = line == null ? null : PRICES.get(String.valueOf(line.sku()));
      if (line == null
          || price == null
          || line.quantity() < 1
          || line.quantity() > MOST_OF_ONE_ITEM) {
        throw new Refusal(422, "A line needs a known SKU and a quantity from 1 to 100");
      }
      lines.add(line);
      total = total.add(price.multiply(BigDecimal.valueOf(line.quantity())));
    }
    Order order =
        new Order(
            ++lastId, draft.customer(), Order.Status.OPEN, lines, total, now().toString(), null);
    orders.put(order.id(), order);
    return order;
  }

  synchronized List<Order> all() {
    return List.copyOf(orders.values());
  }

  synchronized Order find(int id) {
    Order order = orders.get(id);
    if (order == null) {
      throw new Refusal(404, "No such order");
    }
    return order;
  }

  synchronized Order pay(int id) {
    if (find(id).status() == Order.Status.PAID) {
      throw new Refusal(409, "The order is already paid");
    }
    orders.put(id, find(id).paid(now()));
    return find(id);
  }

  synchronized void remove(int id) {
    orders.remove(find(id).id());
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.SECONDS);
  }
}
