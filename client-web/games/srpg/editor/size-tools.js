// The map's width and height.
import { clamp } from '../../../art/motion.js';
import { el } from '../../../lib/dom.js';
import { labelled, text } from '../../../lib/i18n.js';
import { button, setEnabled } from '../../../ui/widgets.js';
import { withGlyph } from '../icons.js';
import { SOUNDS } from '../sounds.js';
import { resized, sizeOf } from './terrain.js';

/** @import { Draft } from '../../../play/levels.js' */
/** @import { Group } from './kind.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {(bench: Workbench) => Group} */
export function sizeGroup(bench) {
  /** @type {{ from: Draft, to: Draft } | undefined} Sizes that follow each other cut one map, so growing undoes shrinking. */
  let latest;

  /** @param {'rows' | 'cols'} side */
  const most = (side) => bench.kind.limits()[`most_${side}`];

  /** @type {(side: 'rows' | 'cols', length: number) => void} */
  function resize(side, length) {
    const { draft, kind } = bench;
    const from = latest && latest.to === draft ? latest.from : draft;
    const size = { ...sizeOf(draft.map), [side]: clamp(length, 1, most(side)) };
    const next = kind.resize?.(from, size) ?? { ...from, map: resized(from.map, size) };
    bench.change(kind.furnish(next), SOUNDS.ready);
    latest = { from, to: bench.draft };
  }

  /** @param {'rows' | 'cols'} side */
  function stepper(side) {
    const key = `srpg.edit.${side}`;
    const length = () => sizeOf(bench.draft.map)[side];
    const box = labelled(el('input', { type: 'text', inputmode: 'numeric' }), key);
    box.addEventListener('change', () => {
      // An input method may have typed full-width digits.
      const typed = parseInt(box.value.normalize('NFKC'), 10);
      if (!Number.isNaN(typed)) resize(side, typed);
      box.value = String(length());
    });
    const [less, more] = /** @type {const} */ (['minus', 'plus']).map((way, i) =>
      withGlyph(
        button(`${key}.${way}`, () => resize(side, length() + (i ? 1 : -1)), { look: 'round' }),
        way,
      ),
    );
    let shown = 0;
    return {
      element: el('div', { class: 'srpg-stepper' }, text(key), less, box, more),
      render() {
        // A verdict may come while a number is being typed.
        if (shown !== length()) box.value = String((shown = length()));
        setEnabled(less, length() > 1);
        setEnabled(more, length() < most(side));
      },
    };
  }

  const steppers = [stepper('cols'), stepper('rows')];
  return {
    key: 'srpg.edit.size',
    brushes: [],
    settings: steppers.map(({ element }) => element),
    render: () => steppers.forEach(({ render }) => render()),
  };
}
