openapi: 3.0.3
info: {title: Vet clinic, description: Appointments for pets, version: 1}
paths:
  /pets/{id}/visits:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      summary: Past visits of a pet
      parameters:
        - {name: since, in: query, description: Earliest day, schema: {type: string, format: date}}
        - {name: X-Key, in: header, required: true, schema: {type: string}}
      responses:
        200: {content: {application/json: {schema: {$ref: '#/components/schemas/Family'}}}}
    post:
      operationId: bookVisit
      summary: Book a visit
      x-permission: visits.write
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Visit'}
  /visits/{id}:
    delete:
      operationId: cancelVisit
      summary: Cancel a visit
      parameters:
        - $ref: '#/components/parameters/Id'
components:
  parameters:
    Id: {name: id, in: path, description: Its number, schema: {type: integer, format: int64}}
  schemas:
    Family: # cyclic, but no parameter uses it
      properties:
        mother: {$ref: '#/components/schemas/Family'}
    Visit:
      allOf:
        - required: [slot]
          properties:
            created: {type: string, readOnly: true}
            slot: {description: Time of the visit, enum: [09:00, 10:30]}
        - properties:
            sedate: {description: Whether to sedate the pet, type: string, enum: [yes, no, maybe], default: no}
