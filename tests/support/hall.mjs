// A server as its clients see it: HTTP routes, whose bodies are checked against the schemas, and rooms.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Client } from './client.mjs';
import { assertHas } from './expect.mjs';
import { assertConforms } from './schemas.mjs';
import { within } from './wait.mjs';

const BODIES = [
  [/^GET \/healthz$/, 'http.json#/definitions/health'],
  [/^GET \/api\/games$/, 'http.json#/definitions/games'],
  [/^POST \/api\/rooms$/, 'http.json#/definitions/roomCreated'],
  [/^POST \/api\/options$/, 'http.json#/definitions/plainOptions'],
  [/^POST \/api\/match$/, 'http.json#/definitions/matched'],
  [/^GET \/api\/rooms$/, 'http.json#/definitions/roomList'],
  [/^GET \/api\/rooms\/[^/]+$/, 'http.json#/definitions/room'],
  [/^GET \/api\/rooms\/[^/]+\/replay$/, 'replay.json'],
  [/^GET \/api\/rooms\/[^/]+\/frames$/, 'http.json#/definitions/frames'],
  [/^GET \/api\/rooms\/[^/]+\/result$/, 'http.json#/definitions/roundResult'],
  [/^POST \/api\/me$/, 'http.json#/definitions/myRooms'],
  [/^POST \/api\/me\/stars$/, 'http.json#/definitions/myStars'],
  [/^POST \/api\/me\/maps$/, 'http.json#/definitions/myMaps'],
  [/^(POST \/api\/maps|(GET \/api|POST \/api\/me)\/maps\/[^/]+)$/, 'http.json#/definitions/map'],
  [/^(GET \/api|POST \/api\/me)\/leaderboards\/[^/]+$/, 'http.json#/definitions/leaderboard'],
  [/^POST \/api\/test\/advance$/, 'http.json#/definitions/advanced'],
];

/** Reads a whole response: `{status, headers, bytes}`, and `body` where the protocol says it is JSON. */
export async function readResponse(response, method, path) {
  const { statusCode: status, headers } = response;
  const bytes = await within(buffer(response), `the body of ${path}`);
  const schema =
    status >= 400
      ? 'http.json#/definitions/failure'
      : BODIES.find(([route]) => route.test(`${method} ${path.split('?')[0]}`))?.[1];
  if (!schema || method === 'HEAD') return { status, headers, bytes };
  assert.match(String(headers['content-type']), /^application\/json\b/, `${status} for ${path}: ${bytes}`);
  const body = JSON.parse(headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
  assertConforms(schema, body);
  return { status, headers, bytes, body };
}

export function assertFailure(response, status, code, details = {}, context = '') {
  assertHas({ status: response.status, ...response.body }, { status, code, ...details }, context);
}

/** Asserts that every route, and a join, says that there is no such room. */
export async function assertGone(hall, room) {
  for (const route of ['', '/replay', '/frames', '/result']) {
    assertFailure(await hall.get(`/api/rooms/${room}${route}`), 404, 'no_such_room', {}, route);
  }
  const client = await hall.connect(room);
  assert.deepEqual(await client.drain(), []);
  assertHas(await client.request(client.joining()), { code: 'no_such_room' });
  assert.equal(await client.closed(), 4404);
}

export class Hall {
  clients = [];
  #source = {};

  /** `server` is null when the process is not ours. */
  constructor(url, server = null) {
    Object.assign(this, { url, server });
  }

  /** The same server, reached from `localAddress` and with more `headers`. Its connections count as ours. */
  from(source) {
    const hall = Object.assign(new Hall(this.url, this.server), { clients: this.clients });
    hall.#source = source;
    return hall;
  }

  #withSource(options = {}) {
    return { ...this.#source, ...options, headers: { ...this.#source.headers, ...options.headers } };
  }

  /** Begins a request, for a test that writes the body itself. The path is sent as it is. */
  begin(method, path, headers = {}) {
    const outgoing = request(this.url, this.#withSource({ method, path, headers, agent: false }));
    const response = within(once(outgoing, 'response'), `${method} ${path}`).then(([incoming]) => {
      // A server that refuses a body may close before all of it is written.
      outgoing.on('error', () => {});
      return readResponse(incoming, method, path);
    });
    return { outgoing, response };
  }

  http(method, path, { headers, body } = {}) {
    const { outgoing, response } = this.begin(method, path, headers);
    outgoing.end(body);
    return response;
  }

  get(path, headers) {
    return this.http('GET', path, { headers });
  }

  /** Posts a string or a buffer as it is, and anything else as JSON. */
  post(path, value, headers) {
    const body = typeof value === 'string' || Buffer.isBuffer(value) ? value : JSON.stringify(value);
    return this.http('POST', path, { body, headers: { 'Content-Type': 'application/json', ...headers } });
  }

  async #bodyOf(pending, status) {
    const response = await pending;
    assert.equal(response.status, status, String(response.bytes.subarray(0, 300)));
    return response.body;
  }

  async createRoom(options, fields) {
    return (await this.#bodyOf(this.post('/api/rooms', { game: 'tank', options, ...fields }), 201)).room;
  }

  readRoom(room) {
    return this.read(`/api/rooms/${room}`);
  }

  replay(room, round) {
    return this.read(`/api/rooms/${room}/replay`, { round });
  }

  /** The body of a GET that must succeed. Fields of `query` that are undefined are left out. */
  read(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    return this.#bodyOf(this.get(given.length ? `${path}?${new URLSearchParams(given)}` : path), 200);
  }

  /** Asks for a partner, and gives `{room, seat}`. */
  match(key, name, fields) {
    return this.#bodyOf(this.post('/api/match', { game: 'tank', key, name, ...fields }), 200);
  }

  /** A page of a player's rooms. */
  me(player, fields) {
    return this.#bodyOf(this.post('/api/me', { player, ...fields }), 200);
  }

  async stars(player, add) {
    return (await this.#bodyOf(this.post('/api/me/stars', { player, add }), 200)).awards;
  }

  async maps(player) {
    return (await this.#bodyOf(this.post('/api/me/maps', { player }), 200)).maps;
  }

  saveMap(player, map) {
    return this.#bodyOf(this.post('/api/maps', { player, ...map }), 200);
  }

  frames(room, query) {
    return this.read(`/api/rooms/${room}/frames`, query);
  }

  async leaderboard(game, query) {
    return (await this.read(`/api/leaderboards/${game}`, query)).entries;
  }

  async result(room, round) {
    return (await this.read(`/api/rooms/${room}/result`, { round })).result;
  }

  /** Moves the test clock on, and returns its time. */
  async advance(ms) {
    return (await this.#bodyOf(this.post('/api/test/advance', { ms }), 200)).now;
  }

  /** Opens a connection that has not joined. */
  async connect(room, options) {
    const client = new Client(`${this.url.replace('http', 'ws')}/ws/${room}`, this.#withSource(options));
    this.clients.push(client);
    await within(once(client.socket, 'open'), 'the WebSocket handshake');
    return client;
  }

  /** Opens a connection and joins with these fields: with none, as a spectator. */
  async join(room, { key, ...fields } = {}) {
    const client = await this.connect(room, { key });
    client.welcome = await client.join(fields);
    return client;
  }

  /** A new room in which one key holds these seats. */
  async solo(options, seats = ['blue', 'red']) {
    const room = await this.createRoom(options);
    return { room, player: await this.join(room, { seats }) };
  }

  /** A new room with a person in each seat, whose inboxes are empty. */
  async pair(options) {
    const room = await this.createRoom(options);
    const blue = await this.join(room, { seats: ['blue'], name: 'Blue' });
    const red = await this.join(room, { seats: ['red'], name: 'Red' });
    await blue.drain();
    return { room, blue, red };
  }

  async restart() {
    await this.server.stop();
    await this.server.start();
  }

  async killAndStart() {
    await this.server.kill();
    await this.server.start();
  }

  /** Drops every connection, and fails if one of them received something wrong. */
  hangUp() {
    const clients = this.clients.splice(0);
    clients.forEach((client) => client.socket.terminate());
    const fault = clients.find((client) => client.fault)?.fault;
    if (fault) throw fault;
  }
}
