package com.example.library;

import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The library's API. */
@RestController
public class BooksController {
  record Donation(String title, int copies) {}

  private final Shelf shelf;

  BooksController(Shelf shelf) {
    this.shelf = shelf;
  }

  @PostMapping("/books")
  ResponseEntity<Book> add(@RequestBody Donation donation) {
    Book book = shelf.add(donation.title(), donation.copies());
    return ResponseEntity.created(
            ServletUriComponentsBuilder.fromCurrentRequest().path("/{id}").build(book.id()))
        .body(book);
  }

  @GetMapping("/books/{id}")
  ResponseEntity<Book> read(@PathVariable int id) {
    return ResponseEntity.of(shelf.find(id));
  }

  @PostMapping("/books/{id}/loans")
  ResponseEntity<Book> lend(@PathVariable int id) {
    return ResponseEntity.of(shelf.lend(id));
  }
}
