// What an address adds to the store is counted on every path, and never as less than the file grows.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { act, RESTART } from '../support/actions.mjs';
import { answersTo, isRefusal } from '../support/buckets.mjs';
import { newSecret } from '../support/client.mjs';
import { createDuel, END_TURN } from '../support/contests.mjs';
import { PAUSE, RESUME, steer } from '../support/driller-actions.mjs';
import * as driller from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { plain } from '../support/levels.mjs';
import { inBatches, times } from '../support/many.mjs';
import { next, remove } from '../support/people.mjs';
import { createRace, READY } from '../support/races.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { shuffles } from '../support/tank-actions.mjs';

const LIMIT = 400_000;
const LONG_NAME = '🐘'.repeat(32);
const DIRECTIONS = ['down', 'left', 'right', null];

const RATES = ['message', 'update', 'chat', 'request'].flatMap((name) => [`${name}-rate`, `${name}-burst`]);
const RAISED = [...RATES, 'room-chat-rate', 'rooms-a-minute', 'max-address-connections'];
const limitedTo = (bytes, ...flags) => ({
  ...limited(
    ...RAISED.flatMap((name) => [`--${name}`, 1e6]),
    '--work-share',
    1000,
    '--keep-rounds',
    0,
    '--bytes-a-day',
    bytes,
    ...flags,
  ),
  clock: true,
});

const steers = (count) => times(count, (index) => act(steer(DIRECTIONS[index % DIRECTIONS.length])));
const levelOf = (rows) => ({ map: plain(rows, 60), start: [0, 0] });
const posted = async (hall, path, body) => (await hall.post(path, body)).body;
const postRooms = (body) => (hall) => () => inBatches(10, () => posted(hall, '/api/rooms', body));

/** Each gives a step, which adds to the store and gives its answers. */
const PATHS = {
  'small rooms': postRooms({ game: 'tank', invite: newSecret() }),
  'rooms of just over half a page': postRooms({ game: 'srpg', options: levelOf(33) }),
  'rooms of just over a page': postRooms({ game: 'srpg', options: levelOf(64) }),
  maps: (hall) => () =>
    inBatches(5, () =>
      posted(hall, '/api/maps', { player: newSecret(), game: 'srpg', options: levelOf(33) }),
    ),
  stars: (hall) => async () => {
    const add = times(16, (index) => ({
      game: 'tank',
      level: `${index}`.padEnd(23, 'x'),
      stars: 1,
      score: 999_999,
    }));
    return [await posted(hall, '/api/me/stars', { player: newSecret(), add })];
  },
  matches: (hall) => () =>
    inBatches(4, () =>
      posted(hall, '/api/match', { game: 'duel', key: newSecret(), player: newSecret(), name: LONG_NAME }),
    ),
  'seats, removals and the next room': (hall) => async () => {
    const created = await posted(hall, '/api/rooms', { game: 'race' });
    if (isRefusal(created)) return [created];
    const [host, guest] = [await hall.connect(created.room), await hall.join(created.room)];
    const seats = ['p1', 'p2', 'p3', 'p4'];
    const messages = [host.joining({ seats, name: LONG_NAME, player: newSecret() }), remove(guest), next()];
    return answersTo(host, messages);
  },
  'moves of Tank Change': async (hall) => {
    const { player } = await hall.solo();
    return () =>
      answersTo(
        player,
        shuffles(100).map((action) => act(action)),
      );
  },
  rounds: async (hall) => {
    const player = await hall.join(await hall.createRoom(), { seats: ['blue', 'red'], name: LONG_NAME });
    return () => answersTo(player, Array(50).fill(act(RESTART)));
  },
  'duels with clocks': async (hall) => {
    const room = await createDuel(hall);
    const [blue, red] = [
      await hall.join(room, { seats: ['blue'] }),
      await hall.join(room, { seats: ['red'] }),
    ];
    return async () => {
      const answers = [];
      for (const player of [blue, red]) {
        await player.drain();
        const { status, suggested, to_move: toMove } = player.state;
        if (status === 'deploying')
          answers.push(await player.request(act({ kind: 'deploy', units: suggested })));
        else if (status !== 'playing') answers.push(await player.request(act(RESTART)));
        else if (toMove === player.seats[0]) answers.push(await player.request(act(END_TURN)));
      }
      return answers;
    };
  },
  'steers of Driller': async (hall) => {
    const players = await inBatches(4, async () => (await driller.seated(hall, { seed: 1 })).player);
    return async () => {
      await hall.advance(1000);
      const answers = players.map((player) => answersTo(player, [act(RESUME), ...steers(100), act(PAUSE)]));
      return (await Promise.all(answers)).flat();
    };
  },
};

async function sizeAtRest(hall) {
  hall.hangUp();
  await hall.server.stop();
  const { size } = statSync(join(hall.server.data, 'gridhall.db'));
  await hall.server.start();
  return size;
}

for (const [path, begin] of Object.entries(PATHS)) {
  const needs = { ...limitedTo(LIMIT), sqlite: 'it measures the file' };
  scenario(`the store grows by less than the limit: ${path}`, needs, async (hall, t) => {
    const before = await sizeAtRest(hall);
    const step = await begin(hall);
    let refusal;
    while (!refusal) refusal = (await step()).find(isRefusal);
    assertHas(refusal, { code: 'rate_limited', reason: 'stored_bytes' });
    assert.ok(refusal.retry_ms > 23 * 3_600_000);
    await hall.from({ localAddress: '127.0.0.2' }).solo();
    const growth = (await sizeAtRest(hall)) - before;
    t.diagnostic(`it grew by: ${Math.round((100 * growth) / LIMIT)}% of the limit`);
    assert.ok(growth <= LIMIT && growth > LIMIT / 10, `it grew by ${growth} bytes`);
  });
}

// One minute of a lesson of two hours, under as small a part of the day's limits.
const LESSON_PARTS = 120;
const LESSON = limitedTo(
  Math.floor((190 * 2 ** 20) / LESSON_PARTS),
  '--actions-a-day',
  3_000_000 / LESSON_PARTS,
);
const STEERS_A_MINUTE = 390;

for (const [game, seat] of Object.entries({
  Driller: async (hall) => {
    const { player } = await driller.seated(hall);
    await player.play(RESUME);
    return player;
  },
  Race: async (hall) => {
    const racer = await hall.join(await createRace(hall, { bots: 3 }), { seats: ['p1'] });
    await racer.play(READY);
    return racer;
  },
})) {
  scenario(`a class of 40 that steers 390 times a minute is never refused: ${game}`, LESSON, async (hall) => {
    const pupils = await inBatches(40, () => seat(hall));
    const answers = await Promise.all(pupils.map((pupil) => answersTo(pupil, steers(STEERS_A_MINUTE))));
    assert.deepEqual(answers.flat().filter(isRefusal), []);
  });
}
