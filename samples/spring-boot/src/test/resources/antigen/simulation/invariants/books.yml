name: Books
invariants:
  /books:
    POST:
      invariants:
        - {name: copies_not_negative, field: copies, greater_than_or_equal: 0}
  /books/{id}:
    GET:
      invariants:
        - {name: has_title, field: title, is_not_empty: true}
        - {name: copies_not_negative, field: copies, greater_than_or_equal: 0}
  /books/{id}/loans:
    POST:
      invariants:
        - {name: has_title, field: title, is_not_empty: true}
        - {name: copies_not_negative, field: copies, greater_than_or_equal: 0}
