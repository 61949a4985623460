openapi: 3.0.3
info: {title: Players and Tournaments, version: "1.0"}
servers:
  - url: http://localhost:8080

x-invariants:
  - >-
    for t in response_body(GET /tournaments) :-
    response_body(GET /tournaments/{t.tournamentId}/enrollments).length <= t.capacity
  - >-
    for t in response_body(GET /tournaments) :-
    for e in response_body(GET /tournaments/{t.tournamentId}/enrollments) :-
    exists p in response_body(GET /players) :- p.playerNIF == e.playerNIF

paths:
  /players:
    get:
      responses:
        "200":
          description: Every player.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Player"}}
    post:
      x-requires:
        - response_code(GET /players/{playerNIF}) == 404
      x-ensures:
        - response_code(GET /players/{playerNIF}) == 200
        - response_body(this) == request_body(this)
      requestBody: {$ref: "#/components/requestBodies/Player"}
      responses:
        "201": {$ref: "#/components/responses/Player"}
        4XX: {$ref: "#/components/responses/Refusal"}

  /players/{playerNIF}:
    parameters:
      - $ref: "#/components/parameters/playerNIF"
    get:
      x-ensures:
        - response_body(this).playerNIF == path_param(this[0])
      responses: &player
        "200": {$ref: "#/components/responses/Player"}
        4XX: {$ref: "#/components/responses/Refusal"}
    put:
      x-requires:
        - response_code(GET /players/{playerNIF}) == 200
      x-ensures:
        - response_body(GET /players/{playerNIF}) == request_body(this)
      requestBody: {$ref: "#/components/requestBodies/Player"}
      responses: *player
    delete:
      x-requires:
        - response_code(GET /players/{playerNIF}) == 200
      x-ensures:
        - response_code(GET /players/{playerNIF}) == 404
        - response_body(this) == previous(response_body(GET /players/{playerNIF}))
      responses: *player

  /tournaments:
    get:
      responses:
        "200":
          description: Every tournament.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Tournament"}}
    post:
      x-requires:
        - request_body(this).capacity > 0
      x-ensures:
        - response_body(GET /tournaments/{tournamentId}) == request_body(this)
      requestBody: {$ref: "#/components/requestBodies/Tournament"}
      responses:
        "201": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refusal"}

  /tournaments/{tournamentId}:
    parameters:
      - $ref: "#/components/parameters/tournamentId"
    get:
      responses: &tournament
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refusal"}
    put:
      x-requires:
        - response_code(GET /tournaments/{tournamentId}) == 200
        - request_body(this).capacity > 0
        - request_body(this).capacity >= response_body(GET /tournaments/{tournamentId}/enrollments).length
      x-ensures:
        - response_body(GET /tournaments/{tournamentId}) == request_body(this)
      requestBody: {$ref: "#/components/requestBodies/Tournament"}
      responses: *tournament
    delete:
      x-requires:
        - response_code(GET /tournaments/{tournamentId}) == 200
      x-ensures:
        - response_code(GET /tournaments/{tournamentId}) == 404
      responses: *tournament

  /tournaments/{tournamentId}/capacity:
    parameters:
      - $ref: "#/components/parameters/tournamentId"
    get:
      x-requires:
        - response_code(GET /tournaments/{tournamentId}) == 200
      x-ensures:
        - response_body(this) == response_body(GET /tournaments/{tournamentId}).capacity
      responses:
        "200":
          description: How many players it takes.
          content:
            application/json:
              schema: {type: integer}
        4XX: {$ref: "#/components/responses/Refusal"}

  /tournaments/{tournamentId}/enrollments:
    parameters:
      - $ref: "#/components/parameters/tournamentId"
    get:
      responses:
        "200":
          description: Its enrollments.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Enrollment"}}
        4XX: {$ref: "#/components/responses/Refusal"}
    post:
      # No precondition mentions the capacity: the first invariant guards it.
      x-requires:
        - response_code(GET /tournaments/{tournamentId}) == 200
        - response_code(GET /players/{playerNIF}) == 200
        - response_code(GET /tournaments/{tournamentId}/enrollments/{playerNIF}) == 404
      x-ensures:
        - response_code(GET /tournaments/{tournamentId}/enrollments/{playerNIF}) == 200
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Enrollment"}
      responses:
        "201": {$ref: "#/components/responses/Enrollment"}
        4XX: {$ref: "#/components/responses/Refusal"}

  /tournaments/{tournamentId}/enrollments/{playerNIF}:
    parameters:
      - $ref: "#/components/parameters/tournamentId"
      - $ref: "#/components/parameters/playerNIF"
    get:
      responses: &enrollment
        "200": {$ref: "#/components/responses/Enrollment"}
        4XX: {$ref: "#/components/responses/Refusal"}
    delete:
      x-requires:
        - response_code(GET /tournaments/{tournamentId}/enrollments/{playerNIF}) == 200
      x-ensures:
        - response_code(GET /tournaments/{tournamentId}/enrollments/{playerNIF}) == 404
        - >-
          response_body(GET /tournaments/{tournamentId}/enrollments).length
          == previous(response_body(GET /tournaments/{tournamentId}/enrollments).length) - 1
      responses: *enrollment

components:
  parameters:
    playerNIF: {name: playerNIF, in: path, required: true, schema: {$ref: "#/components/schemas/Nif"}}
    tournamentId: {name: tournamentId, in: path, required: true, schema: {type: integer, minimum: 1}}

  requestBodies:
    Player:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Player"}
    Tournament:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Tournament"}

  responses:
    Player:
      description: The player.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Player"}
    Tournament:
      description: The tournament.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Tournament"}
    Enrollment:
      description: The enrollment.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Enrollment"}
    Refusal:
      description: Why the request was turned down.
      content:
        application/json:
          schema: {type: object, required: [message], properties: {message: {type: string}}}

  schemas:
    Nif: {type: string, x-regex: "[12][0-9]{8}"}
    Player:
      type: object
      required: [playerNIF, name, email]
      properties:
        playerNIF: {$ref: "#/components/schemas/Nif"}
        name: {type: string}
        email: {type: string, format: email}
    Tournament:
      type: object
      required: [tournamentId, name, capacity]
      properties:
        tournamentId: {type: integer, minimum: 1, x-gen: true}
        name: {type: string}
        capacity: {type: integer}
    Enrollment:
      type: object
      required: [playerNIF]
      properties:
        playerNIF: {$ref: "#/components/schemas/Nif"}
