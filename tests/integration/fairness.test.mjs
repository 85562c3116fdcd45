// An address pays for what it costs, and no other address does. Bytes have a price, so a debt needs no stopwatch.
import assert from 'node:assert/strict';
import { act } from '../support/actions.mjs';
import { answersTo, isRefusal } from '../support/buckets.mjs';
import { newSecret } from '../support/client.mjs';
import { LET_GO, PAUSE, RESUME } from '../support/driller-actions.mjs';
import * as driller from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { largestBattle } from '../support/levels.mjs';
import { longRounds } from '../support/long-rounds.mjs';
import { oneByOne, times } from '../support/many.mjs';
import { ARRIVAL_MS, seeker, stranger } from '../support/matches.mjs';
import { METRICS, scrape } from '../support/metrics.mjs';
import { WIDE_MAP } from '../support/nuisances.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { plainBinary } from '../support/server.mjs';
import * as srpg from '../support/srpg-actions.mjs';
import { BLUE_OPENS, HINT, UNDO } from '../support/tank-actions.mjs';

const OTHER = { localAddress: '127.0.0.2' };
const TOO_MUCH = { code: 'rate_limited', reason: 'work' };

// A megabyte is charged as 0.2 s, on top of the time that it takes.
const MEGABYTE = 1_000_000;
const sendMegabytes = (client, count) => client.send(`{"type":"ping"}${' '.repeat(count * MEGABYTE)}`);

for (const [where, flags, heavy, light] of [
  ['', [], OTHER, {}],
  [
    ', behind a proxy',
    ['--trust-proxy', '127.0.0.1'],
    { headers: { 'X-Forwarded-For': '192.0.2.1' } },
    { headers: { 'X-Forwarded-For': '192.0.2.2' } },
  ],
]) {
  const needs = limited('--work-share', 10, '--work-burst', '1s', ...flags);
  scenario(`repeated joins come to be refused, for their address alone${where}`, needs, async (hall) => {
    const { room, player } = await srpg.seated(hall.from(light), WIDE_MAP);
    const crowd = await oneByOne(20, () => hall.from(heavy).join(room));
    // They are not looked into, so that the test can keep up.
    const refusal = new Promise((resolve) => {
      for (const { socket, key } of crowd) {
        const join = () => socket.send(JSON.stringify({ type: 'join', v: 1, key }));
        socket.removeAllListeners('message');
        socket.on('message', (data) =>
          data.includes('"work"') ? resolve(JSON.parse(data)) : setTimeout(join, 20),
        );
        join();
      }
    });
    assertHas(await refusal, TOO_MUCH);
    assert.ok((await refusal).retry_ms > 0);
    await player.play(srpg.move(0, WIDE_MAP.start));
    await hall.from(light).join(room);
  });
}

scenario(
  'an overdrawn address is refused requests first, then actions, and never a pause',
  { ...limited('--work-share', 20, '--work-burst', '2s', '--max-message', '16M'), clock: true },
  async (hall) => {
    const { room, player } = await driller.seated(hall.from(OTHER), { seed: 1 });
    await player.play(RESUME);
    const overdrawUntil = async (isDone) => {
      while (!(await isDone())) {
        sendMegabytes(player, 1);
        await player.drain();
      }
    };
    let response;
    await overdrawUntil(async () => (response = await hall.from(OTHER).get('/api/games')).status !== 200);
    assertFailure(response, 429, 'rate_limited', TOO_MUCH);
    assert.ok(response.headers['retry-after'] > 0);
    await player.accepted(act(LET_GO));
    await overdrawUntil(async () => isRefusal((response = await player.request(act(LET_GO)))));
    assertHas(response, TOO_MUCH);
    assertHas(await player.request({ type: 'chat', text: 'Hello' }), TOO_MUCH);
    await assert.rejects(hall.from(OTHER).connect(room), /429/);
    await player.accepted(act(PAUSE));
    assertHas((await hall.readRoom(room)).state, { status: 'paused' });
  },
);

for (const [kind, first, opening] of [
  ['pings', [], 0x89],
  ['empty pongs', [], 0x8a],
  ['empty fragments', [0x01], 0x00],
]) {
  scenario(`a flood of ${kind} is closed with 1008`, limited('--work-burst', '1s'), async (hall) => {
    const { room, player } = await hall.solo();
    const flooder = await hall.from(OTHER).join(room);
    const frames = (openings) => Buffer.from(openings.flatMap((byte) => [byte, 0x80, 0, 0, 0, 0]));
    const link = flooder.socket._socket;
    const batch = frames(Array(5000).fill(opening));
    const flood = () => link.writable && link.write(batch, () => setImmediate(flood));
    link.write(frames(first), flood);
    assert.equal(await flooder.closed(), 1008);
    await player.play(BLUE_OPENS);
  });
}

scenario('long messages are answered like short ones', async (hall) => {
  const padding = Array(1000).fill({});
  const client = await hall.connect(await hall.createRoom());
  await client.refused({ ...act(HINT), padding }, 'not_joined');
  const seats = [...Array(500).fill('blue'), 'red'];
  await client.refused(client.joining({ seats: [...seats, 'green'] }), 'bad_message', { field: 'seats' });
  assertHas(await client.join({ seats, name: 'Ren', padding }), { seats: ['blue', 'red'] });
  assert.equal(client.members.seats.red.name, 'Ren');
  await client.accepted({ ...act(BLUE_OPENS), padding });
  await client.accepted({ type: 'ping', padding }, 'pong');
  assertHas(await client.request({ type: 'chat', padding }), { code: 'bad_message', field: 'text' });
});

scenario(
  'offers and chat do not use up each other',
  limited('--chat-burst', 3, '--room-chat-rate', 3),
  async (hall) => {
    const { room, blue: first } = await hall.pair();
    await first.play(BLUE_OPENS);
    const blue = await hall.join(room, { key: first.key });
    const offers = await answersTo(
      blue,
      times(20, (index) => act(index % 2 ? HINT : UNDO)),
    );
    assertHas(offers.find(isRefusal), { code: 'rate_limited', reason: 'chat' });
    assert.deepEqual(
      (await answersTo(blue, Array(3).fill({ type: 'chat', text: 'Well?' }))).filter(isRefusal),
      [],
    );
  },
);

scenario(
  'an address that never comes gets the same seeker only twice',
  { ...limited(), clock: true },
  async (hall) => {
    const { room, player } = await seeker(hall);
    for (let time = 0; time < 2; time++) {
      assert.equal((await stranger(hall.from(OTHER))).room, room);
      await player.until(() => player.members.seats.red);
      await hall.advance(ARRIVAL_MS);
      await player.until(() => !player.members.seats.red);
    }
    assert.notEqual((await stranger(hall.from(OTHER))).room, room);
    assert.equal((await hall.match(newSecret())).room, room);
  },
);

for (const [game, options, seat] of [
  ['tank', { puzzle: 40 }, 'blue'],
  ['srpg', largestBattle(), 'player'],
  ['duel', { bot: 'red', strength: 'hard' }, 'blue'],
  ['driller', {}, 'player'],
  ['race', { bots: 3 }, 'p1'],
]) {
  scenario(
    `a class of 40 opens the pages of ${game} at once`,
    { ...limited(), command: [plainBinary] },
    async (hall) => {
      const assertServed = async (pending) => assertHas(await pending, { status: 200 });
      async function open(path) {
        const { status, bytes } = await hall.get(path, { Accept: 'text/html' });
        const files = String(bytes).match(/static\/[\w./-]+/g);
        assert.equal(status, 200);
        for (const file of new Set(files))
          await assertServed(hall.get(`/${file}`, { 'Accept-Encoding': 'gzip' }));
      }
      async function arrive() {
        const player = newSecret();
        await open('/');
        await Promise.all([hall.me(player), hall.stars(player), hall.maps(player), hall.read('/api/rooms')]);
        await assertServed(hall.post('/api/options', { game, options }));
        const room = await hall.createRoom(options, { game });
        await open(`/r/${room}`);
        await hall.join(room, { seats: [seat], player });
      }
      await Promise.all(times(40, arrive));
    },
  );
}

const MEASURED = { command: [plainBinary], flags: METRICS };
const SMALL_MAP = { map: Array(8).fill('0'.repeat(8)), start: [4, 4], speed: 20 };

/** Processor time, which a busy machine does not stretch. */
async function costOf({ server }, job) {
  const spent = async () => (await scrape(server)).process_cpu_seconds_total;
  const before = await spent();
  await job();
  return (await spent()) - before;
}

scenario('paging through ten times the moves costs about ten times as much', MEASURED, async (hall, t) => {
  const [short, long] = await longRounds(hall, [3000, 30_000], SMALL_MAP);
  const pageThrough = (room) => async () => {
    for (let from = '0'; from !== 'null';) {
      const response = await fetch(`${hall.url}/api/rooms/${room}/frames?from=${from}`, {
        headers: { 'Accept-Encoding': 'identity' },
      });
      [, from] = /"next":(\w+)\}$/.exec(await response.text());
    }
  };
  const ratio = (await costOf(hall, pageThrough(long))) / (await costOf(hall, pageThrough(short)));
  t.diagnostic(`the ratio is ${ratio.toFixed(1)}`);
  assert.ok(ratio < 20, `it cost ${ratio} times as much`);
});

scenario('a long round is played once, however often it is read', MEASURED, async (hall) => {
  const [room] = await longRounds(hall, [50_000], SMALL_MAP);
  let first;
  const once = await costOf(hall, async () => (first = await hall.readRoom(room)));
  const again = await costOf(hall, () =>
    oneByOne(5, async () => assert.deepEqual(await hall.readRoom(room), first)),
  );
  assert.ok(again < once, `five more reads cost ${again / once} times the first`);
  const watcher = await hall.join(room);
  assertHas(watcher.welcome, { seq: 50_000, state: first.state });
});
