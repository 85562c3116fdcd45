// A store whose bytes have changed: as a whole, or in the pages of one room.
import assert from 'node:assert/strict';
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import {
  assertOneLine,
  assertRefusedUntouched,
  filesIn,
  runBackup,
  SILENT_SUCCESS,
} from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { move, seated } from '../support/srpg-actions.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';

const OWN = { own: true, sqlite: "it damages the pages of SQLite's file" };
const PAGE_BYTES = 1024;
const HEADER_BYTES = 100;

const storeOf = ({ server }) => join(server.data, 'gridhall.db');

/** Writes in place, as a running server would meet it. */
function overwrite(path, offset, bytes) {
  const file = openSync(path, 'r+');
  writeSync(file, bytes, 0, bytes.length, offset);
  closeSync(file);
}

/** A room whose log fills several pages, and another after it. The server has stopped. */
async function twoRooms(hall) {
  const long = await seated(hall, { map: '0', start: [0, 0] });
  await long.player.play(...Array(250).fill(move(0, [0, 0])));
  const other = await hall.solo();
  await other.player.play(BLUE_OPENS);
  await hall.server.stop();

  const original = readFileSync(storeOf(hall));
  const moves = [...original.toString('latin1').matchAll(/"unit":0/g)];
  const middle = moves[moves.length >> 1].index;
  return { long, other, original, middle, page: middle - (middle % PAGE_BYTES) };
}

scenario('a store that is cut short, or whose layout is damaged, is refused untouched', OWN, async (hall) => {
  const { long, original } = await twoRooms(hall);
  for (const damaged of [
    original.subarray(0, HEADER_BYTES / 2),
    original.subarray(0, original.length - PAGE_BYTES),
    Buffer.from(original).fill(0, 0, PAGE_BYTES),
    Buffer.from(original).fill(0xa5, HEADER_BYTES, PAGE_BYTES),
  ]) {
    writeFileSync(storeOf(hall), damaged);
    await assertRefusedUntouched(hall.server.data, /gridhall\.db/);
  }
  writeFileSync(storeOf(hall), original);
  await hall.server.start();
  assertHas(await hall.readRoom(long.room), { seq: long.player.seq });
});

for (const [damage, inflict] of [
  ['a damaged page', (path, { page }) => overwrite(path, page, Buffer.alloc(PAGE_BYTES, 0xa5))],
  ['a changed move', (path, { middle }) => overwrite(path, middle, Buffer.from('"unit":7'))],
]) {
  scenario(`${damage} makes its room unavailable until it is mended; others play on`, OWN, async (hall) => {
    const rooms = await twoRooms(hall);
    const { long, other, original, page } = rooms;
    inflict(storeOf(hall), rooms);
    await hall.server.start();

    const back = await hall.connect(long.room, { key: long.player.key });
    await back.refused(back.joining(), 'unavailable');
    assertFailure(await hall.get(`/api/rooms/${long.room}`), 503, 'unavailable');
    assert.match(hall.server.log, /\berror\b/);
    assert.equal((await hall.get('/healthz')).status, 200);
    await (await hall.join(other.room, { key: other.player.key })).play(RED_REPLIES);

    overwrite(storeOf(hall), page, original.subarray(page, page + PAGE_BYTES));
    // Any commit ends the reader's trust in the pages that it has cached.
    await hall.createRoom();
    assertHas(await back.join(), { seq: long.player.seq, state: long.player.state });
  });
}

scenario('the backup of a damaged store fails, and leaves the older one alone', OWN, async (hall) => {
  const { page } = await twoRooms(hall);
  const folder = scratchFolder();
  const backUp = () => runBackup(hall.server.data, join(folder, 'copy.db'));
  assert.deepEqual(await backUp(), SILENT_SUCCESS);
  const before = filesIn(folder);

  overwrite(storeOf(hall), page, Buffer.alloc(PAGE_BYTES, 0xa5));
  await hall.server.start();
  assertOneLine(await backUp(), 1, /damaged|malformed/);
  assert.deepEqual(filesIn(folder), before);
});
