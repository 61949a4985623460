package io.antigen.runtime.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouterTest {
  private final Router router =
      new Router(
          List.of(
              Operation.of("GET", "/api/orders/{id}", "/orders/{id}"),
              Operation.of("GET", "/api/orders/summary"),
              Operation.of("GET", "/api/{kind}/latest"),
              Operation.of("GET", "/api/orders/{id}.pdf"),
              Operation.of("GET", "/größen")));

  @ParameterizedTest
  @CsvSource({
    "/api/orders/7, GET /api/orders/{id}",
    "/api/orders/7/, GET /api/orders/{id}",
    "/orders/a%2Fb, GET /api/orders/{id}",
    "/api/orders/summary, GET /api/orders/summary",
    "/api/orders/latest, GET /api/orders/{id}",
    "/api/orders/7.pdf, GET /api/orders/{id}.pdf",
    "/gr%C3%B6%C3%9Fen, GET /größen",
    "/api/orders/7/lines,"
  })
  void findsTheMostLiteralOperation(String path, String operation) {
    assertThat(
            router
                .route("GET", PathTemplate.segments(path))
                .map(route -> route.operation().toString()))
        .isEqualTo(Optional.ofNullable(operation));
  }

  @Test
  void anotherMethodSharesTheTemplateButNotTheOperation() {
    assertThat(router.route("DELETE", List.of("orders", "7"))).isEmpty();
    assertThat(router.template("DELETE", List.of("orders", "7"))).get().hasToString("/orders/{id}");
  }
}
