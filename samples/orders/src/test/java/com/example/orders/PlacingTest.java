package com.example.orders;

import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Strong tests: they say what the answer must be. */
class PlacingTest extends OrdersApi {
  @Test
  void placesAnOrder() {
    String customer = "customer-" + UUID.randomUUID();
    place(customer, 2, 3)
        .then()
        .statusCode(201)
        .body("customer", equalTo(customer))
        .body("status", equalTo("OPEN"))
        .body("lines.quantity", contains(2, 3))
        .body("total", equalTo("67.00"))
        .body("paid_at", nullValue());
  }

  @Test
  void refusesAQuantityOfZero() {
    place("ACME", 0, 1).then().statusCode(422);
  }

  @Test
  void removesAnOrder() {
    int id = newOrder();
    api().delete("/orders/" + id).then().statusCode(204);
    api().get("/orders/" + id).then().statusCode(404);
  }
}
