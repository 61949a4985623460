invariants:
  /stock:
    GET:
      invariants:
        - {name: counted, field: count, greater_than: 0}
        - {name: named, field: name, is_not_empty: true}
