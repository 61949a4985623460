package com.example.orders;

import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.oneOf;

import org.junit.jupiter.api.Test;

/** One more test for the orders sample, which this project's own rules are about. */
class ListingTest extends OrdersApi {
  @Test
  void listsOrders() {
    newOrder();
    newOrder();
    api().get("/orders").then().statusCode(200).body("status", everyItem(oneOf("OPEN", "PAID")));
  }
}
