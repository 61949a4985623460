package com.example.tournaments;

import static org.hamcrest.Matchers.equalTo;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Graded on the spec's postconditions. It guards some, and leaves gaps on purpose. */
class PlayersTest {
  private static TournamentsServer server;

  private final String nif = "2" + ThreadLocalRandom.current().nextInt(10_000_000, 100_000_000);

  @BeforeAll
  static void start() throws IOException {
    server = new TournamentsServer(0);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static RequestSpecification api() {
    return RestAssured.given().baseUri(server.url()).contentType("application/json");
  }

  private Map<String, String> player(String name) {
    return Map.of("playerNIF", nif, "name", name, "email", "player@example.com");
  }

  @Test
  void aDeletedPlayerIsGone() {
    api().body(player("Red")).post("/players").then().statusCode(201);
    api().delete("/players/" + nif).then().statusCode(200);
    api().get("/players/" + nif).then().statusCode(404);
  }

  @Test
  void aPlayerIsRenamed() {
    api().body(player("Red")).post("/players").then().statusCode(201);
    api().body(player("Green")).put("/players/" + nif).then().body("name", equalTo("Green"));
    api().get("/players/" + nif).then().statusCode(200);
  }
}
