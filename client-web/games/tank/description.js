// A position in words. It tells what the picture shows, and no more: never which places are safe.
import { t } from '../../lib/i18n.js';
import { listOf, sentences } from '../../ui/narrator.js';
import { goalOf, otherSide, reachFrom, tankAt } from './model.js';
import { inReadingOrder, placeName } from './places.js';

/** @import { Chapter } from '../../ui/board-words.js' */
/** @import { Layout } from './art/layout.js' */
/** @import { Cell, Move, Side, State } from './model.js' */

/** @type {Side[]} */
const SIDES = ['blue', 'red'];

/** @type {(layout: Layout, cells: Cell[]) => string} */
const placeList = (layout, cells) =>
  listOf(inReadingOrder(layout, cells).map((cell) => placeName(layout, cell)));

/** @type {(layout: Layout, move: Move) => string} */
const fromTo = (layout, { from, to }) =>
  t('tank.words.way', { from: placeName(layout, from), to: placeName(layout, to) });

/** @type {(key: string, layout: Layout, sideOf: (cell: Cell) => Side | undefined) => string[]} */
const placesBySide = (key, layout, sideOf) =>
  SIDES.map((side) => {
    const cells = layout.cells.filter((cell) => sideOf(cell) === side);
    return t(key, { side: t(`tank.seat.${side}`), places: placeList(layout, cells) });
  });

/** @type {(state: State, layout: Layout) => string[]} */
const tankLines = (state, layout) =>
  placesBySide('tank.words.tanks', layout, (cell) => tankAt(state, cell)?.side);

/** @type {(state: State, layout: Layout) => string} */
export const positionWords = (state, layout) => sentences(...tankLines(state, layout));

/** @type {(state: State, layout: Layout, tank: Cell) => string} */
export const reachWords = (state, layout, tank) =>
  t('tank.words.reach', { places: placeList(layout, reachFrom(state, tank)) });

/** @type {(state: State, layout: Layout) => { title: string, lines: string[] }} */
export const linesOfFire = (state, layout) => ({
  title: t('tank.words.fire', { side: t(`tank.seat.${otherSide(state.turn)}`) }),
  lines: state.fire.map(([from, to]) => fromTo(layout, { from, to })),
});

/**
 * @param {State} state
 * @param {Layout} layout
 * @param {{ selected?: Cell | null, hint?: Move | null, showsFire?: boolean }} [marks]
 * @returns {Chapter[]}
 */
export function describeBoard(state, layout, { selected, hint, showsFire } = {}) {
  const size = layout.point([state.places.length, state.places[0].length]);
  const marked = [
    selected && t('tank.words.selected', { place: placeName(layout, selected) }),
    selected && reachWords(state, layout, selected),
    hint && t('tank.words.hint', { way: fromTo(layout, hint) }),
  ];
  return [
    {
      title: t('tank.words.position'),
      lines: [...tankLines(state, layout), ...marked.flatMap((line) => line || [])],
    },
    ...(showsFire ? [linesOfFire(state, layout)] : []),
    {
      title: t('tank.words.solution'),
      lines: state.solution?.moves.map((move) => fromTo(layout, move)) ?? [],
    },
    {
      title: t('tank.words.places'),
      lines: [
        t(`tank.words.${layout.crowded ? 'full' : layout.parity ? 'odd' : 'even'}`, {
          rows: size.y,
          cols: size.x,
        }),
        ...(layout.holes.length ? [t('tank.words.holes', { places: placeList(layout, layout.holes) })] : []),
        ...placesBySide('tank.words.goals', layout, (cell) => goalOf(state.places, cell)),
      ],
    },
  ];
}
