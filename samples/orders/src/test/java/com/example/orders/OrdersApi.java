package com.example.orders;

import static io.restassured.RestAssured.given;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Starts the API for each test class. */
abstract class OrdersApi {
  private static OrdersServer server;

  @BeforeAll
  static void startServer() throws IOException {
    server = new OrdersServer(0);
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  static RequestSpecification api() {
    return given().baseUri(server.url()).contentType(ContentType.JSON);
  }

  static Response place(String customer, int kettles, int mugs) {
    List<?> lines =
        List.of(
            Map.of("sku", "KETTLE", "quantity", kettles), Map.of("sku", "MUG", "quantity", mugs));
    return api().body(Map.of("customer", customer, "lines", lines)).post("/orders");
  }

  static int newOrder() {
    return place("ACME", 1, 4).path("id");
  }
}
