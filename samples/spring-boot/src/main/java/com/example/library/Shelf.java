package com.example.library;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Repository;

/** The library's store of books. */
@Repository
class Shelf {
  private final Map<Integer, Book> books = new ConcurrentHashMap<>();
  private final AtomicInteger lastId = new AtomicInteger();

  Book add(String title, int copies) {
    Book book = new Book(lastId.incrementAndGet(), title, copies);
    books.put(book.id(), book);
    return book;
  }

  Optional<Book> find(int id) {
    return Optional.ofNullable(books.get(id));
  }

  Optional<Book> lend(int id) {
    return Optional.ofNullable(
        books.computeIfPresent(
            id, (key, book) -> new Book(id, book.title(), Math.max(0, book.copies() - 1))));
  }
}
