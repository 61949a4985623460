name: Orders
invariants:
  /orders:
    GET:
      invariants:
        - {name: known_status, field: "$[*].status", in: [OPEN, PAID]}
        - {name: positive_total, field: "$[*].total", greater_than: 0}
  /orders/{id}:
    GET:
      invariants:
        - {name: has_customer, field: customer, is_not_empty: true}
