// A duel's brushes: the two zones and the flags, and the switch that keeps the map symmetric.
import { t } from '../../../lib/i18n.js';
import { sentences } from '../../../ui/narrator.js';
import { checkbox, toast } from '../../../ui/widgets.js';
import { cellPicture } from '../../srpg/editor/kind.js';
import { among } from '../../srpg/editor/terrain.js';
import { SOUNDS } from '../../srpg/sounds.js';
import { drawFlags } from '../art/flags.js';
import { SIDES } from '../model.js';
import { flagged, isSymmetric, mirrored, zoned } from './arena.js';
import { zonePicture } from './art.js';

/** @import { Brush, Toolbox } from '../../srpg/editor/kind.js' */
/** @import { Workbench } from '../../srpg/editor/workbench.js' */
/** @import { Cell, Side } from '../../srpg/model.js' */

/** @type {(bench: Workbench, side: Side) => Brush} */
function zoneBrush(bench, side) {
  /**
   * From a cell of the zone a stroke takes cells out, and from any other it adds them.
   * @param {Cell} start
   */
  function drag(start) {
    const isAdded = !among(bench.draft.zones[side], start);
    return (/** @type {Cell[]} */ cells) =>
      void bench.change(
        { zones: zoned(bench.draft, side, cells, isAdded) },
        isAdded ? SOUNDS.ready : SOUNDS.back,
      );
  }
  return {
    key: `duel.edit.zone.${side}`,
    shortcut: 'z',
    picture: zonePicture(side),
    tap: (cell) => drag(cell)([cell]),
    drag,
  };
}

/** @type {(bench: Workbench) => Brush} */
const flagBrush = (bench) => ({
  key: 'srpg.edit.flag',
  shortcut: 'f',
  picture: cellPicture((pen) => drawFlags(pen, ['11'], [[0, 0]], [])),
  tap(cell) {
    const { draft } = bench;
    if (among(draft.flags, cell)) bench.change({ flags: flagged(draft, [cell], []) }, SOUNDS.back);
    else bench.change({ flags: flagged(draft, [], [cell]) }, SOUNDS.ready);
  },
  drag(start) {
    const { draft } = bench;
    if (!among(draft.flags, start)) return;
    return (cells) => void bench.change({ flags: flagged(draft, [start], cells.slice(-1)) }, SOUNDS.ready);
  },
});

/** @type {(bench: Workbench) => Toolbox} */
export function duelToolbox(bench) {
  const symmetry = checkbox('duel.edit.symmetric', (isOn) => {
    if (isOn && !isSymmetric(bench.draft)) toast(t('duel.edit.mirrored'));
    bench.change(isOn ? mirrored(bench.draft) : { symmetric: false }, SOUNDS.ready);
  });
  symmetry.box.setAttribute('role', 'switch');
  return {
    groups: [
      {
        key: 'duel.edit.layout',
        brushes: [...SIDES.map((side) => zoneBrush(bench, side)), flagBrush(bench)],
        settings: [symmetry.element],
        render: () => void (symmetry.box.checked = bench.draft.symmetric),
      },
    ],
    keys: ['duel.edit.key.zone', 'srpg.edit.key.flag'],
    remark: (cell) =>
      sentences(
        ...SIDES.map(
          (side) =>
            among(bench.draft.zones[side], cell) &&
            t('srpg.words.walker', { name: t(`duel.edit.zone.${side}`) }),
        ),
        among(bench.draft.flags, cell) && t('srpg.words.flag'),
      ),
  };
}
