// `gridhall remove`: the operator takes a room away, with or without a running server.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { newSecret } from '../support/client.mjs';
import { assertOneLine, gridhall } from '../support/command.mjs';
import { LET_GO, LONG_FALL, RESUME } from '../support/driller-actions.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertGone } from '../support/hall.mjs';
import { contender, win, winner, WINS } from '../support/results.mjs';
import { scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { rowCounts } from '../support/store-rows.mjs';
import { act, BLUE_OPENS, RESTART, shuffle } from '../support/tank-actions.mjs';
import { storeFlags } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const OWN = { own: true };

const removing = async (hall, ...args) =>
  gridhall('remove', ...(await storeFlags(hall.server.data)), ...args);

async function remove(hall, room, spelling = room) {
  const { status, stdout, stderr } = await removing(hall, spelling);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  assert.match(stdout, new RegExp(`^.*${room}.*\n$`));
}

/** The server sweeps up after the command, in its own time. */
const untilRowsAre = (hall, rows) =>
  eventually(
    async () => isDeepStrictEqual(await rowCounts(hall.server.data), rows),
    `the rows to be ${JSON.stringify(rows)}`,
  );

scenario("a map goes by its link, and the player's others stay", OWN, async (hall) => {
  const player = newSecret();
  const kept = await hall.saveMap(player, { game: 'srpg', options: { map: ['00'] } });
  const { id } = await hall.saveMap(player, { game: 'srpg', options: { map: ['000'] } });
  const link = `https://games.example.com/r/maps/${id}?from=chat`;
  await remove(hall, id, link);
  assert.deepEqual(await hall.maps(player), [kept]);
  const again = await removing(hall, link);
  assert.equal(again.status, 1);
  assert.match(again.stderr, new RegExp(`no map ${id}`));
});

for (const isRunning of [true, false]) {
  scenario(
    `a room goes with all its rows, ${isRunning ? 'beside' : 'without'} a server`,
    OWN,
    async (hall) => {
      const kept = await winner(hall, WINS[1]);
      const [rows, entries] = [await rowCounts(hall.server.data), await hall.leaderboard('srpg')];
      const { room, player } = await winner(hall, WINS[2]);
      await win(player, WINS[0]);
      assert.equal((await hall.leaderboard('srpg'))[0].room, room);

      if (!isRunning) await hall.server.kill();
      await remove(hall, room);
      if (isRunning) assert.equal(await player.closed(), 4404);
      else await hall.server.start();
      await assertGone(hall, room);
      assert.deepEqual(await hall.leaderboard('srpg'), entries);
      assertHas(await hall.result(kept.room), { rank: 1 });
      await untilRowsAre(hall, rows);
    },
  );
}

scenario('its members are closed with 4404, and other rooms play on', OWN, async (hall) => {
  const other = await hall.solo();
  const key = newSecret();
  const { room } = await hall.match(key);
  const members = [await hall.join(room, { key }), await hall.join(room)];
  await remove(hall, room);
  for (const member of members) assert.equal(await member.closed(), 4404);
  assert.deepEqual((await hall.read('/api/rooms')).rooms, []);
  await assertGone(hall, room);
  await other.player.play(BLUE_OPENS);
  assert.notEqual((await hall.match(key)).room, room);
});

scenario('a room that waits for a match with nobody connected is closed too', OWN, async (hall) => {
  for (const repeats of [false, true]) {
    const key = newSecret();
    const { room } = await hall.match(key);
    await remove(hall, room);
    await eventually(async () => (await hall.get(`/api/rooms/${room}`)).status === 404, 'the room to close');
    const answer = await hall.match(repeats ? key : newSecret());
    assert.notEqual(answer.room, room);
    assert.deepEqual(await hall.match(newSecret()), { room: answer.room, seat: 'red' });
  }
});

scenario('rooms that are being written to leave no rows behind, and harm no other', OWN, async (hall) => {
  const other = (await hall.solo()).player;
  await other.play(BLUE_OPENS);
  const rows = await rowCounts(hall.server.data);
  const driller = await contender(hall, 'driller', { field: LONG_FALL });
  await driller.player.play(RESUME);
  const tank = await hall.solo();

  async function actUntilClosed({ player }, action) {
    for (let count = 0; player.closeCode === null; count++) {
      await player.request(act(action(count))).catch((error) => assert.ok(player.closeCode, error));
    }
    assert.equal(player.closeCode, 4404);
  }
  const removals = Promise.all([
    actUntilClosed(driller, () => LET_GO),
    actUntilClosed(tank, (count) => (count % 5 === 4 ? RESTART : shuffle(count % 5))),
    remove(hall, driller.room),
    remove(hall, tank.room),
  ]);
  // These writes share transactions with those of the removed rooms, and add no rows.
  const listings = async () => {
    while (!driller.player.closeCode || !tank.player.closeCode) {
      await other.accepted({ type: 'listing', listed: !other.members.listed });
    }
  };
  await Promise.all([removals, listings()]);
  assert.equal((await hall.get('/healthz')).status, 200);
  await hall.restart();
  for (const { room } of [driller, tank]) await assertGone(hall, room);
  await untilRowsAre(hall, rows);
});

scenario('the room may be named as people type it, or by a link', OWN, async (hall) => {
  for (const spell of [
    (room) => `${room.slice(0, 5)}-${room.slice(5)}`.toLowerCase().replaceAll('0', 'o'),
    (room) => `https://games.example/hall/r/${room}`,
    (room) => `https://games.example/r/${room}#invite=${newSecret()}`,
    (room) => `https://games.example/r/${room}/replay?round=2`,
  ]) {
    const room = await hall.createRoom();
    await remove(hall, room, spell(room));
    await assertGone(hall, room);
  }
});

scenario('a wrong room, folder or usage fails in one line, and removes nothing', OWN, async (hall) => {
  const room = await hall.createRoom();
  assertOneLine(await removing(hall, 'ZZZZZZZZZZ'), 1, /ZZZZZZZZZZ/);
  for (const wrong of [room.slice(1), `${room}0`, '%', "' OR 1=1 --"])
    assertOneLine(await removing(hall, wrong), 1);
  for (const args of [[], [room, room], ['--force', room]]) assertOneLine(await removing(hall, ...args), 2);

  const empty = scratchFolder();
  const missing = join(empty, 'missing');
  for (const folder of [empty, missing]) assertOneLine(await gridhall('remove', '--data', folder, room), 1);
  assert.deepEqual(readdirSync(empty), []);
  assert.equal((await hall.readRoom(room)).room, room);
});
