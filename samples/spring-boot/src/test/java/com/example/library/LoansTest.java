package com.example.library;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** This seeds and reads the store itself, so LoansTest.antigen.yml has it replayed live. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class LoansTest {
  @LocalServerPort int port;
  @Autowired Shelf shelf;

  @Test
  void takesACopyOffTheShelf() {
    int id = shelf.add("Atlas", 3).id();
    given().port(port).post("/books/{id}/loans", id).then().body("copies", equalTo(2));
    assertThat(shelf.find(id)).map(Book::copies).contains(2);
  }
}
