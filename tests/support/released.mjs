// The stores that releases made, and what was recorded of them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { newSecret } from './client.mjs';
import { assertHas } from './expect.mjs';
import { rowOf } from './people.mjs';
import { RED_REPLIES } from './tank-actions.mjs';

export const STORES = fileURLToPath(new URL('../stores', import.meta.url));

/** `actual` without the fields that were added since `expected` was recorded. */
export function cutTo(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(item, expected?.[index]));
  if (!actual || !expected || typeof expected !== 'object') return actual;
  return Object.fromEntries(Object.keys(expected).map((name) => [name, cutTo(actual[name], expected[name])]));
}

async function assertGroupGoesOn(hall, { player, removed, room, next, list }) {
  assert.deepEqual(cutTo(await hall.me(player), list), list);
  assertHas((await hall.join(room, { player })).welcome, { seats: ['blue'], next });
  const guest = await hall.connect(next);
  await guest.refused(guest.joining({ player: removed }), 'forbidden');
}

/** A seat that has no player yet joins the one that its key comes with. */
async function assertSeatsAreTied(hall, { key, tank, match }, { round, state }) {
  const player = newSecret();
  await hall.join(tank, { key, player });
  const row = { game: 'tank', seats: ['blue'], round, status: state.status, over: false, your_turn: false };
  assertHas(await rowOf(hall, player, tank), row);
  assert.deepEqual((await hall.join(tank, { player })).seats, ['blue']);
  await hall.match(key, undefined, { player });
  await hall.join(match.room, { player });
  assertHas(await rowOf(hall, player, match.room), { status: 'playing', your_turn: true });
  return player;
}

/** Asserts that a server on the store of this name answers as its release did, and that its games go on. */
export async function assertOpensWhole(hall, name) {
  const { key, invite, tank, match, group, own, answers } = JSON.parse(
    readFileSync(join(STORES, `${name}.json`)),
  );
  for (const [path, answer] of Object.entries(answers)) {
    assert.deepEqual(cutTo(await hall.read(path), answer), answer, path);
  }
  assert.deepEqual(await hall.match(key), match);
  assert.deepEqual((await hall.join(tank, { key })).welcome.seats, ['blue']);
  const player = await assertSeatsAreTied(hall, { key, tank, match }, answers[`/api/rooms/${tank}`]);
  const red = await hall.join(tank, { invite, seats: ['red'] });
  assert.equal((await red.play(RED_REPLIES)).seq, answers[`/api/rooms/${tank}`].seq + 1);
  assertHas(await rowOf(hall, player, tank), { your_turn: true });
  if (group) await assertGroupGoesOn(hall, group);
  if (own) {
    const kept = {
      player: own.player,
      stars: await hall.stars(own.player),
      maps: await hall.maps(own.player),
    };
    assert.deepEqual(cutTo(kept, own), own);
    for (const { game, options } of own.maps) await hall.createRoom(options, { game });
  }
}
