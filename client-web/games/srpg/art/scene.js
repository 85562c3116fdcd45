// Everything that lies on the terrain, from the ground up.
import { sameCell } from '../model.js';
import { drawPath, drawPointer, drawPointsLeft, drawRange } from './marks.js';
import { drawSelection, drawTag, drawTarget, drawThreats } from './marks.js';
import { drawBadges, drawUnit } from './units.js';

/** @import { Effects } from '../../../art/effects.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side, Unit } from '../model.js' */
/** @import { Pose } from './units.js' */

/**
 * @typedef {object} Marks
 * @property {Pick<Unit, 'side' | 'range' | 'through'>} [rangeOf]
 * @property {boolean} [pointsLeft]
 * @property {{ side: Side, cells: { at: Cell }[] }[]} [threats]
 * @property {Cell} [selected]
 * @property {Cell[]} [path]
 * @property {{ at: Cell, words: string }} [tag]
 * @property {Cell[]} [targets]
 * @property {Cell} [aim] the target of the forecast
 * @property {Record<number, number>} [hpAfter] by unit
 * @property {Cell} [pointer]
 * @property {(pen: Pen) => void} [under] draws a game's own marks, under the units
 * @property {(pen: Pen) => void} [over] and over them
 *
 * @typedef {object} Scene
 * @property {string[]} map
 * @property {Map<number, Pose>} poses
 * @property {Marks} marks
 * @property {Effects} effects
 * @property {() => void} [ground] draws what the game has under the units
 * @property {() => void} [air] and over them
 */

/** @type {(pen: Pen, scene: Scene, now: number) => void} */
export function drawScene(pen, { map, ground, air, poses, marks, effects }, now) {
  const { rangeOf } = marks;
  if (rangeOf) {
    const cells = [...rangeOf.range, ...(rangeOf.through ?? [])].map(({ at }) => at);
    drawRange(pen, map, cells, rangeOf.side);
  }
  // Over the range's tint, as that is where the stripes matter most.
  for (const { side, cells } of marks.threats ?? [])
    drawThreats(
      pen,
      map,
      cells.map(({ at }) => at),
      side,
    );
  marks.under?.(pen);
  if (marks.selected) drawSelection(pen, marks.selected);
  ground?.();
  if (marks.path) drawPath(pen, marks.path);
  if (rangeOf && marks.pointsLeft) drawPointsLeft(pen, rangeOf.range);
  effects.draw(pen, now, 'ground');

  const backToFront = [...poses].sort(([, a], [, b]) => a.y - b.y);
  for (const [, pose] of backToFront) drawUnit(pen, pose);
  air?.();
  if (marks.aim) drawTarget(pen, marks.aim, true);
  for (const [id, pose] of backToFront) drawBadges(pen, pose, marks.hpAfter?.[id]);
  for (const cell of marks.targets ?? []) if (!sameCell(cell, marks.aim)) drawTarget(pen, cell, false);
  marks.over?.(pen);
  if (marks.pointer) drawPointer(pen, marks.pointer);
  if (marks.tag) drawTag(pen, marks.tag.at, marks.tag.words);
  effects.draw(pen, now, 'air');
}
