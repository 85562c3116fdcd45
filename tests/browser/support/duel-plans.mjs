// Simple ways to play a duel, each of which gives the next action for the side to move; and games against the bot.
import assert from 'node:assert/strict';
import { Hall } from '../../support/hall.mjs';
import { advanceClock } from './scenario.mjs';
import { eventually } from './visitor.mjs';

export const BOT_PAUSE_MS = 700;
const END_TURN = { kind: 'end_turn' };
const LONGEST_WIN = 14;

const stepsBetween = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const readyUnits = ({ units, to_move: mover }) => units.filter(({ side, acted }) => side === mover && !acted);

const nearestFlag = ({ flags }, { at }) =>
  [...flags].sort((a, b) => stepsBetween(a, at) - stepsBetween(b, at))[0];

/** A move that brings the unit nearer to that cell, if there is one. */
function approach(unit, goal) {
  const [to] = unit.range.map(({ at }) => at).sort((a, b) => stepsBetween(a, goal) - stepsBetween(b, goal));
  return stepsBetween(to, goal) < stepsBetween(unit.at, goal) && { kind: 'move', unit: unit.id, to };
}

/** Sends the leader alone towards the other's, which is how to lose. */
export function blunder(state) {
  const leader = readyUnits(state).find((unit) => unit.leader);
  const other = state.units.find((unit) => unit.leader && unit.side !== state.to_move);
  return (leader && approach(leader, other.at)) || END_TURN;
}

/** Attacks the other's leader with whoever can, and otherwise has the fastest unit take the nearest flag. */
export function hunt(state) {
  const prey = state.units.find((unit) => unit.leader && unit.side !== state.to_move);
  for (const { id, attacks } of readyUnits(state)) {
    const attack = attacks.find(({ target }) => target === prey.id);
    if (attack) return { kind: 'move', unit: id, to: attack.from[0], target: prey.id };
  }
  const [scout] = state.units.filter(({ side }) => side === state.to_move).sort((a, b) => b.speed - a.speed);
  return (!scout.acted && approach(scout, nearestFlag(state, scout))) || END_TURN;
}

/** Brings each unit nearer to the flag that is nearest to it. */
export function marchOnFlags(state) {
  const moves = readyUnits(state).map((unit) => approach(unit, nearestFlag(state, unit)));
  return moves.find(Boolean) ?? END_TURN;
}

/** Lets the bot act for as long as the game waits for it alone. */
export async function letBotPlay(server, { visitor }) {
  for (let room; String((room = await visitor.room()).waits_for) === 'red';) {
    await advanceClock(server, BOT_PAUSE_MS);
    await eventually(async () => assert.ok((await visitor.room()).seq > room.seq));
  }
}

/** Plays `hunt` against the bot, with no page. Gives the number of blue's actions if it wins soon. */
async function rehearse(hall, options) {
  const room = await hall.createRoom(options, { game: 'duel' });
  const blue = await hall.join(room, { seats: ['blue'] });
  await blue.until(() => blue.updates.length);
  await blue.play({ kind: 'deploy', units: blue.state.suggested });
  let actions = 0;
  while (blue.state.status !== 'over' && actions <= LONGEST_WIN) {
    const { seq } = blue;
    if (blue.state.to_move === 'blue') {
      actions++;
      await blue.play(hunt(blue.state));
    } else await hall.advance(BOT_PAUSE_MS).then(() => blue.until(() => blue.seq > seq));
  }
  await blue.close();
  return blue.updates.at(-1).outcome?.ranks.red === 2 ? actions : undefined;
}

/** The options of a room in which `hunt` soon beats the easy bot, however that is tuned. */
export async function winnableRoom(server, firstSeed) {
  const hall = new Hall(server.url);
  for (let seed = firstSeed; seed < firstSeed + 300; seed++) {
    const options = { bot: 'red', seed, clock: false };
    if (await rehearse(hall, options)) return options;
  }
  throw new Error('the easy bot lost no game to this plan');
}
