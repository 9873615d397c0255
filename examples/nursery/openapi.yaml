openapi: 3.0.3
info: { title: Nursery, version: "1.0" }
servers: [{ url: /api }]
paths:
  /session:
    get: { operationId: getSession, summary: Read who is signed in, responses: &done { "200": { description: Done } } }
    post: { operationId: signIn, summary: Sign in, responses: *done }
    delete: { operationId: signOut, summary: Sign out, responses: *done }
  /stock:
    get: { operationId: getStock, summary: Read a season's stock totals, responses: *done }
  /stock/recounts:
    post: { operationId: recountStock, summary: Recount the stock, responses: *done }
  /plants:
    get: { operationId: listPlants, summary: List plants, responses: *done }
    post: { operationId: createPlant, summary: Add a plant to the catalogue, responses: *done }
  /plants/{plantId}:
    parameters: [&plantId { name: plantId, in: path, required: true, schema: { type: string } }]
    get: { operationId: getPlant, summary: Read a plant, responses: *done }
    put: { operationId: updatePlant, summary: Update a plant, responses: *done }
    delete: { operationId: deletePlant, summary: Delete a plant, responses: *done }
  /plants/{plantId}/photo:
    parameters: [*plantId]
    put: { operationId: uploadPlantPhoto, summary: Replace a plant's photo, responses: *done }
  /orders:
    get: { operationId: listOrders, summary: List orders, responses: *done }
  /orders/{orderId}/lines/{lineId}:
    parameters:
      - &orderId { name: orderId, in: path, required: true, schema: { type: string } }
      - { name: lineId, in: path, required: true, schema: { type: string } }
    patch: { operationId: updateOrderLine, summary: Update a line of an order, responses: *done }
  /orders/{orderId}/shipment:
    parameters: [*orderId]
    post: { operationId: shipOrder, summary: Mark an order as shipped, responses: *done }
  /orders/{orderId}/refund:
    parameters: [*orderId]
    post: { operationId: refundOrder, summary: Refund an order, responses: *done }
  /beds/display:
    put: { operationId: saveBed, summary: Save the display bed's plan, responses: *done }
  /settings:
    get: { operationId: getSettings, summary: Read the shop's settings, responses: *done }
    put: { operationId: updateSettings, summary: Update the shop's settings, responses: *done }
