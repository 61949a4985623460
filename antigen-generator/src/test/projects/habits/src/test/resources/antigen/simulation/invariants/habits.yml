name: Habits
description: Each rule's own description is the status that it must get, with the reason if it is inconclusive.
invariants:
  /echo/{key}:
    GET:
      invariants:
        - &counted {name: counted, field: count, greater_than_or_equal: 1, description: guarded}
  /login:
    POST:
      invariants:
        - {name: known_token, field: access_token, equals: t0ken-9b1e44c7aa, description: guarded}
        - {<<: *counted, description: gap}
  /notes:
    POST:
      invariants:
        - {name: has_id, field: id, greater_than: 0, description: gap}
  /notes/starred:
    POST:
      invariants:
        - {name: has_stars, field: stars, greater_than: 0, description: guarded}
  /notes/{id}:
    GET:
      invariants:
        - name: has_text
          description: guarded
          field: text
          is_not_empty: true
          include_only: [{class: habits.StepsTest}]
        - name: has_stars
          description: guarded
          if: {field: stars, is_not_null: true}
          then: {field: stars, greater_than: 0}
        - {<<: *counted, description: gap}
  /jobs/{id}:
    GET:
      invariants:
        - name: counted_when_done
          description: guarded
          if: {field: done, equals: true}
          then: {field: count, greater_than: 0}
        - name: named_when_done
          description: gap
          if: {field: done, equals: true}
          then: {field: name, is_not_empty: true}
  /rows/sealed: {GET: {invariants: [{<<: *counted, description: inconclusive control_failed}]}}
  /rows/live:
    GET:
      invariants:
        - {name: named, field: name, is_not_empty: true, description: guarded}
        - {<<: *counted, description: gap}
  /things/inherited-strong: {GET: {invariants: [*counted]}}
  /things/parameter-strong: {GET: {invariants: [*counted]}}
  /things/repeated: {GET: {invariants: [*counted]}}
  /things/factory: {GET: {invariants: [*counted]}}
  /things/dynamic: {GET: {invariants: [*counted]}}
  /things/late: {GET: {invariants: [*counted]}}
  /things/nested: {GET: {invariants: [*counted]}}
  /things/checked-once: {GET: {invariants: [*counted]}}
  /things/plugged-in: {GET: {invariants: [{name: counted, field: count, greater_than: 0, description: guarded}]}}
  /things/collected: {GET: {invariants: [*counted]}}
  /things/filtered: {GET: {invariants: [*counted]}}
  /things/constructor: {GET: {invariants: [*counted]}}
  /things/before-all: {GET: {invariants: [*counted]}}
  /things/before-each: {GET: {invariants: [*counted]}}
  /things/after-each: {GET: {invariants: [*counted]}}
  /things/after-all: {GET: {invariants: [*counted]}}
  /things/logged-in-first: {GET: {invariants: [*counted]}}
  /things/logged-in-second: {GET: {invariants: [*counted]}}
  /things/async: {GET: {invariants: [*counted]}}
  /things/pool: {GET: {invariants: [*counted]}}
  /things/inherited-weak: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/parameter-weak: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/printed: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/static: {GET: {invariants: [{<<: *counted, description: inconclusive not_asked_again}]}}
  /things/loop: {GET: {invariants: [{<<: *counted, description: inconclusive out_of_time}]}}
  /things/block: {GET: {invariants: [{<<: *counted, description: inconclusive out_of_time}]}}
  /things/flaky: {GET: {invariants: [{<<: *counted, description: inconclusive unstable}]}}
  /things/once: {GET: {invariants: [{<<: *counted, description: inconclusive control_failed}]}}
  /things/assumed: {GET: {invariants: [{<<: *counted, description: inconclusive aborted}]}}
  /things/branch: {GET: {invariants: [{<<: *counted, description: inconclusive no_recorded_answer}]}}
  /things/socket: {GET: {invariants: [{<<: *counted, description: inconclusive unrecorded_traffic}]}}
  /things/failing: {GET: {invariants: [{<<: *counted, description: not_reached}]}}
  /things/excluded: {GET: {invariants: [{<<: *counted, description: not_reached}]}}
  /things/before-the-filter: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/with-the-filter: {GET: {invariants: [*counted]}}
  /things/before-the-switch: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/with-the-switch: {GET: {invariants: [*counted]}}
  /things/while-strict: {GET: {invariants: [*counted]}}
  /things/once-lenient: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/before-the-option: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/before-the-policy: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/before-the-settings: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/beside-the-switch: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/before-the-audit: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/with-the-audit: {GET: {invariants: [*counted]}}
  /things/first-seen: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/tally-seen: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/first-made: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/first-set-up: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/before-the-login: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/after-the-login: {GET: {invariants: [*counted]}}
  /things/expected-first: {GET: {invariants: [*counted]}}
  /things/with-a-tenant: {GET: {invariants: [*counted]}}
  /things/once-seen: {GET: {invariants: [{<<: *counted, description: gap}]}}
  /things/twice-seen: {GET: {invariants: [*counted]}}
  /things/twice-again: {GET: {invariants: [*counted]}}
  /things/after-seeding: {GET: {invariants: [*counted]}}
  /things/tree: {GET: {invariants: [*counted, {name: named, field: name, is_not_empty: true, description: gap}, {name: known, field: name, equals: anvil, description: gap}]}}
  /things/kept: {GET: {invariants: [*counted]}}
