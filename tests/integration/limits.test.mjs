// Both sides of each size limit, WebSocket framing, and the origin check.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { assertHas, typesOf } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS, shuffle, shuffles } from '../support/tank-actions.mjs';
import { within } from '../support/wait.mjs';

const KIB = 1024;

/** JSON of exactly this many bytes. */
const padded = (value, size) => Buffer.from(JSON.stringify(value).padEnd(size));

function sendInFragments({ socket }, bytes, size) {
  for (let start = 0; start < bytes.length; start += size) {
    socket.send(bytes.subarray(start, start + size), { binary: false, fin: start + size >= bytes.length });
  }
}

/** Asserts that what `send` does closes the connection, and that the room has not moved. */
async function assertCloses(hall, code, send) {
  const { room, player } = await hall.solo();
  send(player);
  assert.equal(await player.closed(), code);
  assert.equal((await hall.join(room)).seq, 0);
}

for (const [way, fragment] of [
  ['whole', 2 ** 20],
  ['in fragments', 1000],
]) {
  scenario(`a message may have 16 KiB, ${way}; more closes with 1009`, async (hall) => {
    const { player } = await hall.solo();
    sendInFragments(player, padded(act(BLUE_OPENS), 16 * KIB), fragment);
    assert.equal((await player.next('update')).seq, 1);
    for (const size of [16 * KIB + 1, 32 * KIB]) {
      await assertCloses(hall, 1009, (client) =>
        sendInFragments(client, padded(act(BLUE_OPENS), size), fragment),
      );
    }
  });
}

scenario('fragments may split a character, be empty, and have a ping between them', async (hall) => {
  const client = await hall.connect(await hall.createRoom());
  sendInFragments(client, Buffer.from('{"type":"ping","id":"青😀"}'), 1);
  assert.equal((await client.next('pong')).id, '青😀');

  const pong = once(client.socket, 'pong');
  client.socket.send('{"type":', { fin: false });
  client.socket.ping('between');
  client.socket.send('', { fin: false });
  client.socket.send('"ping"}', { fin: false });
  client.socket.send('');
  assert.equal(String(await within(pong, 'the protocol pong')), 'between');
  assert.deepEqual(await client.drain(), [{ type: 'pong' }]);
});

scenario('a binary message closes with 1003, and nothing after it is handled', async (hall) => {
  for (const bytes of [padded(act(BLUE_OPENS), 0), Buffer.alloc(0)]) {
    await assertCloses(hall, 1003, (client) => {
      client.socket.send(bytes, { binary: true });
      client.send(act(BLUE_OPENS));
    });
  }
});

scenario('invalid UTF-8 closes with 1007', async (hall) => {
  const text = JSON.stringify(act(BLUE_OPENS, { id: '?' }));
  // A stray byte, an overlong form, a surrogate, and a character cut off by the end of the message.
  const samples = [
    ...['\xff', '\xc0\xaf', '\xed\xa0\x80'].map((bad) => text.replace('?', bad)),
    `${text}\xe9\x9c`,
  ];
  for (const sample of samples) {
    await assertCloses(hall, 1007, ({ socket }) =>
      socket.send(Buffer.from(sample, 'latin1'), { binary: false }),
    );
  }
});

scenario('half a character before an empty last fragment closes with 1007', async (hall) => {
  await assertCloses(hall, 1007, ({ socket }) => {
    const text = `${JSON.stringify(act(BLUE_OPENS))}\xe9\x9c`;
    socket.send(Buffer.from(text, 'latin1'), { binary: false, fin: false });
    socket.send(Buffer.alloc(0), { binary: false });
  });
});

scenario('what was sent before an invalid message is answered before the close', async (hall) => {
  for (const [code, bytes, binary] of [
    [1003, padded({ type: 'ping' }, 0), true],
    [1009, padded({ type: 'ping' }, 16 * KIB + 1), false],
    [1007, Buffer.from([0xff]), false],
  ]) {
    const { room, player } = await hall.solo();
    shuffles(3).forEach((action, id) => player.send(act(action, { id })));
    player.socket.send(bytes, { binary });
    player.send(act(shuffle(3), { id: 3 }));
    assert.equal(await player.closed(), code);
    assert.deepEqual(typesOf(player.inbox), ['update', 'ok', 'update', 'ok', 'update', 'ok'], `${code}`);
    assert.equal((await hall.readRoom(room)).seq, 3);
  }
});

scenario('a CONNECT request is hung up on', async (hall) => {
  const { response, outgoing } = hall.begin('CONNECT', new URL(hall.url).host);
  outgoing.end();
  await assert.rejects(response, { code: 'ECONNRESET' });
  assert.equal((await hall.get('/healthz')).status, 200);
});

scenario('a name may have 32 code points, and comes back as it was given', async (hall) => {
  const { player } = await hall.solo();
  for (const name of [
    'n'.repeat(32),
    '😀'.repeat(32),
    '"\\'.repeat(16),
    "<b>'; --%s\u202e青\u2028".padEnd(32),
  ]) {
    assert.equal((await player.join({ name })).members.seats.blue.name, name);
    await player.refused(player.joining({ name: `${name}n` }), 'bad_message', { field: 'name' });
  }
});

scenario('a key and an invite have 16 to 128 characters', async (hall) => {
  for (const [fits, fails] of [
    [16, 15],
    [128, 129],
  ]) {
    const secret = (length) => 'Az09_-'.padEnd(length, 'x');
    const client = await hall.connect(await hall.createRoom({}, { invite: secret(fits) }), {
      key: secret(fits),
    });
    for (const field of ['key', 'invite']) {
      await client.refused(client.joining({ [field]: secret(fails) }), 'bad_message', { field });
    }
    assertHas(await client.join({ seats: ['red'], invite: secret(fits) }), { seats: ['red'] });
  }
});

scenario('a body may have 64 KiB, chunked or not; more is too_large', async (hall) => {
  for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
    const post = (size) => hall.post('/api/rooms', padded({ game: 'tank' }, size), headers);
    assert.equal((await post(64 * KIB)).status, 201);
    assertFailure(await post(64 * KIB + 1), 413, 'too_large');
  }
  const { outgoing, response } = hall.begin('POST', '/api/rooms', { 'Content-Length': 2 ** 32 + 2 });
  outgoing.write('{}');
  assertFailure(await response, 413, 'too_large');
  outgoing.destroy();
});

scenario('headers may have 16 KiB; more is refused', async (hall) => {
  const room = await hall.createRoom();
  // The margin is for the request line and the other headers.
  const fits = { Cookie: 'c='.padEnd(16 * KIB - 400, 'x') };
  const fails = { Cookie: 'c='.padEnd(16 * KIB + 1, 'x') };
  await assert.rejects(hall.connect(room, { headers: fails }), /socket hang up|ECONNRESET|response: 4\d\d/);
  const outcome = await hall.get('/healthz', fails).then(
    ({ status }) => status,
    ({ code }) => code,
  );
  assert.match(String(outcome), /^(4\d\d|ECONNRESET)$/);
  assert.equal((await hall.get('/healthz', fits)).status, 200);
  assert.deepEqual(await (await hall.connect(room, { headers: fits })).drain(), []);
});

scenario("another site's pages may not open a WebSocket or post", async (hall) => {
  const room = await hall.createRoom();
  const { host, hostname } = new URL(hall.url);
  for (const origin of [
    'http://other.example',
    'null',
    `http://${hostname}:1`,
    `http://${host}.example`,
    `http://x${host}`,
  ]) {
    await assert.rejects(hall.connect(room, { origin }), /response: 403/, origin);
    assertFailure(
      await hall.post('/api/rooms', { game: 'tank' }, { Origin: origin }),
      403,
      'forbidden',
      {},
      origin,
    );
    assert.equal((await hall.get(`/api/rooms/${room}`, { Origin: origin })).status, 200);
  }
});

scenario("this host's pages may, by any name and behind a proxy that ends TLS", async (hall) => {
  const room = await hall.createRoom();
  for (const headers of [
    { Origin: hall.url },
    { Origin: 'http://lan.test:8080', Host: 'lan.test:8080' },
    { Origin: 'https://hall.test', Host: 'hall.test' },
  ]) {
    assert.equal((await (await hall.connect(room, { headers })).join()).room, room);
    assert.equal((await hall.post('/api/rooms', { game: 'tank' }, headers)).status, 201);
  }
});
