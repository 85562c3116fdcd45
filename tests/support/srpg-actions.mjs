// SRPG's messages, and rooms to send them in.
import { readFileSync } from 'node:fs';

export const move = (unit, to, target) => ({ kind: 'move', unit, to, target });
export const END_TURN = { kind: 'end_turn' };
export const RESTART = { kind: 'restart' };
export const acting = (action) => ({ type: 'act', action });
export const asking = (query) => ({ type: 'ask', query });
export const ask = async (client, query) => (await client.accepted(asking(query), 'answer')).result;

export const SCENARIOS = [1, 2, 3, 4, 5];
export const battle = (scenario) => ({ mode: 'battle', scenario });

export const postRoom = (hall, options) => hall.post('/api/rooms', { game: 'srpg', options });
export const createRoom = (hall, options) => hall.createRoom(options, { game: 'srpg' });
export const startOf = async (hall, options) => (await hall.readRoom(await createRoom(hall, options))).state;

/** A new room with its player seated. */
export async function seated(hall, options) {
  const room = await createRoom(hall, options);
  return { room, player: await hall.join(room, { seats: ['player'] }) };
}

/** The replay file that wins a scenario, as srpg-search.c printed it. */
export function winningReplay(scenario) {
  return JSON.parse(readFileSync(new URL(`../replays/srpg-${scenario}.json`, import.meta.url), 'utf8'));
}

export const unitOf = (state, id) => state.units.find((unit) => unit.id === id);
export const sideOf = (state, side) => state.units.filter((unit) => unit.side === side);
