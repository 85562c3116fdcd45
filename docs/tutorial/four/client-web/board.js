// Four in a row, as it looks and sounds. The server has the rules.
import { el } from 'gridhall/lib/dom.js';

/** @import { Board, View } from 'gridhall/kit/board.js' */
/** @typedef {{ seat: string, wins: boolean }} Disc */

const ROWS = 6;

/** @type {(view: View, discs: Disc[]) => string} */
function inWords({ t }, discs) {
  const words = discs.map(({ seat, wins }) => {
    const colour = t(`seat.${seat}`);
    return wins ? t('winning', { colour }) : colour;
  });
  return words.join('; ') || t('empty');
}

/** @type {(view: View, discs: Disc[], col: number) => HTMLElement} */
function drawColumn(view, discs, col) {
  const dropped = view.events.find((event) => event.col === col);
  const pieces = discs.map(({ seat, wins }, row) => {
    const disc = el('span', { class: 'disc', 'data-seat': seat });
    disc.style.setProperty('--row', String(row));
    disc.classList.toggle('falls', dropped?.row === row);
    disc.classList.toggle('wins', wins);
    return disc;
  });
  const control = {
    class: 'column',
    does: { kind: 'drop', col },
    enabled: discs.length < ROWS,
    key: String(col + 1),
    label: view.t('column', { number: col + 1, discs: inWords(view, discs) }),
  };
  return view.control(control, el('span', { class: 'disc held', 'data-seat': view.seat }), ...pieces);
}

/** @type {Board['draw']} */
export function draw(view) {
  /** @type {Disc[][]} */
  const columns = view.state.columns;
  return el('div', { class: 'rack' }, ...columns.map((discs, col) => drawColumn(view, discs, col)));
}

/** @type {Board['tell']} */
export const tell = ({ seat, col, row }, { t, nameOf }) =>
  t('dropped', { name: nameOf(seat), number: col + 1, row: row + 1 });

/** @type {Board['sound']} A disc lands, and bounces once. The higher it lies, the higher it rings. */
export const sound = ({ row }) => [
  { wave: 'noise', pitch: 2600, slideTo: 500, seconds: 0.06, delay: 0.3 },
  { pitch: 220 + 35 * row, slideTo: 150, seconds: 0.12, delay: 0.3, volume: 0.4 },
  { pitch: 260 + 35 * row, slideTo: 190, seconds: 0.07, delay: 0.45, volume: 0.15 },
];

/** The picture on the card. A capital is a disc that wins. */
export const sample = {
  columns: ['', 'B', 'rB', 'brB', 'rbrB', 'rbr', ''].map((letters) =>
    [...letters].map((letter) => ({ seat: letter === 'r' ? 'red' : 'blue', wins: letter === 'B' })),
  ),
};
