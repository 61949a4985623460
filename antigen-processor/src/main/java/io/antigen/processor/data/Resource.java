package io.antigen.processor.data;

import io.antigen.processor.source.Endpoint;
import java.util.List;
import java.util.Optional;

/**
 * A kind of object that the API can create.
 *
 * @param name in the singular, such as {@code order}
 * @param items the operations on one such object, whose last parameter is its id; those under the
 *     creator's own path come first
 * @param list the GET on the creator's path
 */
public record Resource(
    String name, Endpoint create, List<Endpoint> items, Optional<Endpoint> list) {
  public Optional<Endpoint> read() {
    return first("GET");
  }

  public Optional<Endpoint> delete() {
    return first("DELETE");
  }

  public List<Endpoint> updates() {
    return items.stream().filter(item -> item.method().matches("PUT|PATCH")).toList();
  }

  private Optional<Endpoint> first(String method) {
    return items.stream().filter(item -> item.method().equals(method)).findFirst();
  }
}
