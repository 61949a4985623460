openapi: 3.1.0
info: {title: Clinic, version: "1"}
servers:
  - url: "http://localhost:{port}/api/"
    variables: {port: {default: 8080}}
security: [{key: []}]
x-invariants: [T]
paths:
  /owners:
    get:
      security: []
      parameters:
        - {name: tags, in: query, required: true, explode: false, schema: {type: array, items: {type: string}}, example: [a b, c]}
        - {name: size, in: query, schema: {type: integer, maximum: 50}}
      responses:
        "200": {description: All., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Owner"}}}}}
    post:
      operationId: addOwner
      x-ensures:
        - response_code(this) == 201
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Owner"}}}}
      responses:
        "201": {description: Made., headers: {Location: {schema: {type: string}}}}
  /owners/{nif}:
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Owner"}}}}
      responses: {"204": {description: Changed.}}
    delete:
      responses: {"204": {description: Gone.}}
  /owners/{nif}/pets:
    post:
      responses:
        "201":
          description: Made.
          content: {application/json: {schema: {properties: {data: {$ref: "#/components/schemas/Pet"}}}}}
          links:
            chip: {operationRef: "#/paths/~1chips~1{number}/get", parameters: {number: "$response.body#/data/chip"}}
  /pets/{petId}:
    get:
      responses: {"200": {description: It.}}
  /chips/{number}:
    get:
      responses: {"200": {description: It.}}
  /visits:
    post:
      requestBody:
        content:
          application/json:
            schema: {required: [pet_id], properties: {pet_id: {type: integer}}}
      responses: {"201": {description: Made.}}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
  schemas:
    Owner:
      type: object
      required: [nif, age]
      properties:
        id: {type: integer, x-gen: true}
        nif: {type: string, x-regex: "(1|2)[0-9]{8}"}
        email: {type: string, format: email, example: ann@example.com}
        age: {type: integer, minimum: 18, exclusiveMaximum: 120}
        tier: {type: [string, "null"], enum: [GOLD, NO]}
    Pet:
      properties:
        id: {type: integer, readOnly: true}
        chip: {type: string}
