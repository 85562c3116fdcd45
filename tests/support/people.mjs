// Players, guests and successors.
import { newSecret } from './client.mjs';
import { win, WINS } from './results.mjs';
import { battle } from './srpg-actions.mjs';

export const KNOCK = { type: 'knock' };
export const admit = (guest, fields) => ({ type: 'admit', member: guest.welcome.member, ...fields });
export const remove = (guest) => ({ type: 'remove', member: guest.welcome.member });
export const next = (game = 'tank', options) => ({ type: 'next', game, options });

/** The ids on the first page of a player's rooms. */
export const roomsOf = async (hall, player, fields) =>
  (await hall.me(player, fields)).rooms.map(({ room }) => room);

/** The row of one room, or undefined. */
export const rowOf = async (hall, player, room, fields) =>
  (await hall.me(player, fields)).rooms.find((row) => row.room === room);

/** A spectator who asks for a seat. */
export async function asker(hall, room, fields) {
  const guest = await hall.join(room, fields);
  await guest.accepted(KNOCK);
  return guest;
}

/** Has a seat make the next room, and gives its id. */
export async function goOn(seat, game, options) {
  await seat.accepted(next(game, options));
  return (await seat.drain()).findLast(({ type }) => type === 'next').room;
}

/** A new Tank Change room in which the player holds blue. */
export async function blueOf(hall, player, { options, seats = ['blue'], name, ...fields } = {}) {
  const room = await hall.createRoom(options, fields);
  return { room, blue: await hall.join(room, { seats, player, name, invite: fields.invite }) };
}

/** A new room in which the player wins SRPG's first scenario, in the way that has that rank among `WINS`. */
export async function wonBattle(hall, player, rank, { listed = true, key = newSecret() } = {}) {
  const room = await hall.createRoom(battle(1), { game: 'srpg', listed });
  const seat = await hall.join(room, { key, seats: ['player'], player });
  await win(seat, WINS[rank]);
  return { room, seat };
}
