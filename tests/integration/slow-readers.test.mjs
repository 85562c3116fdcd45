// The bounded send queue: a reader that falls behind holds nobody up.
import assert from 'node:assert/strict';
import { dropped, METRICS, scrape } from '../support/metrics.mjs';
import { scenario } from '../support/scenario.mjs';
import { preload } from '../support/shim.mjs';
import { act, GIVE_UP, HINT, shuffle } from '../support/tank-actions.mjs';

const MIB = 2 ** 20;
const SMALL_BUFFERS = { env: () => preload('small-buffers') };

/** Records the texts of the broadcasts that a client receives from now on, and their size. */
function record(client) {
  const recording = { texts: [], bytes: 0 };
  client.socket.on('message', (data) => {
    const text = String(data);
    if (text.includes('"pong"')) return;
    recording.texts.push(text);
    recording.bytes += data.length;
  });
  return recording;
}

/** Two players, a spectator who reads, and one who is to stop reading. */
async function audience(hall) {
  const table = await hall.pair();
  // Long names make long messages, of characters that a wrong cut would break.
  for (const player of [table.blue, table.red]) await player.join({ name: '😀'.repeat(32) });
  const [quick, slow] = [await hall.join(table.room), await hall.join(table.room)];
  for (const client of [quick, slow]) await client.until(() => client.members.spectators === 2);
  return { ...table, quick, slow };
}

/** Causes about 25 kB for each member: one move, and offers, which need not wait for the disk. */
async function makeTraffic({ blue, red, quick }) {
  const mover = blue.seq % 2 ? red : blue;
  await mover.exchange(
    ...Array(25)
      .fill([act(HINT), act(GIVE_UP)])
      .flat(),
  );
  await mover.play(shuffle(blue.seq));
  for (const client of [blue, red, quick]) await client.drain();
}

scenario('a reader that pauses, with under 1 MiB unsent, gets every byte', SMALL_BUFFERS, async (hall) => {
  const table = await audience(hall);
  const [expected, received] = [record(table.quick), record(table.slow)];
  for (let pauses = 1; pauses <= 3; pauses++) {
    const before = expected.bytes;
    table.slow.socket.pause();
    while (expected.bytes - before < 0.9 * MIB) await makeTraffic(table);
    // Its own messages, and new traffic, meet the backlog while that is being sent.
    table.slow.socket.ping();
    table.slow.socket.resume();
    await makeTraffic(table);
    await table.slow.drain();
  }
  // A late count of spectators may have come before one of the recordings began.
  const fromFirstOffer = ({ texts }) => texts.slice(texts.findIndex((text) => text.includes('"hint"')));
  assert.deepEqual(fromFirstOffer(received), fromFirstOffer(expected));
  assert.equal(table.slow.seq, table.blue.seq);
});

for (const [most, flags] of [[MIB], [2.5 * MIB, ['--max-unsent', '2560K']]]) {
  scenario(
    `a reader that has stopped is dropped ${most / MIB} MiB behind, and the room goes on`,
    { ...SMALL_BUFFERS, flags },
    async (hall) => {
      const table = await audience(hall);
      const { room, blue, quick, slow } = table;
      const sent = record(quick);
      slow.socket.pause();
      // On a server that is not ours, the kernel's buffers take several megabytes first.
      const limit = hall.server ? most + MIB : 24 * MIB;
      while (quick.members.spectators === 2) {
        assert.ok(sent.bytes < limit, `still connected, ${sent.bytes} bytes behind`);
        await makeTraffic(table);
      }
      assert.ok(sent.bytes > 0.95 * most, `dropped only ${sent.bytes} bytes behind`);
      await makeTraffic(table);

      slow.socket.resume();
      await slow.closed();
      assert.ok(slow.seq < blue.seq);
      assert.deepEqual(slow.updates, quick.updates.slice(0, slow.seq));
      assert.deepEqual((await hall.join(room, { key: slow.key })).state, blue.state);
    },
  );
}

for (const [total, readers, flags] of [
  // In a crowd a seat is sent more than a spectator, and must not meet the limit for one connection.
  [64, 120, ['--max-unsent', '4M']],
  [8, 15, ['--max-unsent-total', '8M']],
]) {
  scenario(
    `past ${total} MiB unsent in all, spectators are dropped first`,
    { ...SMALL_BUFFERS, flags: [...flags, ...METRICS] },
    async (hall) => {
      const table = await audience(hall);
      const { room, blue, quick } = table;
      const slowPlayer = await hall.join(room, { key: blue.key });
      slowPlayer.socket.pause();
      // The player falls behind first, and so is the slowest of all.
      await makeTraffic(table);
      const crowd = [];
      while (crowd.length < readers) crowd.push(await hall.join(room));
      for (const { socket } of crowd) socket.pause();
      const spectators = async () => (await hall.readRoom(room)).members.spectators - 2;

      const sent = record(quick);
      while (sent.bytes < 0.5 * MIB) await makeTraffic(table);
      assert.equal(await spectators(), crowd.length);
      while (sent.bytes < 0.9 * MIB) await makeTraffic(table);
      const left = await spectators();
      assert.ok(left > crowd.length / 2 && left < crowd.length, `${left} of ${crowd.length} are left`);
      const samples = await scrape(hall.server);
      assert.ok(
        samples.gridhall_unsent_bytes > 0.75 * total * MIB && samples.gridhall_unsent_bytes <= total * MIB,
      );
      assert.equal(samples[dropped('slow')], crowd.length - left);

      slowPlayer.socket.resume();
      await slowPlayer.drain();
      assert.equal(slowPlayer.seq, blue.seq);
    },
  );
}
