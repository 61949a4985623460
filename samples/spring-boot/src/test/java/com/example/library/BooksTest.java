package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.client.TestRestTemplate;
import org.springframework.test.annotation.DirtiesContext;

/** These speak to the application through HTTP alone, so their replays are sealed. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class BooksTest {
  @Autowired TestRestTemplate rest;

  @Test
  void findsANewBookWhereItsLocationSays() {
    String title = "Volume " + UUID.randomUUID();
    URI location = rest.postForLocation("/books", Map.of("title", title, "copies", 2));
    assertThat(rest.getForObject(location, Book.class).title()).isEqualTo(title);
  }

  @Test
  @DirtiesContext
  void keepsTheNumberOfCopies() {
    assertThat(
            rest.postForObject("/books", Map.of("title", "Atlas", "copies", 3), Book.class)
                .copies())
        .isEqualTo(3);
  }
}
