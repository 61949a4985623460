openapi: 3.0.3
info: {title: Orders, version: "1"}
servers:
  - url: "https://{host}/{base}/"
    variables:
      host: {default: shop.test}
      base: {default: api}
  - url: /v2
paths:
  /orders/{orderId}:
    get:
      responses:
        "404": {description: No such order.}
        "200": {$ref: "#/components/responses/Order"}
  /reports/{id}:
    servers: [{url: "https://shop.test/internal"}]
    get:
      responses:
        "200": {$ref: "#/components/responses/Order"}
components:
  responses:
    Order:
      description: The order.
      content:
        application/vnd.shop+json:
          schema: {$ref: "#/components/schemas/Order"}
  schemas:
    Order:
      type: object
      properties:
        id: {type: integer, minimum: 1}
        total: {type: string, pattern: '^-?\d+\.\d{2}$'}
        status: {type: string, enum: [OPEN, PAID, NO]}
        paid: {type: boolean}
        placed_at: {type: string, format: date-time}
        paid_at: {type: string, format: date-time, nullable: true}
        notes: {type: object}
        tags: {type: array, items: {type: string}}
        warnings: {type: array, items: {type: string}}
        customer:
          allOf:
            - properties: {name: {type: string}}
            - properties: {email: {type: string, format: email}}
        payment:
          oneOf:
            - properties: {card: {type: string}}
            - properties: {iban: {type: string}}
        parts: {type: array, items: {$ref: "#/components/schemas/Part"}}
        lines:
          type: array
          items:
            properties:
              sku: {type: string}
              amount: {type: number}
              size: {type: integer}
              colour: {type: string}
    Part:
      required: [name, parts]
      properties:
        name: {type: string}
        parts: {type: array, items: {$ref: "#/components/schemas/Part"}}
