// The boards of Tank Change's catalogue, with the options that give each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { act, HINT } from '../support/tank-actions.mjs';
import { createRoom, joinRoom } from './wire.mjs';

// As in tank_catalogue.h and tank_catalogue.c. `timeHint` fails if they drift.
const LADDER_STEPS = 40;
const BAND_SIZE = 240;
const STRIDE = 53;

const data = readFileSync(new URL('../../server/games/tank/tank_catalogue.inc', import.meta.url), 'utf8');
const boards = [...data.matchAll(/\{(".*")\}\}, \/\/ \d+, (\d+)/g)].map(([, rows, positions]) => ({
  places: JSON.parse(`[${rows}]`),
  positions: Number(positions),
}));

export const catalogue = [
  ...boards.slice(0, LADDER_STEPS).map((board, index) => ({ ...board, options: { puzzle: index + 1 } })),
  ...['easy', 'medium', 'hard'].flatMap((difficulty, band) =>
    Array.from({ length: BAND_SIZE }, (_, seed) => ({
      ...boards[LADDER_STEPS + band * BAND_SIZE + ((seed * STRIDE) % BAND_SIZE)],
      options: { difficulty, seed },
    })),
  ),
];

/** Opens a room on that board, and leaves it open. Gives the milliseconds that its first hint took. */
export async function timeHint(port, { options, places }) {
  let onUpdate;
  const updated = new Promise((resolve) => (onUpdate = resolve));
  const room = await createRoom(port, 'tank', options);
  const socket = await joinRoom(
    port,
    room,
    'blue',
    (message) => message.type === 'update' && onUpdate(message),
  );
  const start = performance.now();
  socket.send(JSON.stringify(act(HINT)));
  const { state, events } = await updated;
  const ms = performance.now() - start;
  assert.deepEqual([state.places, events[0].left], [places, state.par]);
  return ms;
}
