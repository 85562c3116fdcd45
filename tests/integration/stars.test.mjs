// Stars: what a round earns, and what the server keeps of that for each player.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertFailure } from '../support/hall.mjs';
import { blueOf, wonBattle } from '../support/people.mjs';
import { scenario } from '../support/scenario.mjs';
import { GIVE_UP, HINT, move, RESTART, shuffles } from '../support/tank-actions.mjs';

const BOTH = ['blue', 'red'];
const won = (score, level = 'scenario/1') => ({ game: 'srpg', level, stars: 1, score });

async function playHint(seat) {
  const { from, to } = (await seat.play(HINT)).events.find(({ kind }) => kind === 'hint');
  return seat.play(move(from, to));
}

/** Solves the round by hints, and gives its last update. */
async function solve(seat) {
  for (;;) {
    const update = await playHint(seat);
    if (update.over) return update;
    assert.equal(update.award, undefined);
  }
}

scenario(
  'a board earns three stars at par, two up to half as many moves again, and else one',
  async (hall) => {
    const player = newSecret();
    const { blue } = await blueOf(hall, player, { seats: BOTH, options: { board: 'dudeney' } });
    const { par } = blue.state;
    assert.equal(par, 36);
    const kept = [];
    for (const [wasted, stars] of [
      [20, 1],
      [16, 2],
      [4, 2],
      [0, 3],
      [4, 2],
    ]) {
      const out = [];
      for (let i = 0; wasted && i < 2; i++) out.push((await playHint(blue)).events[0]);
      const [there, back] = [
        out.map(({ from, to }) => move(from, to)),
        out.map(({ from, to }) => move(to, from)),
      ];
      if (wasted) await blue.play(...back);
      for (let moves = 4; moves < wasted; moves += 4) await blue.play(...there, ...back);
      assert.deepEqual((await solve(blue)).award, { level: 'dudeney', stars, score: par + wasted });
      kept.push(...(await hall.stars(player)).map((best) => [best.stars, best.score - par]));
      await blue.play(RESTART);
    }
    assert.deepEqual(kept, [
      [1, 20],
      [2, 16],
      [2, 4],
      [3, 0],
      [3, 0],
    ]);
  },
);

scenario('giving up earns nothing, and the stars of a practice start are not kept', async (hall) => {
  const player = newSecret();
  const { blue } = await blueOf(hall, player, { seats: BOTH });
  assert.equal((await blue.play(...shuffles(2), GIVE_UP)).award, undefined);
  const practice = await blueOf(hall, player, { seats: BOTH, options: { distance: 2 } });
  assert.deepEqual((await solve(practice.blue)).award, { stars: 3, score: 2 });
  assert.deepEqual((await hall.readRoom(practice.room)).award, { stars: 3, score: 2 });
  assert.deepEqual(await hall.stars(player), []);
});

scenario(
  'both seats get the stars, also one who is away, and no spectator does',
  { own: true },
  async (hall) => {
    const solver = await blueOf(hall, newSecret(), { seats: BOTH });
    const way = [];
    while (solver.blue.state.status === 'playing') way.push((await playHint(solver.blue)).events[0]);

    const players = [newSecret(), newSecret(), newSecret()];
    const { room, blue } = await blueOf(hall, players[0]);
    const red = await hall.join(room, { seats: ['red'], player: players[1] });
    await hall.join(room, { player: players[2] });
    const seats = { blue, red };
    for (const [index, { side, from, to }] of way.entries()) {
      if (index === way.length - 1) await seats[side === 'blue' ? 'red' : 'blue'].close();
      await seats[side].drain();
      await seats[side].play(move(from, to));
    }
    await hall.server.kill();
    await hall.server.start();
    const classic = [{ game: 'tank', level: 'classic', stars: 3, score: way.length }];
    assert.deepEqual(await Promise.all(players.map((player) => hall.stars(player))), [classic, classic, []]);
  },
);

scenario('absorb keeps the better of two players, and a client can add what it kept itself', async (hall) => {
  const [player, second] = [newSecret(), newSecret()];
  await wonBattle(hall, player, 1);
  await wonBattle(hall, second, 0);
  await hall.stars(player, [won(4, 'scenario/2'), won(9)]);
  await hall.stars(second, [won(6, 'scenario/2'), won(8, 'scenario/3')]);
  assert.deepEqual(await hall.stars(player), [won(4, 'scenario/2'), won(3)]);
  await hall.me(player, { absorb: second });
  await hall.me(player, { absorb: player });
  assert.deepEqual(await hall.stars(player), [won(8, 'scenario/3'), won(4, 'scenario/2'), won(2)]);
  assert.deepEqual(await hall.stars(second), []);
});

scenario('a bad award is refused, with those beside it', async (hall) => {
  const player = newSecret();
  const wrongs = [
    { game: 'duel' },
    { level: '' },
    { level: "a'b" },
    { level: 'a'.repeat(24) },
    { stars: 4 },
    { score: -1 },
  ];
  for (const add of [
    {},
    Array(17).fill(won(1)),
    ...wrongs.map((wrong) => [won(1), { ...won(1), ...wrong }]),
  ]) {
    assertFailure(await hall.post('/api/me/stars', { player, add }), 400, 'bad_message', { field: 'add' });
  }
  assertFailure(await hall.post('/api/me/stars', {}), 400, 'bad_message', { field: 'player' });
  assert.deepEqual(await hall.stars(player), []);
});
