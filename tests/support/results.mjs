// Rounds that reach a leaderboard.
import assert from 'node:assert/strict';
import { RESTART } from './actions.mjs';
import { RESUME, steer } from './driller-actions.mjs';
import { tickOf } from './driller-rooms.mjs';
import { battle, END_TURN, move } from './srpg-actions.mjs';

/** Ways to win SRPG's first scenario, the best first. */
export const WINS = [
  {
    score: 2,
    tie_break: 0,
    actions: [
      move(3, [7, 10], 5),
      move(2, [6, 9], 5),
      move(0, [5, 9], 4),
      move(1, [6, 10], 4),
      move(0, [4, 10], 6),
      move(1, [3, 9], 6),
    ],
  },
  {
    score: 3,
    tie_break: 0,
    actions: [
      move(3, [7, 10], 5),
      move(0, [6, 11], 5),
      move(1, [6, 10], 4),
      END_TURN,
      move(0, [5, 12], 4),
      END_TURN,
      move(0, [4, 10], 6),
    ],
  },
  {
    score: 3,
    tie_break: 1,
    actions: [
      move(3, [7, 10], 5),
      END_TURN,
      move(3, [4, 10], 6),
      move(2, [4, 6], 5),
      move(0, [6, 6], 4),
      move(1, [3, 9], 6),
      move(3, [4, 8], 4),
    ],
  },
  {
    score: 5,
    tie_break: 0,
    actions: [
      move(3, [7, 10], 5),
      move(1, [6, 11], 5),
      END_TURN,
      END_TURN,
      move(1, [3, 5], 4),
      END_TURN,
      END_TURN,
      move(0, [6, 9], 6),
    ],
  },
];

/** A new room for one player, who is seated. It is listed unless `fields` say otherwise. */
export async function contender(hall, game, options, { name, ...fields } = {}) {
  const room = await hall.createRoom(options, { game, listed: true, ...fields });
  return { room, player: await hall.join(room, { seats: ['player'], name }) };
}

/** Wins the first scenario in one of the `WINS`, in the next round if this one is over. */
export async function win(player, { actions }) {
  if (player.state.status !== 'playing') await player.play(RESTART);
  assert.equal((await player.play(...actions)).state.status, 'won');
}

/** A new room whose first round is won in that way. */
export async function winner(hall, way, fields) {
  const entrant = await contender(hall, 'srpg', battle(1), fields);
  await win(entrant.player, way);
  return entrant;
}

/** Lets Driller players dig straight down until their rounds are over. Needs the test clock. */
export async function digToTheEnd(hall, ...players) {
  const isOver = ({ state }) => ['won', 'lost'].includes(state.status);
  while (!players.every(isOver)) {
    // A machine that stalls makes the server pause.
    for (const player of players.filter(({ state }) => state.status === 'paused')) {
      await player.play(RESUME);
      await tickOf(player, steer('down'));
    }
    await hall.advance(60_000);
    await Promise.all(players.map((player) => player.drain()));
  }
}
