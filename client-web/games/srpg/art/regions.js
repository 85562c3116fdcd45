// The outline of a set of cells: one smooth shape for a lake, a road or a unit's range.

/** @import { Cell } from '../model.js' */

/** East, south, west and north, as [x, y]: the next one is a right turn. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(x: number, y: number, heading?: number) => number} */
const keyOf = (x, y, heading = 0) => ((y + 8) * 128 + x + 8) * 4 + heading;

/**
 * The sides that face outwards, each as [x, y, heading], with the inside on its right.
 * @param {Cell[]} cells
 */
function borderOf(cells) {
  const inside = new Set(cells.map(([y, x]) => keyOf(x, y)));
  /** @type {Map<number, number[]>} */
  const sides = new Map();
  for (const [y, x] of cells) {
    HEADINGS.forEach(([dx, dy], heading) => {
      if (inside.has(keyOf(x + dy, y - dx))) return;
      const [fromX, fromY] = [x + (1 - dx + dy) / 2, y + (1 - dx - dy) / 2];
      sides.set(keyOf(fromX, fromY, heading), [fromX, fromY, heading]);
    });
  }
  return sides;
}

/**
 * @param {Cell[]} cells
 * @param {number} inset how far inside the cells' edges the outline runs
 * @param {number} corner the radius of its bends
 */
export function outlineOf(cells, inset, corner) {
  const sides = borderOf(cells);
  const path = new Path2D();
  const walked = new Set();
  for (const [first, side] of sides) {
    if (walked.has(first)) continue;
    const bends = [];
    let [x, y, heading] = side;
    while (!walked.has(keyOf(x, y, heading))) {
      walked.add(keyOf(x, y, heading));
      const [dx, dy] = HEADINGS[heading];
      [x, y] = [x + dx, y + dy];
      // Turning right first keeps apart cells that touch only at a corner.
      const next = [1, 0, 3].map((turn) => (heading + turn) % 4).filter((h) => sides.has(keyOf(x, y, h)))[0];
      const [nextX, nextY] = HEADINGS[next];
      if (next !== heading) bends.push([x - (dy + nextY) * inset, y + (dx + nextX) * inset]);
      heading = next;
    }
    addLoop(path, bends, corner);
  }
  return path;
}

/** @type {(path: Path2D, bends: number[][], corner: number) => void} */
function addLoop(path, bends, corner) {
  const last = bends[bends.length - 1];
  path.moveTo((last[0] + bends[0][0]) / 2, (last[1] + bends[0][1]) / 2);
  bends.forEach(([x, y], i) => {
    const [nextX, nextY] = bends[(i + 1) % bends.length];
    path.arcTo(x, y, nextX, nextY, corner);
  });
  path.closePath();
}
