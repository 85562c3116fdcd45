// The leaderboards, and where a round stands on them. Each test has a server of its own, with empty boards.
import assert from 'node:assert/strict';
import { RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { QUIET, RESUME, steer } from '../support/driller-actions.mjs';
import { runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { contender, digToTheEnd, win, winner, WINS } from '../support/results.mjs';
import { scenario } from '../support/scenario.mjs';
import { battle, END_TURN, move, winningReplay } from '../support/srpg-actions.mjs';
import { GIVE_UP } from '../support/tank-actions.mjs';

const OWN = { own: true, clock: true };
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const [BEST, SECOND, THIRD, FOURTH] = WINS;

const roomsOf = (entries) => entries.map(({ room }) => room);
const placesOf = (entries) => entries.map(({ room, round }) => [room, round]);
const dayOf = (ms) => new Date(ms).toISOString().slice(0, 10);
const list = ({ player }, listed) => player.accepted({ type: 'listing', listed });
const rankOf = async (hall, { room }, round) => (await hall.result(room, round)).rank;

/** Asserts that SRPG's first board has just these rooms, and that each is told its place. */
async function assertStanding(hall, entrants) {
  const entries = await hall.leaderboard('srpg');
  assert.deepEqual(roomsOf(entries), roomsOf(entrants));
  for (const [index, entry] of entries.entries())
    assert.equal(await rankOf(hall, entry, entry.round), index + 1);
}

scenario(
  'SRPG ranks by fewer turns, then by fewer losses, and an equal round only matches',
  OWN,
  async (hall) => {
    // Its room is the oldest and its round began first, but it ends last.
    const late = await contender(hall, 'srpg', battle(1));
    const entrants = [];
    for (const way of [THIRD, SECOND, FOURTH, BEST]) {
      const ended = await hall.advance(1000);
      const name = `<b>"${way.score}" אב 😀`;
      const { room } = await winner(hall, way, { name });
      entrants.push({ room });
      const entry = (await hall.leaderboard('srpg')).find((found) => found.room === room);
      assertHas(entry, { names: { player: name }, score: way.score, tie_break: way.tie_break, round: 1 });
      assert.ok(Math.abs(Date.parse(entry.ended) - ended) < 1000, entry.ended);
      assertHas(await hall.result(room), { board: { scenario: '1' }, score: way.score });
    }
    await hall.advance(1);
    await win(late.player, SECOND);
    const [third, second, fourth, best] = entrants;
    await win(late.player, SECOND);
    await assertStanding(hall, [best, second, third, fourth]);
    assertHas(await hall.result(late.room, 1), { rank: 2, is_match: true });
    assert.deepEqual(
      (await hall.leaderboard('srpg')).map(({ matched }) => matched),
      [0, 1, 0, 0],
    );

    const entries = await hall.leaderboard('srpg', { scenario: 1 });
    await hall.killAndStart();
    assert.deepEqual(await hall.leaderboard('srpg'), entries);
    await assertStanding(hall, entries);
  },
);

scenario('only a won battle counts, and only for its scenario', OWN, async (hall) => {
  const loser = await contender(hall, 'srpg', battle(1));
  while (loser.player.state.status === 'playing') await loser.player.play(END_TURN);
  const quitter = await contender(hall, 'srpg', battle(1));
  await quitter.player.play(...BEST.actions.slice(0, -1));
  assert.equal(await hall.result(quitter.room), null);
  await quitter.player.play(RESTART);
  const explorer = await contender(hall, 'srpg', {});
  await explorer.player.play(move(0, [5, 6]));
  const tank = await hall.join(await hall.createRoom({}, { listed: true }), { seats: ['blue'] });
  await tank.play(GIVE_UP);
  for (const { room } of [loser, quitter, explorer, tank.welcome])
    assert.equal(await hall.result(room, 1), null);

  // A seed decides nothing in a battle, and an invite only guards the seat.
  const invite = newSecret();
  const room = await hall.createRoom({ ...battle(2), seed: 7 }, { game: 'srpg', listed: true, invite });
  const player = await hall.join(room, { seats: ['player'], invite });
  const { state } = await player.play(...winningReplay(2).log.map(({ action }) => action));
  assert.deepEqual(await hall.result(room), { board: { scenario: '2' }, score: state.turn, rank: 1 });
  for (const number of [undefined, 1, 2, 3, 4, 5]) {
    assert.deepEqual(
      roomsOf(await hall.leaderboard('srpg', { scenario: number })),
      number === 2 ? [room] : [],
    );
  }
  assert.deepEqual(await hall.leaderboard('driller'), []);
});

scenario('a room has one entry: its best round, under the name that played it', OWN, async (hall) => {
  const rival = await winner(hall, SECOND);
  const entrant = await winner(hall, THIRD, { name: 'First' });
  const { room, player } = entrant;
  await assertStanding(hall, [rival, entrant]);
  await player.play(RESTART);
  assert.equal(await hall.result(room), null);
  await player.join({ name: 'Second' });
  for (const way of [BEST, FOURTH, BEST]) {
    await hall.advance(1000);
    await win(player, way);
  }
  await player.join({ name: 'Third' });

  const entries = await hall.leaderboard('srpg');
  assert.deepEqual(placesOf(entries), [
    [room, 2],
    [rival.room, 1],
  ]);
  assertHas(entries[0], { names: { player: 'Second' }, score: BEST.score });
  const ranks = await Promise.all([1, 2, 3, 4].map((round) => rankOf(hall, entrant, round)));
  assert.deepEqual(ranks, [null, 1, null, null]);
  assertHas(await hall.result(room, 3), { score: FOURTH.score });
  assertHas(await replayedState(await hall.replay(room, 2)), { status: 'won', turn: BEST.score });
});

scenario('a name may be given on the end screen, and a later holder takes no entry', OWN, async (hall) => {
  const { room, player } = await winner(hall, BEST);
  const assertNamed = async (name) => {
    const [{ names }] = await hall.leaderboard('srpg');
    assert.deepEqual([names, (await hall.replay(room, 1)).names], [{ player: name }, { player: name }]);
  };
  await player.join({ name: 'Aoi' });
  await assertNamed('Aoi');
  await player.accepted({ type: 'leave' });
  await hall.join(room, { seats: ['player'], name: 'Passer-by' });
  await assertNamed('Aoi');
});

scenario('only listed rounds have entries', OWN, async (hall) => {
  const first = await winner(hall, BEST);
  const hidden = await winner(hall, SECOND, { listed: false });
  const last = await winner(hall, THIRD);
  await assertStanding(hall, [first, last]);
  assert.equal(await rankOf(hall, hidden), 2);

  await hidden.player.play(RESTART);
  await list(hidden, true);
  await assertStanding(hall, [first, hidden, last]);
  await list(first, false);
  await hall.killAndStart();
  await assertStanding(hall, [hidden, last]);
  assert.equal(await rankOf(hall, first), 1);
  await list({ player: await hall.join(first.room, { key: first.player.key }) }, true);
  await assertStanding(hall, [first, hidden, last]);
});

scenario('the best round, played again in 99 rooms, takes no place', OWN, async (hall) => {
  const entrants = [await winner(hall, BEST), await winner(hall, THIRD)];
  await Promise.all(Array.from({ length: 99 }, () => winner(hall, BEST)));
  await assertStanding(hall, entrants);
  assertHas((await hall.leaderboard('srpg'))[0], { matched: 99 });
});

scenario(
  'a later holder of the seat neither unlists nor lists the rounds before theirs',
  OWN,
  async (hall) => {
    const shown = await winner(hall, SECOND);
    const hidden = await winner(hall, BEST, { listed: false });
    for (const [{ room, player }, listed] of [
      [shown, false],
      [hidden, true],
    ]) {
      await player.accepted({ type: 'leave' });
      await list({ player: await hall.join(room, { seats: ['player'] }) }, listed);
    }
    await assertStanding(hall, [shown]);
  },
);

scenario('a board ends at 100 entries', OWN, async (hall) => {
  const entrants = await Promise.all(Array.from({ length: 101 }, () => contender(hall, 'driller')));
  await digToTheEnd(hall, ...entrants.map(({ player }) => player));
  const rooms = roomsOf(await hall.leaderboard('driller'));
  const [past, ...others] = entrants.filter(({ room }) => !rooms.includes(room));
  assert.deepEqual(others, []);
  assert.equal(past.player.state.score, Math.min(...entrants.map(({ player }) => player.state.score)));
  assert.equal(await rankOf(hall, past), null);

  await list(
    entrants.find(({ room }) => room === rooms[0]),
    false,
  );
  assert.deepEqual(roomsOf(await hall.leaderboard('driller')), [...rooms.slice(1), past.room]);
  assert.equal(await rankOf(hall, past), 100);
});

scenario(
  "Driller ranks finished rounds by score, unless the shaft is the player's own",
  OWN,
  async (hall) => {
    const open = (options) => contender(hall, 'driller', options);
    const counted = [await open(), await open({ daily: false }), await open({ seed: null, field: null })];
    const own = [await open({ seed: 0 }), await open({ field: QUIET })];
    const quitter = await open();
    await quitter.player.play(RESUME);
    await tickOf(quitter.player, steer('down'));
    await runTicks(hall, 60, quitter.player);
    assert.equal(await hall.result(quitter.room), null);
    await quitter.player.play(RESTART);
    await digToTheEnd(hall, ...[...counted, ...own].map(({ player }) => player));

    // An end that was announced is on disk, and so is its entry.
    await hall.killAndStart();
    const entries = await hall.leaderboard('driller');
    const scores = new Map(counted.map(({ room, player }) => [room, player.state.score]));
    assert.deepEqual(
      entries.map(({ score }) => score),
      [...scores.values()].sort((a, b) => b - a),
    );
    for (const [index, { room, score, tie_break }] of entries.entries()) {
      assert.deepEqual([score, tie_break], [scores.get(room), undefined]);
      assert.deepEqual(await hall.result(room), { board: {}, score, rank: index + 1 });
    }
    for (const { room } of [...own, quitter]) assert.equal(await hall.result(room, 1), null);
    assert.deepEqual(await hall.leaderboard('driller', { day: dayOf(await hall.advance(0)) }), []);
  },
);

scenario('a daily round counts for the day on which it began, and for no other board', OWN, async (hall) => {
  const now = await hall.advance(0);
  const midnight = (Math.floor(now / DAY_MS) + 1) * DAY_MS;
  const [today, tomorrow] = [dayOf(now), dayOf(midnight)];
  await hall.advance(midnight - 1 - now);
  const early = await contender(hall, 'driller', { daily: true });
  await hall.advance(1);
  const late = await contender(hall, 'driller', { daily: true });
  await digToTheEnd(hall, early.player, late.player);
  await early.player.play(RESTART);
  await digToTheEnd(hall, early.player);

  const board = async (day) => placesOf(await hall.leaderboard('driller', { day }));
  assert.deepEqual(await board(today), [[early.room, 1]]);
  assert.deepEqual(await board(tomorrow), [[late.room, 1]]);
  assert.deepEqual([await board(), await board(dayOf(midnight + DAY_MS))], [[], []]);
  assertHas(await hall.result(early.room, 1), { board: { day: today }, rank: 1 });
  const { score } = late.player.state;
  assert.deepEqual(await hall.result(early.room), {
    board: { day: tomorrow },
    score,
    rank: 1,
    is_match: true,
  });
});

scenario('a day closes an hour after its midnight', OWN, async (hall) => {
  const now = await hall.advance(0);
  const closes = (Math.floor(now / DAY_MS) + 1) * DAY_MS + HOUR_MS;
  const [inTime, late] = [
    await contender(hall, 'driller', { daily: true }),
    await contender(hall, 'driller', { daily: true }),
  ];
  await hall.advance(closes - HOUR_MS / 4 - now);
  await digToTheEnd(hall, inTime.player);
  await hall.advance(closes - (await hall.advance(0)));
  await digToTheEnd(hall, late.player);
  assertHas((await hall.leaderboard('driller', { day: dayOf(now) }))[0], { room: inTime.room, matched: 0 });
  assert.equal(await hall.result(late.room), null);
});

scenario('a wrong game, board, room or round is refused', async (hall) => {
  const refused = async (path, ...failure) =>
    assertFailure(await hall.get(`/api/${path}`), ...failure, {}, path);
  await refused('leaderboards/tank', 404, 'not_found');
  await refused('leaderboards/', 404, 'not_found');
  for (const game of ['chess', 'Driller']) await refused(`leaderboards/${game}`, 400, 'unknown_game');
  for (const day of [
    '',
    'today',
    '2026-1-5',
    '2026-13-01',
    '2026-04-31',
    '2027-02-29',
    '2026-12-25T',
    '20261225',
  ]) {
    await refused(`leaderboards/driller?day=${day}`, 400, 'bad_message');
  }
  for (const number of ['', '0', '6', '-1', '1.5', '1x', 2 ** 32 + 1]) {
    await refused(`leaderboards/srpg?scenario=${number}`, 400, 'bad_message');
  }
  assert.deepEqual(await hall.leaderboard('driller', { day: '2024-02-29', unknown: 'x' }), []);

  const room = await hall.createRoom();
  await refused('rooms/ZZZZZZZZZZ/result', 404, 'no_such_room');
  await refused(`rooms/${room}/result?round=2`, 404, 'not_found');
  for (const round of ['', '0', 'one'])
    await refused(`rooms/${room}/result?round=${round}`, 400, 'bad_message');
});
