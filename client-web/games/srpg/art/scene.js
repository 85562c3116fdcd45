// Everything that lies on the terrain, from the ground up.
import { sameCell } from '../model.js';
import { drawFlag, drawGoal, drawPath, drawPointer, drawPointsLeft, drawRange } from './marks.js';
import { drawSelection, drawTag, drawTarget, drawThreats } from './marks.js';
import { drawBadges, drawUnit } from './units.js';

/** @import { Effects } from '../../../art/effects.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Unit } from '../model.js' */
/** @import { Pose } from './units.js' */

/**
 * @typedef {object} Marks
 * @property {Pick<Unit, 'side' | 'range' | 'through'>} [rangeOf]
 * @property {boolean} [pointsLeft]
 * @property {Cell[]} [threats]
 * @property {Cell} [selected]
 * @property {Cell[]} [path]
 * @property {{ at: Cell, words: string }} [tag]
 * @property {Cell[]} [targets]
 * @property {Cell} [aim] the target of the forecast
 * @property {Record<number, number>} [hpAfter] by unit
 * @property {Cell} [pointer]
 *
 * @typedef {{ map: string[], goal?: Cell, poses: Map<number, Pose>, marks: Marks, effects: Effects }} Scene
 */

/** @type {(pen: Pen, scene: Scene, now: number) => void} */
export function drawScene(pen, { map, goal, poses, marks, effects }, now) {
  const { rangeOf } = marks;
  if (rangeOf) {
    const cells = [...rangeOf.range, ...(rangeOf.through ?? [])].map(({ at }) => at);
    drawRange(pen, map, cells, rangeOf.side);
  }
  // Over the range's tint, as that is where the stripes matter most.
  if (marks.threats) drawThreats(pen, map, marks.threats);
  if (marks.selected) drawSelection(pen, marks.selected);
  if (goal) drawGoal(pen, goal);
  if (marks.path) drawPath(pen, marks.path);
  if (rangeOf && marks.pointsLeft) drawPointsLeft(pen, rangeOf.range);
  effects.draw(pen, now, 'ground');

  const backToFront = [...poses].sort(([, a], [, b]) => a.y - b.y);
  for (const [, pose] of backToFront) drawUnit(pen, pose);
  if (goal) drawFlag(pen, goal);
  if (marks.aim) drawTarget(pen, marks.aim, true);
  for (const [id, pose] of backToFront) drawBadges(pen, pose, marks.hpAfter?.[id]);
  for (const cell of marks.targets ?? []) if (!sameCell(cell, marks.aim)) drawTarget(pen, cell, false);
  if (marks.pointer) drawPointer(pen, marks.pointer);
  if (marks.tag) drawTag(pen, marks.tag.at, marks.tag.words);
  effects.draw(pen, now, 'air');
}
