// What one address may do, and whose address counts behind a proxy.
import assert from 'node:assert/strict';
import { openBare, statusOn, untilHungUp } from '../support/bare.mjs';
import { answersTo, assertBucket, assertRetryWorks, bodiesOf, isRefusal } from '../support/buckets.mjs';
import { newSecret } from '../support/client.mjs';
import { PAUSE, RESUME, steer } from '../support/driller-actions.mjs';
import { seated } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { oneByOne } from '../support/many.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { act, HINT, move } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const PROXY = '127.0.0.2';
const OTHER = '127.0.0.3';
const DAY_SECONDS = 24 * 60 * 60;

const postRoom = (hall) => hall.post('/api/rooms', { game: 'tank' });
const from = (hall, localAddress, forwarded) =>
  hall.from({ localAddress, headers: forwarded && { 'X-Forwarded-For': forwarded } });

for (const [most, flags] of [
  [256, []],
  [3, ['--max-address-connections', 3]],
]) {
  scenario(
    `an address may have ${most} connections`,
    limited('--join-time', '10m', ...flags),
    async (hall) => {
      const room = await hall.createRoom();
      const school = from(hall, OTHER);
      const [first] = await oneByOne(most, () => school.connect(room));
      await assert.rejects(school.connect(room), /response: 429/);
      assertFailure(await school.get('/healthz'), 429, 'rate_limited');
      await hall.join(room);

      await first.close();
      await eventually(() => school.connect(room).catch(() => false), 'room for one more');
    },
  );
}

scenario(
  'past twice its connections, an address is hung up on',
  limited('--max-address-connections', 3),
  async (hall) => {
    const sockets = await oneByOne(7, () => openBare(hall.server, OTHER));
    assert.equal(await untilHungUp(sockets[6]), '');
    assert.equal(await statusOn(sockets[5]), 429);
    assert.equal((await hall.get('/healthz')).status, 200);
  },
);

for (const [limit, flags] of [
  [{ burst: 1000, rate: 30 }, []],
  [{ burst: 10, rate: 1 }, ['--request-burst', 10, '--request-rate', 1]],
]) {
  scenario(
    `an address's requests: ${limit.rate} a second, in bursts of ${limit.burst}`,
    limited(...flags),
    async (hall) => {
      await assertBucket(limit, () => bodiesOf(1.3 * limit.burst, () => hall.get('/healthz')));
      assert.equal((await from(hall, OTHER).get('/healthz')).status, 200);
    },
  );
}

scenario(
  'a static file counts as a tenth of a request, and a handshake as one',
  limited('--request-burst', 4, '--request-rate', 1),
  async (hall) => {
    const room = await hall.createRoom();
    const [browser, player] = [from(hall, PROXY), from(hall, OTHER)];
    await assertBucket({ burst: 40, rate: 10 }, () => bodiesOf(80, () => browser.get('/static/logo.svg')));
    await assertBucket({ burst: 4, rate: 1 }, async () => [
      ...(await oneByOne(4, async () => (await player.join(room)).welcome)),
      ...(await bodiesOf(4, () => player.get('/healthz'))),
    ]);
  },
);

scenario(
  'over HTTP too, retry_ms is long enough',
  limited('--request-burst', 2, '--request-rate', 3),
  (hall) => assertRetryWorks(async () => (await hall.get('/healthz')).body),
);

for (const [most, flags] of [
  [60, []],
  [4, ['--rooms-a-minute', 4]],
]) {
  scenario(
    `an address may make ${most} rooms a minute, also by matching`,
    limited(...flags),
    async (hall) => {
      await assertBucket({ burst: most, rate: most / 60 }, async () => [
        ...(await bodiesOf(1, () => hall.post('/api/match', { game: 'tank', key: newSecret() }))),
        ...(await bodiesOf(most + 10, () => postRoom(hall))),
      ]);
      assert.equal((await hall.get('/healthz')).status, 200);
      await from(hall, OTHER).createRoom();
    },
  );
}

scenario(
  "an address's stored actions count over all its rooms and connections",
  limited('--actions-a-day', 6),
  async (hall) => {
    const first = await hall.solo();
    await first.player.refused(act(move([0, 0], [0, 1])), 'illegal_move');
    await assertBucket({ burst: 6, rate: 6 / DAY_SECONDS }, async () => {
      const answers = await answersTo(first.player, Array(4).fill(act(HINT)));
      await first.player.close();
      return [...answers, ...(await answersTo((await hall.solo()).player, Array(4).fill(act(HINT))))];
    });
    await (await from(hall, OTHER).join(first.room, { key: first.player.key })).play(HINT);
  },
);

scenario(
  'a game can still be paused when the actions of the day are spent',
  { ...limited('--actions-a-day', 3), clock: true },
  async (hall) => {
    const { player } = await seated(hall, { seed: 1 });
    const actions = [RESUME, steer('left'), steer('right'), steer('left'), PAUSE];
    const answers = await answersTo(
      player,
      actions.map((action) => act(action)),
    );
    assert.deepEqual(answers.map(isRefusal), [false, false, false, true, false]);
    assertHas(player.state, { status: 'paused' });
  },
);

/** With one room a minute for each, the status tells whether an address has been seen before. */
const ONE_ROOM = ['--rooms-a-minute', 1];

async function assertCountedAs(hall, steps) {
  for (const [source, forwarded, expected] of steps) {
    const { status } = await postRoom(from(hall, source, forwarded));
    assert.equal(status, { new: 201, seen: 429 }[expected], `${forwarded} through ${source} is ${expected}`);
  }
}

scenario('X-Forwarded-For counts for nothing without --trust-proxy', limited(...ONE_ROOM), (hall) =>
  assertCountedAs(hall, [
    [PROXY, '192.0.2.1', 'new'],
    [PROXY, '192.0.2.2', 'seen'],
  ]),
);

scenario('only the trusted proxy is believed', limited(...ONE_ROOM, '--trust-proxy', PROXY), (hall) =>
  assertCountedAs(hall, [
    [PROXY, '192.0.2.1', 'new'],
    [PROXY, '192.0.2.1', 'seen'],
    [PROXY, '192.0.2.2', 'new'],
    [OTHER, '192.0.2.3', 'new'],
    [OTHER, '192.0.2.4', 'seen'],
    [PROXY, '192.0.2.3', 'new'],
    [PROXY, OTHER, 'seen'],
    // With no address to believe, the proxy's own counts.
    [PROXY, undefined, 'new'],
    [PROXY, 'unknown', 'seen'],
    [PROXY, '192.0.2.5, unknown', 'seen'],
  ]),
);

scenario(
  'in a chain, the last address that is not trusted counts',
  limited(
    ...ONE_ROOM,
    '--trust-proxy',
    '127.0.0.2/31,2001:db8:ffff::/48',
    '--trust-proxy',
    '198.51.100.0/24',
  ),
  (hall) =>
    assertCountedAs(hall, [
      [PROXY, '192.0.2.1', 'new'],
      [OTHER, '203.0.113.1, 192.0.2.1', 'seen'],
      [PROXY, '192.0.2.1,198.51.100.255 , 2001:db8:ffff:1::1', 'seen'],
      [PROXY, ['203.0.113.2', '192.0.2.1'], 'seen'],
      [PROXY, `${'203.0.113.3, '.repeat(500)}192.0.2.1`, 'seen'],
      [PROXY, '192.0.2.1, 203.0.113.4', 'new'],
      ['127.0.0.4', '192.0.2.1', 'new'],
    ]),
);

scenario(
  'a forwarded address counts however a gateway writes it',
  limited(...ONE_ROOM, '--trust-proxy', `${PROXY},198.51.100.1`),
  (hall) =>
    assertCountedAs(hall, [
      [PROXY, '192.0.2.1:50000', 'new'],
      [PROXY, '192.0.2.2:50000', 'new'],
      [PROXY, '192.0.2.1:50001', 'seen'],
      [PROXY, '192.0.2.1', 'seen'],
      [PROXY, '[::ffff:192.0.2.2]:1', 'seen'],
      [PROXY, '[2001:db8:0:1::1]:50000', 'new'],
      [PROXY, '[2001:db8:0:2::1]', 'new'],
      [PROXY, '2001:db8:0:2::2', 'seen'],
      [PROXY, '203.0.113.1:1 ,\t192.0.2.3:2,198.51.100.1:3', 'new'],
      [PROXY, ['203.0.113.2:1', '192.0.2.3:4', '198.51.100.1:443'], 'seen'],
      [PROXY, ['', '203.0.113.2:1', '', '192.0.2.4:65535', ''], 'new'],
      [PROXY, '192.0.2.4', 'seen'],
      [PROXY, undefined, 'new'],
    ]),
);

scenario(
  'an IPv6 /64 is one address, and a mapped IPv4 address is itself',
  limited(...ONE_ROOM, '--trust-proxy', PROXY),
  (hall) =>
    assertCountedAs(hall, [
      [PROXY, '2001:db8:0:1::1', 'new'],
      [PROXY, '2001:DB8:0:1:ffff:ffff:ffff:ffff', 'seen'],
      [PROXY, '2001:db8:0:0::1', 'new'],
      [PROXY, '192.0.2.1', 'new'],
      [PROXY, '::ffff:192.0.2.1', 'seen'],
      [PROXY, '::ffff:192.0.2.2', 'new'],
    ]),
);

scenario(
  "behind a proxy, connections and actions are each client's own",
  limited('--trust-proxy', PROXY, '--max-address-connections', 2, '--actions-a-day', 1),
  async (hall) => {
    for (let client = 1; client <= 6; client++) {
      const room = await hall.createRoom();
      const visitor = from(hall, PROXY, `192.0.2.${client}`);
      const player = await visitor.join(room, { seats: ['blue'] });
      await visitor.join(room);
      await assert.rejects(visitor.connect(room), /response: 429/);
      await player.play(HINT);
      await player.refused(act(HINT), 'rate_limited');
    }
  },
);
