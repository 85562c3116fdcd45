// The server removes rooms and rounds that are old, and keeps those that somebody may want.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure, assertGone } from '../support/hall.mjs';
import { win, winner, WINS } from '../support/results.mjs';
import { scenario } from '../support/scenario.mjs';
import { rowCounts } from '../support/store-rows.mjs';
import { BLUE_OPENS, RED_REPLIES, RESTART } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** No room goes early, but housekeeping may be this late. */
const LATE_MS = 2000;

const withFlags = (...flags) => ({ clock: true, flags });
const assertKept = async (hall, ...rooms) => {
  for (const room of rooms) await hall.replay(room);
};

/** Ends a connection, and waits until the server has seen that. */
async function depart(hall, { room, player }) {
  await player.close();
  const isEmpty = ({ seats, spectators }) =>
    !spectators && Object.values(seats).every((seat) => !seat?.online);
  await eventually(async () => isEmpty((await hall.readRoom(room)).members), 'the room to be empty');
  return room;
}

async function played(hall) {
  const { room, player } = await hall.solo();
  await player.play(BLUE_OPENS);
  await depart(hall, { room, player });
  return { room, key: player.key };
}

/** The numbers of the rounds that can still be fetched. */
async function roundsOf(hall, room) {
  const kept = [];
  for (let round = 1, last = (await hall.readRoom(room)).round; round <= last; round++) {
    const response = await hall.get(`/api/rooms/${room}/replay?round=${round}`);
    if (response.status === 200) kept.push(round);
    else assertFailure(response, 404, 'not_found');
  }
  return kept;
}

for (const [flags, unplayedMs, idleMs] of [
  [[], DAY_MS, 90 * DAY_MS],
  [['--keep-unplayed', '2h', '--keep-idle', '3d'], 2 * HOUR_MS, 3 * DAY_MS],
]) {
  scenario(
    `unplayed rooms go, and later those with a move, an invite, a held seat or a level, with all their rows ${flags.join(' ')}`,
    withFlags(...flags),
    async (hall) => {
      const rows = await rowCounts(hall.server.data);
      const vacated = await hall.solo();
      await vacated.player.accepted({ type: 'leave' });
      const unplayed = [
        await hall.createRoom(),
        await depart(hall, vacated),
        (await hall.match(newSecret())).room,
      ];
      const invite = newSecret();
      const longer = [
        (await played(hall)).room,
        await hall.createRoom({}, { invite }),
        await depart(hall, await hall.solo()),
        await hall.createRoom({ map: ['112', '000'] }, { game: 'srpg' }),
        await hall.createRoom({ field: ['...@...', 'rrrrrrr'] }, { game: 'driller' }),
      ];
      await hall.advance(unplayedMs - 1);
      await assertKept(hall, ...unplayed);
      await hall.advance(LATE_MS);
      for (const gone of unplayed) await assertGone(hall, gone);

      await hall.advance(idleMs - unplayedMs - LATE_MS);
      await assertKept(hall, ...longer);
      await hall.advance(LATE_MS);
      for (const gone of longer) await assertGone(hall, gone);
      assert.deepEqual(await rowCounts(hall.server.data), rows);
    },
  );
}

for (const keep of ['0', '10d']) {
  scenario(
    `played rooms may go before unplayed ones that are kept for ${keep}`,
    withFlags('--keep-unplayed', keep, '--keep-idle', '1d'),
    async (hall) => {
      const unplayed = await hall.createRoom();
      const held = await depart(hall, await hall.solo());
      const { room } = await played(hall);
      await hall.advance(DAY_MS + LATE_MS);
      await assertGone(hall, room);
      await hall.advance(9 * DAY_MS - LATE_MS - 1);
      await assertKept(hall, unplayed, held);
      await hall.advance(LATE_MS);
      await (keep === '0' ? assertKept : assertGone)(hall, unplayed);
    },
  );
}

scenario('idle days count from the last move or restart', withFlags(), async (hall) => {
  const [moved, restarted] = [await played(hall), await played(hall)];
  await hall.advance(80 * DAY_MS);
  for (const [{ room, key }, action] of [
    [moved, RED_REPLIES],
    [restarted, RESTART],
  ]) {
    const player = await hall.join(room, { key });
    await player.play(action);
    await depart(hall, { room, player });
  }
  await hall.advance(90 * DAY_MS - 1);
  await assertKept(hall, moved.room, restarted.room);
  await hall.advance(LATE_MS);
  for (const { room } of [moved, restarted]) await assertGone(hall, room);
});

scenario('a room stays while somebody is connected', withFlags(), async (hall) => {
  const seated = await hall.solo();
  const { room } = await played(hall);
  const watched = { room, player: await hall.join(room) };
  await hall.advance(100 * DAY_MS);
  await seated.player.play(BLUE_OPENS);
  await assertKept(hall, room);
  await depart(hall, watched);
  await hall.advance(91 * DAY_MS);
  await assertGone(hall, room);
});

scenario('a room stays while it has a round on a leaderboard', withFlags(), async (hall) => {
  const champion = await winner(hall, WINS[0]);
  await champion.player.play(RESTART);
  const hidden = await winner(hall, WINS[0], { listed: false });
  for (const entrant of [champion, hidden]) await depart(hall, entrant);
  const entries = await hall.leaderboard('srpg');
  await hall.advance(1000 * DAY_MS);
  await assertGone(hall, hidden.room);
  assert.deepEqual(await hall.leaderboard('srpg'), entries);
  assertHas(await replayedState(await hall.replay(champion.room, 1)), { status: 'won' });

  const player = await hall.join(champion.room, { key: champion.player.key });
  await player.accepted({ type: 'listing', listed: false });
  await depart(hall, { ...champion, player });
  await hall.advance(91 * DAY_MS);
  await assertGone(hall, champion.room);
});

scenario(
  '0 keeps for ever, and a restart with other flags catches up',
  withFlags('--keep-unplayed', '0', '--keep-idle', '0'),
  async (hall) => {
    const unplayed = await Promise.all(Array.from({ length: 250 }, () => hall.createRoom()));
    const { room } = await played(hall);
    await hall.advance(10_000 * DAY_MS);
    await assertKept(hall, unplayed[0], room);

    // The test clock starts again at the real time.
    hall.server.flags = ['--test-clock'];
    await hall.killAndStart();
    await hall.advance(DAY_MS - HOUR_MS);
    await assertKept(hall, unplayed[0]);
    await hall.advance(2 * HOUR_MS);
    await assertGone(hall, unplayed[0]);
    assertHas(await rowCounts(hall.server.data), { rooms: 1 });
    await hall.restart();
    await hall.advance(91 * DAY_MS);
    await assertGone(hall, room);
  },
);

scenario('a room keeps its last 100 rounds, or with 0 all', { own: true }, async (hall) => {
  const { room, player } = await hall.solo();
  while (player.round < 100) await player.play(BLUE_OPENS, RESTART);
  const [rows, second] = [await rowCounts(hall.server.data), await hall.replay(room, 2)];
  await hall.replay(room, 1);
  await player.play(BLUE_OPENS, RESTART);
  for (const route of ['replay', 'frames', 'result']) {
    assertFailure(await hall.get(`/api/rooms/${room}/${route}?round=1`), 404, 'not_found');
  }
  assert.deepEqual([await rowCounts(hall.server.data), await hall.replay(room, 2)], [rows, second]);

  hall.server.flags = ['--keep-rounds', '0'];
  await hall.restart();
  assertHas(await (await hall.join(room, { key: player.key })).play(RESTART), { round: 102, seq: 201 });
  assert.deepEqual(await hall.replay(room, 2), second);
});

scenario(
  'a round on a leaderboard stays, and replays, also once it is beaten',
  withFlags('--keep-rounds', '2'),
  async (hall) => {
    const { room, player } = await winner(hall, WINS[1]);
    const [file, frames] = [await hall.replay(room), (await hall.frames(room)).frames];
    for (let count = 0; count < 4; count++) await win(player, WINS[2]);
    assert.deepEqual(await roundsOf(hall, room), [1, 4, 5]);
    await hall.killAndStart();
    assert.deepEqual(
      [await hall.replay(room, 1), (await hall.frames(room, { round: 1 })).frames],
      [file, frames],
    );
    assertHas((await hall.leaderboard('srpg'))[0], { room, round: 1 });

    const again = await hall.join(room, { key: player.key });
    await win(again, WINS[0]);
    await again.play(RESTART, RESTART);
    assert.deepEqual(await roundsOf(hall, room), [1, 6, 7, 8]);
    assertHas((await hall.leaderboard('srpg'))[0], { room, round: 6 });
  },
);

scenario(
  'with one round kept, the room still loads, and counts as played',
  withFlags('--keep-rounds', '1'),
  async (hall) => {
    const { room, player } = await hall.solo();
    await player.play(BLUE_OPENS, RESTART);
    await hall.killAndStart();
    await hall.advance(2 * DAY_MS);
    const again = await hall.join(room, { key: player.key });
    assertHas(await again.play(BLUE_OPENS), { round: 2, seq: 3 });
    assert.deepEqual(await roundsOf(hall, room), [2]);
    assert.deepEqual(await replayedState(await hall.replay(room)), again.state);
  },
);
