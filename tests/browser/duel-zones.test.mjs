// What the client makes of a zone's shape. No page is needed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rowOf } from '../support/levels.mjs';
import { clientSource } from './support/client-files.mjs';

const source = encodeURIComponent(clientSource('games/duel/zone-shape.js'));
const { isTurned, markedSpots } = await import(`data:text/javascript,${source}`);

const columnOf = (col) => rowOf(col, 5).map(([a, b]) => [b, a]);

test('only red has the board turned, and only if that brings red to the bottom', () => {
  const [top, bottom] = [rowOf(0, 5), rowOf(8, 5, 4)];
  const turnedFor = (zones) =>
    [['blue'], ['red'], ['blue', 'red'], []].filter((seats) => isTurned(zones, seats));
  assert.deepEqual(turnedFor({ blue: bottom, red: top }), [['red']]);
  assert.deepEqual(turnedFor({ blue: top, red: bottom }), []);
  assert.deepEqual(turnedFor({ blue: columnOf(0), red: columnOf(8) }), []);
});

test("a cloud's signs lie on its zone", () => {
  assert.deepEqual(
    markedSpots([...rowOf(0, 5), ...rowOf(1, 5)]),
    [2, 2 - 1.8, 2 + 1.8].map((col) => [0.5, col]),
  );
  assert.deepEqual(markedSpots(columnOf(3)), [[2, 3]]);
  const corners = [0, 8].flatMap((row) => [0, 8].map((col) => [row, col]));
  assert.deepEqual(markedSpots(corners), corners);
});
