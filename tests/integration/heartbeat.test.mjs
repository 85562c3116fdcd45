// The limits that run on real time. They wait side by side, so that the file takes about a minute.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBare, untilHungUp } from '../support/bare.mjs';
import { person, withoutIds } from '../support/expect.mjs';
import { dropped, METRICS, scrape, untilMetrics } from '../support/metrics.mjs';
import { openIgnoredRequest, tinyBuffers, WIDE_MAP } from '../support/nuisances.mjs';
import { scenario } from '../support/scenario.mjs';
import { move, seated } from '../support/srpg-actions.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { eventually, PATIENCE_MS, within } from '../support/wait.mjs';

const HEAD_MS = 10_000;
const BODY_MS = 30_000;
const ANSWER_MS = 30_000;
const JOIN_MS = 10_000;
const PING_MS = 25_000;
const SILENCE_MS = 60_000;

/** Gives a check that so much time has passed. A slow machine only makes it pass more easily. */
function stopwatch() {
  const began = performance.now();
  return (ms) => {
    const elapsed = performance.now() - began;
    assert.ok(elapsed > ms - 100, `it came after ${elapsed} ms, not ${ms}`);
  };
}

/** A seated connection that does not answer protocol pings. */
async function deafPlayer(hall, room, seat) {
  const client = await hall.connect(room, { autoPong: false });
  await client.join({ seats: [seat] });
  return client;
}

const untilDropped = (client) => client.closed(SILENCE_MS + PATIENCE_MS);

describe('real time', { concurrency: true }, () => {
  scenario('a connection that has not joined in 10 s is closed with 1008', async (hall) => {
    const { room, player } = await hall.solo();
    const assertPassed = stopwatch();
    const [idle, busy] = [await hall.connect(room), await hall.connect(room)];
    // Neither a ping nor a refused join buys time.
    const chatter = setInterval(() => {
      busy.send({ type: 'ping' });
      busy.send(busy.joining({ seats: ['blue'] }));
    }, 1500).unref();
    await Promise.all(
      [idle, busy].map(async (client) => {
        await within(once(client.socket, 'close'), 'the close', JOIN_MS + PATIENCE_MS);
        assert.equal(client.closeCode, 1008);
        assertPassed(JOIN_MS);
      }),
    );
    clearInterval(chatter);
    assert.equal((await player.play(BLUE_OPENS)).seq, 1);
  });

  scenario('60 s of silence drop a connection; answering pings keeps one', async (hall) => {
    const { room, player } = await hall.solo({}, ['blue']);
    let pings = 0;
    player.socket.on('ping', () => pings++);
    const assertPassed = stopwatch();
    await untilDropped(await deafPlayer(hall, room, 'red'));
    assertPassed(SILENCE_MS);

    await player.until(() => !player.members.seats.red.online);
    assert.deepEqual(withoutIds(player.members.seats), { blue: person(), red: person('', false) });
    assert.ok(pings >= 2, `${pings} pings`);
    assertPassed((pings - 1) * PING_MS);
    assert.equal((await player.play(BLUE_OPENS)).seq, 1);
  });

  scenario('messages count against silence too', async (hall) => {
    const room = await hall.createRoom();
    const talker = await deafPlayer(hall, room, 'blue');
    const silent = await deafPlayer(hall, room, 'red');
    await sleep(SILENCE_MS / 2);
    await talker.drain();
    await untilDropped(silent);
    assert.equal((await talker.play(BLUE_OPENS)).seq, 1);
  });

  scenario('a request that never ends is hung up on; a body has 30 s', { own: true }, async (hall) => {
    const post = 'POST /api/rooms HTTP/1.1\r\nHost: hall.test\r\n';
    async function assertHungUpOn([start, leastMs]) {
      const assertPassed = stopwatch();
      const socket = await openBare(hall.server);
      socket.write(start);
      // A trickle buys no time.
      const trickle = start && setInterval(() => socket.write('x'), 1000).unref();
      await untilHungUp(socket, leastMs + PATIENCE_MS);
      clearInterval(trickle);
      assertPassed(leastMs);
    }
    await Promise.all(
      [
        ['', HEAD_MS],
        ['GET / HTTP/1.1\r\nCookie: ', HEAD_MS],
        [`${post}Content-Length: 9999\r\n\r\n`, BODY_MS],
        [`${post}Transfer-Encoding: chunked\r\n\r\nfff\r\n`, BODY_MS],
        // This one is refused at once, and its body is read only to be thrown away.
        [`${post}Content-Length: 999999\r\n\r\n`, BODY_MS],
      ].map(assertHungUpOn),
    );
  });

  scenario('a slow body that ends in time is answered', async (hall) => {
    const { outgoing, response } = hall.begin('POST', '/api/rooms');
    for (const letter of '{"game":"tank"}') {
      outgoing.write(letter);
      await sleep(800);
    }
    outgoing.end();
    assert.equal((await response).status, 201);
  });

  scenario(
    'an answer that is not taken in 30 s is given up',
    { env: tinyBuffers, flags: METRICS },
    async (hall) => {
      const { room, player } = await seated(hall, WIDE_MAP);
      await player.play(...Array(6).fill(move(0, WIDE_MAP.start)));
      await player.close();
      const assertPassed = stopwatch();
      const socket = await openIgnoredRequest(hall.server, `/api/rooms/${room}/frames`);
      await eventually(async () => (await scrape(hall.server)).gridhall_unsent_bytes > 0, 'the answer');
      await sleep(ANSWER_MS - 2000);
      await untilMetrics(hall.server, { gridhall_connections: 0, gridhall_unsent_bytes: 0 });
      assertPassed(ANSWER_MS);
      socket.destroy();
    },
  );

  // Longer than the default, which would close too early.
  scenario('--join-time moves its limit', { flags: ['--join-time', '15s'] }, async (hall) => {
    const room = await hall.createRoom();
    const assertPassed = stopwatch();
    assert.equal(await (await hall.connect(room)).closed(15_000 + PATIENCE_MS), 1008);
    assertPassed(15_000);
  });

  // So much shorter than the defaults that those would outlast the test's patience.
  scenario(
    '--ping-interval and --silence-time move theirs',
    { flags: ['--ping-interval', '200ms', '--silence-time', '15s', ...METRICS] },
    async (hall) => {
      // From before the connection, since pings may have piled up by the time that they are counted.
      const assertPingedFor = stopwatch();
      const { room, player } = await hall.solo({}, ['blue']);
      let pings = 0;
      player.socket.on('ping', () => pings++);
      const assertPassed = stopwatch();
      await (await deafPlayer(hall, room, 'red')).closed(15_000 + PATIENCE_MS);
      assertPassed(15_000);
      assert.ok(pings >= 5, `${pings} pings`);
      assertPingedFor((pings - 2) * 200);
      await untilMetrics(hall.server, { [dropped('silent')]: 1, gridhall_connections: 1 });
    },
  );

  scenario('the test clock neither hurries these limits nor stops them', { clock: true }, async (hall) => {
    const room = await hall.createRoom();
    const assertPassed = stopwatch();
    const [idle, silent] = [await hall.connect(room), await deafPlayer(hall, room, 'red')];
    await hall.advance(10 * SILENCE_MS);
    assert.equal(await idle.closed(JOIN_MS + PATIENCE_MS), 1008);
    assertPassed(JOIN_MS);
    await untilDropped(silent);
    assertPassed(SILENCE_MS);
  });
});
