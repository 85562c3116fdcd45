// Contests of turns, played as Duel.
import assert from 'node:assert/strict';

export const RESIGN = { kind: 'resign' };
export const DRAW = { kind: 'draw' };
export const END_TURN = { kind: 'end_turn' };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

export const act = (action, fields) => ({ type: 'act', action, ...fields });
export const clockOf = (blue, red, ...running) => ({ left_ms: { blue, red }, running });
export const wonBy = (seat, cause) => ({
  ranks: seat === 'blue' ? { blue: 1, red: 2 } : { blue: 2, red: 1 },
  cause,
});
export const calledOff = (cause) => ({ ranks: {}, cause });

export const createDuel = (hall, options, fields) => hall.createRoom(options, { game: 'duel', ...fields });

/** Waits until the others have heard all that `actor` has, and empties every inbox. */
export async function catchUp(actor, ...others) {
  for (const client of [actor, ...others]) await client.drain();
  for (const client of others) assert.equal(client.seq, actor.seq);
}

/** A duel that has just begun. The inboxes are empty. */
export async function duelBetweenTwo(hall, options, fields) {
  const room = await createDuel(hall, options, fields);
  const blue = await hall.join(room, { seats: ['blue'], name: 'Blue' });
  const red = await hall.join(room, { seats: ['red'], name: 'Red' });
  await catchUp(red, blue);
  return { room, blue, red };
}

export const deploy = (player) => player.play({ kind: 'deploy', units: player.state.suggested });

/** The same after red and then blue have deployed, with no time spent. Blue is to move. */
export async function deployedDuel(hall, options, fields) {
  const duel = await duelBetweenTwo(hall, options, fields);
  await deploy(duel.red);
  await deploy(duel.blue);
  await catchUp(duel.blue, duel.red);
  return duel;
}
