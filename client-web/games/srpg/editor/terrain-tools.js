// The terrain's brushes, which draw or fill, or leave a drag to pan the map.
import { el } from '../../../lib/dom.js';
import { labelled, t } from '../../../lib/i18n.js';
import { button } from '../../../ui/widgets.js';
import { withGlyph } from '../icons.js';
import { sample } from '../pictures.js';
import { FOOTSTEPS } from '../sounds.js';
import { painted, regionAt, TERRAINS } from './terrain.js';

/** @import { Cell } from '../model.js' */
/** @import { Brush, Group } from './kind.js' */
/** @import { Workbench } from './workbench.js' */

const FOREST = 2;
const MODES = /** @type {const} */ ([
  { name: 'draw', glyph: 'brush' },
  { name: 'fill', glyph: 'bucket' },
  { name: 'pan', glyph: 'hand' },
]);

/** @type {(bench: Workbench) => Group & { nextMode: () => void }} */
export function terrainGroup(bench) {
  /** @type {(typeof MODES)[number]} */
  let mode = MODES[0];

  /** @type {(digit: number) => Brush} */
  function brushFor(digit) {
    /** @param {Cell[]} cells */
    function paint(cells) {
      const { draft, kind } = bench;
      bench.change(
        { map: painted(draft.map, kind.spread?.(draft, cells) ?? cells, digit) },
        FOOTSTEPS[digit],
      );
    }
    return {
      key: `srpg.terrain.${digit}`,
      shortcut: String(digit),
      picture: sample(digit),
      // Whoever picks a terrain means to paint with it.
      picked: () => mode.name === 'pan' && (mode = MODES[0]),
      tap(cell) {
        if (mode.name !== 'pan') paint(mode.name === 'fill' ? regionAt(bench.draft.map, cell) : [cell]);
      },
      drag: () => (mode.name === 'draw' ? paint : undefined),
    };
  }

  /** @param {(typeof MODES)[number]} chosen */
  function setMode(chosen) {
    mode = chosen;
    bench.pick(group);
  }

  const buttons = MODES.map((each) =>
    withGlyph(
      button(`srpg.edit.mode.${each.name}`, () => setMode(each)),
      each.glyph,
    ),
  );
  const brushes = TERRAINS.map(brushFor);
  const group = {
    key: 'srpg.legend',
    brushes,
    first: brushes[FOREST],
    settings: [labelled(el('div', { class: 'segments', role: 'group' }, ...buttons), 'srpg.edit.mode')],
    render: () =>
      buttons.forEach((control, i) => control.setAttribute('aria-pressed', String(MODES[i] === mode))),
    nextMode() {
      setMode(MODES[(MODES.indexOf(mode) + 1) % MODES.length]);
      bench.say(t(`srpg.edit.mode.${mode.name}`));
    },
  };
  return group;
}
