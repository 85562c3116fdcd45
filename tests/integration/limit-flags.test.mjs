// Each flag for a size, a count or a time moves its limit. Other files test the defaults.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openBare, untilHungUp } from '../support/bare.mjs';
import { assertOneLine, gridhall } from '../support/command.mjs';
import { duringSync, FAULTY } from '../support/disk-faults.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { oneByOne, times } from '../support/many.mjs';
import { dropped, METRICS, untilMetrics } from '../support/metrics.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { act, BLUE_OPENS, HINT, RESTART, shuffle, shuffles } from '../support/tank-actions.mjs';
import { within } from '../support/wait.mjs';

const KIB = 1024;
const flags = (...words) => ({ flags: words });
const padded = (value, size) => JSON.stringify(value).padEnd(size);

for (const [text, size] of [
  ['500', 500],
  ['40KiB', 40 * KIB],
]) {
  scenario(`--max-message ${text}`, flags('--max-message', text), async (hall) => {
    const { player } = await hall.solo();
    player.send(padded(act(BLUE_OPENS), size));
    await player.next('update');
    player.send(padded(act(HINT), size + 1));
    assert.equal(await player.closed(), 1009);
  });
}

for (const [text, size] of [
  ['1K', KIB],
  ['1M', KIB * KIB],
]) {
  scenario(`--max-body ${text}`, flags('--max-body', text), async (hall) => {
    for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
      const post = (length) => hall.post('/api/rooms', padded({ game: 'tank' }, length), headers);
      assert.equal((await post(size)).status, 201);
      assertFailure(await post(size + 1), 413, 'too_large');
    }
  });
}

for (const size of [2 * KIB, 60 * KIB]) {
  scenario(`--max-headers ${size}`, flags('--max-headers', size), async (hall) => {
    const get = (length) =>
      hall.get('/healthz', { Cookie: 'c='.padEnd(length, 'x') }).then(
        ({ status }) => status,
        ({ code }) => code,
      );
    // The margin is for the request line and the other headers.
    assert.equal(await get(size - 400), 200);
    assert.match(String(await get(size + 1)), /^(4\d\d|ECONNRESET)$/);
  });
}

for (const [name, chat] of [
  [2, 3],
  [64, 1000],
]) {
  scenario(
    `--max-name ${name} --max-chat ${chat}`,
    flags('--max-name', name, '--max-chat', chat),
    async (hall) => {
      const { room, player } = await hall.solo();
      const letters = (count) => '😀'.repeat(count);
      await player.join({ name: letters(name) });
      await player.refused(player.joining({ name: letters(name + 1) }), 'bad_message', { field: 'name' });
      await player.accepted({ type: 'chat', text: letters(chat) });
      await player.refused({ type: 'chat', text: letters(chat + 1) }, 'bad_message', { field: 'text' });
      const match = { game: 'tank', key: player.key, name: letters(name + 1) };
      assertFailure(await hall.post('/api/match', match), 400, 'bad_message', { field: 'name' });

      // A name that is stored stays whole under another limit.
      hall.server.flags = [];
      await hall.restart();
      assert.equal((await hall.readRoom(room)).members.seats.blue.name, letters(name));
    },
  );
}

scenario(
  '--max-actions ends a round, but a longer one that is stored still loads',
  flags('--max-actions', 4),
  async (hall) => {
    const { room, player } = await hall.solo();
    const { state } = await player.play(...shuffles(4));
    await player.refused(act(shuffle(4)), 'game_over');

    hall.server.flags = ['--max-actions', '2'];
    await hall.restart();
    const back = await hall.join(room, { key: player.key });
    assertHas(back.welcome, { seq: 4, state });
    assert.equal((await hall.frames(room)).frames.length, 5);
    await back.refused(act(shuffle(4)), 'game_over');
    await back.play(RESTART, BLUE_OPENS);
  },
);

test('replay takes --max-actions and --max-replay-file', needsBinary, async () => {
  const path = join(scratchFolder(), 'round.json');
  const log = times(3, () => ({ seat: 'blue', action: HINT }));
  writeFileSync(path, padded({ format: 'gridhall-replay', version: 1, game: 'tank', rules: 1, log }, KIB));
  assert.equal((await gridhall('replay', '--max-actions', '3', '--max-replay-file', '1KiB', path)).status, 0);
  assertOneLine(await gridhall('replay', '--max-actions', '2', path), 1, /log\[2\]/);
  assertOneLine(await gridhall('replay', '--max-replay-file', '1023', path), 1, /too large/);
});

scenario('--max-key-connections', flags('--max-key-connections', 2), async (hall) => {
  const { room, player } = await hall.solo();
  const second = await hall.join(room, { key: player.key });
  await player.drain();
  await hall.join(room, { key: player.key });
  assert.equal(await player.closed(), 4409);
  await second.play(BLUE_OPENS);
});

for (const [most, words] of [
  [16, []],
  [4, ['--max-waiting', 4]],
]) {
  scenario(
    `reading pauses at ${most} waiting messages, and none is lost`,
    { ...FAULTY, ...flags(...words) },
    async (hall) => {
      const { player } = await hall.solo();
      const { socket } = player;
      let pongs = 0;
      socket.on('pong', () => pongs++);
      // The move is held in its sync, the rest wait behind it, and only a server that reads sees a protocol ping.
      const sendAllButOne = () => times(most - 1, () => player.send(act(HINT)));
      await duringSync(hall, sendAllButOne, async () => {
        socket.ping();
        await within(once(socket, 'pong'), 'the protocol pong');
        player.send(act(HINT));
        await hall.get('/');
        socket.ping();
        await hall.get('/');
        await hall.get('/');
        assert.equal(pongs, 1);
      });
      await player.until(() => player.seq === most);
      await player.drain();
      assert.equal(pongs, 2);
    },
  );
}

scenario(
  '--max-received-total drops whoever holds the most that is unfinished',
  flags('--max-received-total', '100K', ...METRICS),
  async (hall) => {
    const room = await hall.createRoom();
    async function beginMessage() {
      const client = await hall.join(room);
      client.socket.send(padded({ type: 'ping' }, 15 * KIB), { fin: false });
      client.socket.ping();
      await within(once(client.socket, 'pong'), 'the protocol pong');
      return client;
    }
    const upload = await openBare(hall.server);
    upload.write(
      `POST /api/rooms HTTP/1.1\r\nHost: hall.test\r\nContent-Length: ${64 * KIB}\r\n\r\n${' '.repeat(60 * KIB)}`,
    );
    const clients = await oneByOne(2, beginMessage);
    await untilMetrics(hall.server, { [dropped('memory')]: 0 });
    clients.push(await beginMessage());
    await untilHungUp(upload);
    await untilMetrics(hall.server, { [dropped('memory')]: 1 });
    for (const client of clients) {
      client.socket.send('');
      await client.next('pong');
    }
  },
);
