openapi: 3.1.0
info: {title: Kennels}
paths:
  /stays:
    get:
      operationId: listStays
      summary: List a customer's stays
      parameters:
        - {name: status, in: query, description: Only stays in this state, schema: {enum: [booked, over]}}
      responses:
        "404": {content: {application/json: {schema: {properties: {error: {type: string}}}}}}
        "200": {content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Stay"}}}}}
    post:
      operationId: bookStay
      summary: Book a stay
      requestBody:
        content:
          application/json:
            schema:
              required: [pet]
              anyOf: [{required: [email]}, {required: [phone]}]
              if: {properties: {insured: {const: true}}}
              then: {required: [policy]}
              properties:
                email: {type: string, format: email, description: Email of the owner}
                phone: {type: string, description: Phone number of the owner}
                insured: {type: boolean, description: Whether the pet is insured}
                policy: {type: string, description: Number of the policy}
                run: {description: Size of the run, oneOf: [{const: S, title: Small}, {const: L, title: Large}]}
                pet:
                  description: The pet that will stay
                  oneOf: [{$ref: "#/components/schemas/Cat"}, {$ref: Dog}]
                  discriminator: {propertyName: species, mapping: {cat: "#/components/schemas/Cat"}}
      responses:
        "201": {$ref: "#/components/responses/Booked"}
  /stays/{stay_id}:
    delete:
      operationId: cancelStay
      summary: Cancel a stay
      parameters: [{name: stay_id, in: path, description: Reference of the stay, schema: {type: string}}]
      responses:
        "200": {$ref: "elsewhere.yaml#/Gone"}
components:
  responses:
    Booked: {content: {application/json: {schema: {$ref: "#/components/schemas/Stay"}}}}
  schemas:
    Cat: {properties: {species: {type: string}, name: {type: string}, indoor: {type: boolean}}, required: [name]}
    Dog: {$id: Dog, properties: {species: {type: string}, name: {type: string}, breed: {type: string}}, required: [name, breed]}
    Stay:
      properties:
        stay_id: {type: string, readOnly: true}
        status: {enum: [booked, over, cancelled], description: State of the stay}
        door_code: {type: string, writeOnly: true}
        previous: {$ref: "#/components/schemas/Stay/properties/bill"}
        bill: {properties: {total: {type: number, description: Price of the stay}}}
