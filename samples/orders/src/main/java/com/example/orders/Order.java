package com.example.orders;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order as the API shows it. Money is text with two decimals, and times are ISO 8601. */
record Order(
    int id,
    String customer,
    Status status,
    List<Line> lines,
    @JsonFormat(shape = JsonFormat.Shape.STRING) BigDecimal total,
    String placedAt,
    @Nullable String paidAt) {
  enum Status {
    OPEN,
    PAID
  }

  record Line(String sku, int quantity) {}

  Order paid(Instant when) {
    return new Order(id, customer, Status.PAID, lines, total, placedAt, when.toString());
  }
}
