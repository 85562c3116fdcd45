// Cuts the rows of a state into the shapes that are drawn: blocks of one letter that touch and move alike.
import { CAPSULE, COLUMNS, EMPTY, isSolid, letterAt } from '../model.js';

/** @import { Cell, State } from '../model.js' */

/**
 * @typedef {object} Piece
 * @property {string} letter
 * @property {{ row: number, col: number, joins: number, hits: number, overhangs: boolean }[]} blocks
 * @property {number} [fallingSince]
 * @property {number} [shakingUntil]
 *
 * @typedef {Pick<State, 'top' | 'rows' | 'shaking' | 'falling' | 'cracked'>} Shaft
 */

/**
 * The bit of `joins` that says whether the cell at this offset belongs to the same piece.
 * @type {(down: number, across: number) => number}
 */
export const joinBit = (down, across) => 1 << ((down + 1) * 3 + across + 1);

const SIDES = [-1, 1].flatMap((step) => [
  [step, 0],
  [0, step],
]);
const CORNERS = [-1, 1].flatMap((down) => [-1, 1].map((across) => [down, across]));

/** @type {(row: number, col: number) => number} */
const keyOf = (row, col) => row * (COLUMNS + 1) + col;

/** @type {(shaft: Shaft, dug?: Cell[]) => Piece[]} Falling pieces come last, to be drawn on top. */
export function piecesOf(shaft, dug = []) {
  const since = new Map(shaft.falling.flatMap((fall) => fall.cells.map((at) => [keyOf(...at), fall.since])));
  const until = new Map(shaft.shaking.flatMap((sway) => sway.cells.map((at) => [keyOf(...at), sway.until])));
  const hits = new Map(shaft.cracked.map((crack) => [keyOf(...crack.at), crack.hits]));
  const gone = new Set(dug.filter((cell) => isSolid(letterAt(shaft, cell))).map((cell) => keyOf(...cell)));
  /** @type {(row: number, col: number) => string} */
  const letterOf = (row, col) => (gone.has(keyOf(row, col)) ? EMPTY : letterAt(shaft, [row, col]));
  const seen = new Set();

  /** @type {(start: Cell) => Piece} */
  function gather(start) {
    const [letter, fallingSince] = [letterOf(...start), since.get(keyOf(...start))];
    /** @type {(row: number, col: number) => boolean} */
    const alike = (row, col) =>
      letter !== CAPSULE && letterOf(row, col) === letter && since.get(keyOf(row, col)) === fallingSince;
    const cells = [start];
    seen.add(keyOf(...start));
    const blocks = [];
    for (const [row, col] of cells) {
      let joins = 0;
      for (const [down, across] of SIDES) {
        if (!alike(row + down, col + across)) continue;
        joins |= joinBit(down, across);
        if (!seen.has(keyOf(row + down, col + across))) cells.push([row + down, col + across]);
        seen.add(keyOf(row + down, col + across));
      }
      for (const [down, across] of CORNERS) {
        const flanked = joins & joinBit(down, 0) && joins & joinBit(0, across);
        if (flanked && alike(row + down, col + across)) joins |= joinBit(down, across);
      }
      const overhangs = letterOf(row + 1, col) === EMPTY;
      blocks.push({ row, col, joins, overhangs, hits: hits.get(keyOf(row, col)) ?? 0 });
    }
    const releases = cells.flatMap((cell) => until.get(keyOf(...cell)) ?? []);
    return {
      letter,
      blocks,
      fallingSince,
      shakingUntil: releases.length ? Math.max(...releases) : undefined,
    };
  }

  const pieces = [];
  for (let row = shaft.top; row < shaft.top + shaft.rows.length; row++) {
    for (let col = 0; col < COLUMNS; col++)
      if (letterOf(row, col) !== EMPTY && !seen.has(keyOf(row, col))) pieces.push(gather([row, col]));
  }
  return pieces.sort((a, b) => (a.fallingSince ?? -1) - (b.fallingSince ?? -1));
}
