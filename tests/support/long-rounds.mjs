// Rounds with more moves than a test has time to play.
import { WIDE_MAP } from './nuisances.mjs';
import { move, seated } from './srpg-actions.mjs';
import { changeStore } from './store-rows.mjs';

/** Rooms of SRPG with so many moves in their rounds. The copies are written to the store of a new server. */
export async function longRounds(hall, counts, options = WIDE_MAP) {
  const rooms = [];
  while (rooms.length < counts.length) {
    const { room, player } = await seated(hall, options);
    await player.play(move(0, options.start));
    rooms.push(room);
  }
  await hall.server.stop();
  const copies = rooms.map(
    (room, index) => `INSERT INTO log (room, place, seq, ms, tick, seat, action)
      SELECT room, place + value, seq + value, ms, tick, seat, action
      FROM log, generate_series(1, ${counts[index] - 1}) AS value
      WHERE room = (SELECT serial FROM rooms WHERE id = '${room}');`,
  );
  await changeStore(hall.server.data, copies.join(''));
  await hall.server.start();
  return rooms;
}
