name: Orders
description: What must be true of every order that the API returns.
invariants:
  /orders:
    POST:
      invariants:
        - {name: starts_open, field: status, equals: OPEN}
        - {name: starts_unpaid, field: paid_at, is_null: true}
        - {name: has_customer, field: customer, is_not_empty: true}
        - {name: positive_total, field: total, greater_than: 0}
        - {name: positive_quantities, field: "lines[*].quantity", greater_than: 0}
  /orders/{id}:
    GET:
      invariants:
        - {name: has_customer, field: customer, is_not_empty: true}
        - {name: positive_total, field: total, greater_than: 0}
        - {name: positive_quantities, field: "lines[*].quantity", greater_than: 0}
  /orders/{id}/payment:
    POST:
      invariants:
        - {name: becomes_paid, field: status, equals: PAID}
        - name: paid_has_time
          if: {field: status, equals: PAID}
          then: {field: paid_at, is_not_null: true}
        - name: paid_after_placing
          if: {field: status, equals: PAID}
          then: {field: paid_at, greater_than_or_equal: $.placed_at}
