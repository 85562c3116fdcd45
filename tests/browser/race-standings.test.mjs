// The order in which a page shows a race, and who gets which seat of a party. Neither needs a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clientSource } from './support/client-files.mjs';

const importClient = (path) => import(`data:text/javascript,${encodeURIComponent(clientSource(path))}`);
const { Standings } = await importClient('games/race/standings.js');
const { seatsFor } = await importClient('play/claims.js');

/** A racer is a depth, or the fields in which it differs. */
const stateOf = (tick, racers, status = 'playing') => ({
  status,
  tick,
  racers: racers.map((racer, i) => ({
    seat: `p${i + 1}`,
    finished: null,
    resigned: false,
    ...(typeof racer === 'number' ? { depth: racer } : { depth: 100, ...racer }),
  })),
});

const placesIn = (standings) => ['p1', 'p2', 'p3', 'p4'].map((seat) => standings.placeOf(seat));

test('racers who pass each other with every step keep their places, and make no news', () => {
  const standings = new Standings();
  standings.hear(stateOf(0, [10, 10, 0, 0]), true);
  for (let step = 1; step < 100; step++) {
    const depths = [10 + step - (step % 2), 10 + step - ((step + 1) % 2), 0, 0];
    assert.equal(standings.hear(stateOf(step * 12, depths), false), undefined);
    assert.deepEqual(placesIn(standings), [1, 2, 3, 4]);
  }
});

test('a clear lead is news at once, and the next only after a while', () => {
  const standings = new Standings();
  const hear = (tick, depths) => standings.hear(stateOf(tick, depths), tick === 0);
  assert.equal(hear(0, [0, 0]), undefined);
  assert.equal(standings.placeOf('p1'), undefined);
  assert.deepEqual(
    [hear(24, [0, 2]), hear(36, [1, 3]), hear(90, [5, 3]), hear(110, [9, 3]), hear(120, [10, 3])],
    ['p2', undefined, undefined, undefined, 'p1'],
  );
});

test('at the end the places are the server’s: by time, then by depth, with ties, and resigners last', () => {
  for (const [racers, places] of [
    [
      [{ finished: 901 }, { finished: 900 }, 98, 99],
      [2, 1, 4, 3],
    ],
    [
      [{ finished: 900 }, 50, { finished: 900 }, 50],
      [1, 3, 1, 3],
    ],
    [
      [{ resigned: true, depth: 90 }, 0, { resigned: true, depth: 5 }, 1],
      [3, 2, 3, 1],
    ],
  ]) {
    const standings = new Standings();
    standings.hear(stateOf(0, [3, 2, 1, 0]), true);
    standings.hear(stateOf(2700, racers, 'over'), false);
    assert.deepEqual(placesIn(standings), places);
  }
});

test('everybody gets one seat of a party, and a former spectator none that a player will want', () => {
  const [held, bot] = [{ bot: false }, { bot: true }];
  const seatOf = (claim, holders) =>
    seatsFor(claim, { p1: null, p2: null, p3: null, p4: null, ...holders }, true);
  assert.deepEqual(seatOf({ seats: ['p2'] }, { p1: held, p2: held }), ['p3']);
  assert.deepEqual(seatOf({ as: 'all_sides', seats: ['blue', 'red'] }), ['p1']);
  assert.deepEqual(seatOf({ as: 'watcher', seats: ['blue', 'red'] }), ['p3']);
  assert.deepEqual(seatOf({ as: 'watcher', seats: ['p1', 'p3'] }), ['p2']);
  assert.deepEqual(seatOf({ as: 'watcher', seats: ['blue', 'red'] }, { p3: bot, p4: bot }), []);
});
