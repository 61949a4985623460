package com.example.orders;

import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.notNullValue;

import org.junit.jupiter.api.Test;

/** Weak tests: they look careful, and each lets a wrong answer through. */
class ReadingTest extends OrdersApi {
  @Test
  void readsAnOrder() {
    api()
        .get("/orders/" + newOrder())
        .then()
        .statusCode(200)
        .body("customer", equalTo("ACME"))
        .body("total", notNullValue())
        .body("lines[0].quantity", greaterThan(0));
  }

  @Test
  void paysForAnOrder() {
    api()
        .post("/orders/" + newOrder() + "/payment")
        .then()
        .statusCode(200)
        .body("status", equalTo("PAID"))
        .body("paid_at", notNullValue());
  }
}
