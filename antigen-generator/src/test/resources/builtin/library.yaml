openapi: 3.0.3
info: {title: Library, version: "1"}
security: [{bearer: []}]
paths:
  /login:
    post:
      operationId: logIn
      security: []
      requestBody:
        content:
          application/json:
            schema:
              required: [user, password]
              properties: {user: {type: string}, password: {type: string}}
            example: {user: ann, password: open-sesame-77}
      responses:
        "200":
          description: In.
          content: {application/json: {schema: {required: [token], properties: {token: {type: string}}}}}
        "401": {description: Not in.}
  /books:
    get:
      operationId: listBooks
      responses:
        "200":
          description: All.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Book"}}}}
        "401": {description: Not in.}
    post:
      operationId: addBook
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}}
      responses:
        "201": {$ref: "#/components/responses/Book"}
        "400": {description: Not a book.}
        "409": {description: The title already exists.}
    delete:
      operationId: burnBooks
      responses: {"204": {description: All gone.}}
  /books/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: getBook
      responses:
        "200": {$ref: "#/components/responses/Book"}
        "404": {description: None.}
    delete:
      operationId: removeBook
      responses:
        "204": {description: Gone.}
        "404": {description: None.}
  /members/{card}:
    get:
      operationId: getMember
      responses: {"200": {description: The member.}}
    delete:
      operationId: removeMember
      responses: {"204": {description: Gone.}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  responses:
    Book:
      description: The book.
      content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
  schemas:
    Book:
      required: [id, title, pages, added, copies]
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string, example: 'Zoë "$L" \u0022 */'}
        pages: {type: integer, minimum: 1}
        added: {type: string, format: date, readOnly: true}
        note: {type: string, nullable: true, maxLength: 3, readOnly: true}
        copies:
          type: array
          readOnly: true
          minItems: 1
          items:
            required: [shelf]
            properties:
              shelf: {type: string, pattern: '^[A-Z]\d$'}
              state: {type: string, enum: [NEW, WORN]}
              price: {oneOf: [{type: number, maximum: 99.5}, {type: boolean}]}
