// The web client as it is served, and what HTTP itself asks of every route.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { limited, scenario } from '../support/scenario.mjs';

const TYPES = { js: /^text\/javascript/, css: /^text\/css/, svg: /^image\/svg\+xml/ };
const FILES = ['/', '/leaderboards', '/r/0123456789', '/r/0123456789/replay', '/static/logo.svg'];
const GZIP = { 'Accept-Encoding': 'gzip' };

scenario('the pages are served with their guards, and all that they link to', async (hall) => {
  const rooms = [await hall.createRoom(), 'no-such-room'];
  for (const path of [
    '/',
    '/leaderboards',
    '/editor?map=0123456789',
    '/maps',
    '/maps/0123456789',
    ...rooms.flatMap((room) => [`/r/${room}`, `/r/${room}/replay?round=1`]),
  ]) {
    const { status, headers, bytes } = await hall.get(path);
    assert.equal(status, 200);
    assert.match(headers['content-type'], /^text\/html/);
    assert.match(headers['content-security-policy'], /default-src 'self'.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers['content-security-policy'], /unsafe-/);
    assertHas(headers, { 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });

    const links = [...String(bytes).matchAll(/(?:src|href)="([^"]+\.(js|css|svg))"/g)];
    assert.ok(links.length > 0, `${path} links to nothing`);
    for (const [, link, ending] of links) {
      const address = new URL(link, hall.url + path).pathname;
      const file = await hall.get(address);
      assert.equal(file.status, 200, link);
      assert.doesNotMatch(link, /^(\/|\w+:)/, 'only a relative link works under a path prefix');
      assert.match(file.headers['content-type'], TYPES[ending]);
      assert.match(file.headers['cache-control'], /max-age=31536000, immutable/);
      assert.ok(link.includes(createHash('sha256').update(file.bytes).digest('hex').slice(0, 12)), link);
      assert.ok(gunzipSync((await hall.get(address, GZIP)).bytes).equals(file.bytes), link);
    }
  }
});

const filesOf = (hall, path, page) =>
  [...String(page.bytes).matchAll(/"([^"]+\.(?:js|css|svg))"/g)].map(
    ([, link]) => new URL(link, hall.url + path).pathname,
  );

scenario("a room's pages bring its own game, and no other", async (hall) => {
  for (const name of ['tank', 'driller', 'srpg']) {
    const room = (await hall.post('/api/rooms', { game: name })).body.room;
    for (const path of [`/r/${room.toLowerCase()}`, `/r/${room}/replay`]) {
      const script = filesOf(hall, path, await hall.get(path)).find((file) => file.endsWith('.js'));
      const code = String((await hall.get(script)).bytes);
      assert.ok(code.includes(`"${name}.title"`), path);
      assert.equal(code.includes('driller-air'), name === 'driller', path);
    }
  }
});

/** The selectors of the rules that stand inside another rule. */
function nestedSelectors(sheet) {
  const [open, nested] = [[], []];
  const isRule = (head) => !head.startsWith('@');
  for (const [, text, mark] of sheet.replace(/".*?"/g, '""').matchAll(/([^{};]*)([{};])/g)) {
    const head = text.trim();
    if (mark === '}') open.pop();
    if (mark !== '{') continue;
    if (isRule(head) && open.some(isRule)) nested.push(head);
    open.push(head);
  }
  return nested;
}

// Chrome 119 and Safari 17.0 drop a nested rule that begins with an element's name.
scenario('a nested rule is served with its &, whichever esbuild bundled it', async (hall) => {
  for (const path of ['/', `/r/${await hall.createRoom()}`]) {
    const sheet = filesOf(hall, path, await hall.get(path)).find((file) => file.endsWith('.css'));
    const selectors = nestedSelectors(String((await hall.get(sheet)).bytes));
    assert.ok(selectors.length > 0, path);
    assert.deepEqual(
      selectors.filter((selector) => !selector.startsWith('&')),
      [],
    );
  }
});

scenario(
  'a class of 40 behind one address opens the start page and a room at once',
  limited(),
  async (hall) => {
    const room = await hall.createRoom();
    async function open(path, thenAsk) {
      const page = await hall.get(path, GZIP);
      const plain = { bytes: gunzipSync(page.bytes) };
      const files = await Promise.all(filesOf(hall, path, plain).map((file) => hall.get(file, GZIP)));
      return [page, ...files, await hall.get(thenAsk)].map(({ status }) => status);
    }
    async function enter() {
      const statuses = await open(`/r/${room}`, `/api/rooms/${room}`);
      assert.equal((await (await hall.connect(room)).join()).room, room);
      return statuses;
    }
    const pupils = Array.from({ length: 40 }, () => [open('/', '/api/rooms'), enter()]);
    assert.deepEqual((await Promise.all(pupils.flat())).flat(), Array(40 * 10).fill(200));
  },
);

scenario("a room's page with a trailing slash redirects, also under a path prefix", async (hall) => {
  const { status, headers } = await hall.get('/r/0123456789/');
  assert.ok([301, 302, 307, 308].includes(status), `status ${status}`);
  assert.equal(
    new URL(headers.location, `${hall.url}/prefix/r/0123456789/`).pathname,
    '/prefix/r/0123456789',
  );
});

scenario('each page is its own, and one that the browser has is not sent again', async (hall) => {
  const tags = new Set();
  for (const path of FILES) {
    for (const accepts of [{}, GZIP]) {
      const { headers } = await hall.get(path, accepts);
      assert.equal(headers['cache-control'], 'no-cache');
      const { etag } = headers;
      // A proxy may weaken a tag, and a cache may send several.
      for (const known of [etag, `W/${etag.replace('W/', '')}`, `"another", ${etag}`]) {
        const again = await hall.get(path, { ...accepts, 'If-None-Match': known });
        assertHas({ ...again, ...again.headers }, { status: 304, bytes: Buffer.alloc(0), etag }, known);
      }
      assert.equal((await hall.get(path, { ...accepts, 'If-None-Match': '"another"' })).status, 200);
    }
    tags.add((await hall.get(path)).headers.etag);
  }
  assert.equal(tags.size, FILES.length);
});

scenario('a file is gzipped only if the request accepts that', async (hall) => {
  for (const path of FILES) {
    const plain = await hall.get(path);
    for (const accepted of ['gzip', 'br, GZIP;q=0.5, zstd']) {
      const { headers, bytes } = await hall.get(path, { 'Accept-Encoding': accepted });
      assertHas(
        headers,
        { 'content-encoding': 'gzip', 'content-type': plain.headers['content-type'] },
        accepted,
      );
      assert.ok(bytes.length < plain.bytes.length && gunzipSync(bytes).equals(plain.bytes), path);
      for (const { vary } of [headers, plain.headers]) assert.match(vary, /accept-encoding/i);
    }
    for (const accepted of ['identity', 'br', 'gzip;q=0', 'br, gzip; q=0.0']) {
      const { headers, bytes } = await hall.get(path, { 'Accept-Encoding': accepted });
      assert.deepEqual([headers['content-encoding'], bytes], [undefined, plain.bytes], accepted);
    }
  }
});

scenario('HEAD answers as GET does', async (hall) => {
  const summary = ({ status, headers }) => [status, headers['content-type'], headers['content-length']];
  for (const path of ['/', '/healthz', '/api/rooms', `/api/rooms/${await hall.createRoom()}`, '/nowhere']) {
    assert.deepEqual(summary(await hall.http('HEAD', path)), summary(await hall.get(path)));
  }
});

scenario('an unknown route or a wrong method is not_found', async (hall) => {
  const room = await hall.createRoom();
  for (const [method, path] of [
    ['GET', '/nowhere'],
    ['GET', '/r/'],
    ['GET', `/r/${room}/more`],
    ['GET', `/r/${room}/replay/more`],
    ['GET', '/leaderboards/more'],
    ['GET', '/static/'],
    ['GET', '/static/nothing.js'],
    ['GET', '/static/../Makefile'],
    ['GET', '/static/%2e%2e/Makefile'],
    ['GET', `/api/rooms/${room}/more`],
    ['GET', `/ws/${room}`],
    ['POST', '/healthz'],
    ['POST', `/api/rooms/${room}`],
    ['POST', '/api/leaderboards/driller'],
    ['PUT', '/api/rooms'],
    ['DELETE', `/api/rooms/${room}`],
  ]) {
    assertFailure(await hall.http(method, path), 404, 'not_found', {}, `${method} ${path}`);
  }
});

scenario('an upgrade to h2c, or outside /ws/, is answered as plain HTTP', async (hall) => {
  const h2c = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABk' };
  const webSocket = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  };
  for (const headers of [h2c, webSocket]) {
    assertHas(await hall.get('/healthz', headers), { status: 200, body: { status: 'ok' } });
    assertFailure(await hall.get('/nowhere', headers), 404, 'not_found');
  }
  assert.equal((await hall.post('/api/rooms', { game: 'tank' }, h2c)).status, 201);
});

scenario('a body may come in chunks, or after 100 Continue', async (hall) => {
  const chunked = hall.begin('POST', '/api/rooms');
  for (const piece of ['{"ga', 'me":"ta', 'nk"}'])
    await new Promise((done) => chunked.outgoing.write(piece, done));
  chunked.outgoing.end();
  assert.equal((await chunked.response).status, 201);

  const body = '{"game":"tank"}';
  const polite = hall.begin('POST', '/api/rooms', { Expect: '100-continue', 'Content-Length': body.length });
  polite.outgoing.on('continue', () => polite.outgoing.end(body));
  assert.equal((await polite.response).status, 201);
});

scenario('a client that hangs up in the middle of a request harms nobody', async (hall) => {
  const body = '{"game":"tank"}';
  for (const piece of [body.slice(0, 5), body]) {
    const { outgoing, response } = hall.begin('POST', '/api/rooms', { 'Content-Length': body.length });
    outgoing.write(piece, () => outgoing.destroy());
    await assert.rejects(response, { code: 'ECONNRESET' });
  }
  assert.equal((await hall.post('/api/rooms', body)).status, 201);
});
