asyncapi: 3.0.0
info:
  title: gridhall
  version: '1'
  description: |
    The WebSocket of a gridhall room, described from the server's side. Each message is one JSON object
    in a text message. A connection's messages are handled and answered in the order they were sent, and
    an answer repeats the `id` of its request. `ok` is sent only for a request that had an `id`.

    Rooms are made over HTTP. README.md, beside this file, has the routes, the error and close codes, and
    the limits.
defaultContentType: application/json

servers:
  local:
    host: 127.0.0.1:8080
    protocol: ws
    description: Where `gridhall serve` listens by default.

channels:
  room:
    address: /ws/{room}
    description: One room. The first message must be `join` or `ping`.
    parameters:
      room:
        description: The room's id. Letter case, spaces and hyphens do not matter.
    messages:
      # From the client
      join:
        name: join
        summary: Enter the room, and take seats.
        payload: { $ref: 'schemas/client.json#/definitions/join' }
      act:
        name: act
        summary: Act in the game.
        payload: { $ref: 'schemas/client.json#/definitions/act' }
      ask:
        name: ask
        summary: Ask the game a question.
        payload: { $ref: 'schemas/client.json#/definitions/ask' }
      decline:
        name: decline
        summary: Clear the offer.
        payload: { $ref: 'schemas/client.json#/definitions/decline' }
      leave:
        name: leave
        summary: Give up seats.
        payload: { $ref: 'schemas/client.json#/definitions/leave' }
      free:
        name: free
        summary: Free the seat of an absent partner.
        payload: { $ref: 'schemas/client.json#/definitions/free' }
      point:
        name: point
        summary: Show a selected cell.
        payload: { $ref: 'schemas/client.json#/definitions/point' }
      listing:
        name: listing
        summary: List or unlist the room.
        payload: { $ref: 'schemas/client.json#/definitions/listing' }
      chat:
        name: chat
        summary: Say something.
        payload: { $ref: 'schemas/client.json#/definitions/chat' }
      chat_mode:
        name: chat_mode
        summary: Set who may chat.
        payload: { $ref: 'schemas/client.json#/definitions/chat_mode' }
      knock:
        name: knock
        summary: Ask for a seat.
        payload: { $ref: 'schemas/client.json#/definitions/knock' }
      admit:
        name: admit
        summary: Give a guest a seat.
        payload: { $ref: 'schemas/client.json#/definitions/admit' }
      remove:
        name: remove
        summary: Put a spectator out.
        payload: { $ref: 'schemas/client.json#/definitions/remove' }
      next:
        name: next
        summary: Go on to a new room together.
        payload: { $ref: 'schemas/client.json#/definitions/next' }
      ping:
        name: ping
        summary: Check the link.
        payload: { $ref: 'schemas/client.json#/definitions/ping' }
      # From the server
      welcome:
        name: welcome
        summary: The whole room, after join.
        payload: { $ref: 'schemas/server.json#/definitions/welcome' }
      update:
        name: update
        summary: A change to the game. A real-time game also sends one at least once a second.
        payload: { $ref: 'schemas/server.json#/definitions/update' }
      members:
        name: members
        summary: A change to who is there, the offer, who may chat, or the listing.
        payload: { $ref: 'schemas/server.json#/definitions/members' }
      pointed:
        name: point
        summary: What another connection has selected.
        payload: { $ref: 'schemas/server.json#/definitions/point' }
      said:
        name: chat
        summary: What a member has said.
        payload: { $ref: 'schemas/server.json#/definitions/chat' }
      successor:
        name: next
        summary: The room to which the group goes on.
        payload: { $ref: 'schemas/server.json#/definitions/next' }
      answer:
        name: answer
        summary: The result of ask.
        payload: { $ref: 'schemas/server.json#/definitions/answer' }
      ok:
        name: ok
        summary: A message with an id was accepted.
        payload: { $ref: 'schemas/server.json#/definitions/ok' }
      error:
        name: error
        summary: A message was refused.
        payload: { $ref: 'schemas/server.json#/definitions/error' }
      moved:
        name: moved
        summary: Another of several servers has the room.
        payload: { $ref: 'schemas/server.json#/definitions/moved' }
      pong:
        name: pong
        summary: The link is alive.
        payload: { $ref: 'schemas/server.json#/definitions/pong' }

operations:
  join:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/join'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/welcome'
        - $ref: '#/channels/room/messages/moved'
        - $ref: '#/channels/room/messages/error'
  act:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/act'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  ask:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/ask'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/answer'
        - $ref: '#/channels/room/messages/error'
  decline:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/decline'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  leave:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/leave'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  free:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/free'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  point:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/point'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  listing:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/listing'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  chat:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/chat'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  chat_mode:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/chat_mode'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  knock:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/knock'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  admit:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/admit'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  remove:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/remove'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  next:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/next'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/successor'
        - $ref: '#/channels/room/messages/ok'
        - $ref: '#/channels/room/messages/error'
  ping:
    action: receive
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/ping'
    reply:
      channel: { $ref: '#/channels/room' }
      messages:
        - $ref: '#/channels/room/messages/pong'
        - $ref: '#/channels/room/messages/error'
  broadcast:
    action: send
    summary: What a member hears without having asked.
    channel: { $ref: '#/channels/room' }
    messages:
      - $ref: '#/channels/room/messages/update'
      - $ref: '#/channels/room/messages/members'
      - $ref: '#/channels/room/messages/pointed'
      - $ref: '#/channels/room/messages/said'
      - $ref: '#/channels/room/messages/successor'
