// A map to explore: a start and a speed.
import { el } from '../../../lib/dom.js';
import { labelled, t, text } from '../../../lib/i18n.js';
import { onMap, sameCell } from '../model.js';
import { mascot } from '../pictures.js';
import { SOUNDS } from '../sounds.js';
import { EXAMPLE } from './example.js';
import { explain } from './faults.js';
import { levelPicture, sizeWords } from './kind.js';
import { limits, walkLimits } from './limits.js';
import { isCellOf, isMap, nearestFree } from './terrain.js';

/** @import { Cell } from '../model.js' */
/** @import { Brush, Layout, MapKind, Toolbox } from './kind.js' */
/** @import { Workbench } from './workbench.js' */

const USUAL_SPEED = 9;

/**
 * Where the server puts a walker whose options have no `start`.
 * @type {(map: string[]) => Cell}
 */
const usualStart = (map) => (onMap(map, [5, 5]) ? [5, 5] : [0, 0]);

/** @type {(walk: { start: Cell }) => Layout} */
const layoutOf = ({ start }) => ({ units: [{ class: 'soldier', side: 'blue', at: start }], flags: [] });

/** @type {(bench: Workbench) => Toolbox} */
function toolbox(bench) {
  /** @param {Cell[]} cells */
  const move = (cells) => void bench.change({ start: cells.at(-1) }, SOUNDS.ready);
  /** @type {Brush} */
  const start = {
    key: 'srpg.edit.start',
    shortcut: 's',
    picture: mascot(),
    tap: (cell) => move([cell]),
    drag: () => move,
  };
  const slider = el('input', { type: 'range', min: '0', max: String(walkLimits().most_speed) });
  slider.addEventListener('input', () => bench.change({ speed: slider.valueAsNumber }));
  const readout = el('b');
  const speed = el(
    'label',
    { class: 'srpg-speed' },
    text('srpg.stat.speed'),
    labelled(slider, 'srpg.stat.speed'),
    readout,
  );
  const render = () => void (readout.textContent = slider.value = String(bench.draft.speed));
  return {
    groups: [{ key: 'srpg.edit.walker', brushes: [start], settings: [speed], render }],
    keys: ['srpg.edit.key.start'],
    remark: (cell) => (sameCell(cell, bench.draft.start) ? t('srpg.edit.start_here') : ''),
  };
}

/** @type {MapKind} */
export const WALK = {
  name: 'explore',
  game: 'srpg',
  order: 30,
  limits: walkLimits,
  read({ mode = 'explore', map, start, speed = USUAL_SPEED }) {
    const isSound = isMap(map) && (!start || isCellOf(map, start)) && Number.isInteger(speed);
    return mode === 'explore' && isSound ? { map, start, speed } : undefined;
  },
  optionsOf: ({ map, start, speed }) => ({ map, start, speed }),
  optionsAt: ({ mode, map, units: [walker] }) => ({
    mode,
    map,
    start: walker?.at,
    speed: walker?.speed,
  }),
  furnish: ({ start, speed = USUAL_SPEED, ...draft }) => ({
    ...draft,
    start: nearestFree(draft.map, start ?? usualStart(draft.map)),
    speed,
  }),
  example: () => ({ map: EXAMPLE.map, start: EXAMPLE.units[0].at }),
  picture: ({ map, start = usualStart(map) }) => levelPicture(map, layoutOf({ start })),
  describe: ({ map }) => sizeWords(map),
  explain: (refusal, draft) => explain('srpg', { ...limits(), ...walkLimits() }, refusal, draft),
  ways: [{ key: 'srpg.edit.play', icon: 'play', seats: ['player'] }],
  layoutOf,
  toolbox,
};
