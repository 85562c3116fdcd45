// The banners across the shaft, in live play and in replays.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { grouped } from './hud.js';
import { STAGE_BONUS } from './model.js';

/** @import { Content } from '../../lib/dom.js' */
/** @import { State } from './model.js' */
/** @typedef {{ name: string, make: () => Content }} Overlay `make` is worth calling only when `name` changes */

/** @type {(kind: string, headline: string, ...lines: string[]) => HTMLElement} */
export const banner = (kind, headline, ...lines) =>
  el(
    'div',
    { class: `driller-banner ${kind}` },
    el('strong', {}, headline),
    ...lines.map((line) => el('p', {}, line)),
  );

/**
 * What ended a round that is lost.
 * @param {State} state
 */
export const lastDeath = ({ out }) => t(`driller.death.${out?.cause}`);

/**
 * The banner for a death or a cleared stage, while the miner is out.
 * @type {(state: State) => Overlay}
 */
export function interlude({ out, stage }) {
  if (out?.cause === 'stage') {
    const bonus = t('driller.bonus', { bonus: grouped(STAGE_BONUS) });
    const next = t('driller.next', { stage, name: t(`driller.ground.${stage}`) });
    return { name: 'clear', make: () => banner('clear', t('driller.clear'), bonus, next) };
  }
  if (out) return { name: out.cause, make: () => banner('death', t(`driller.death.${out.cause}`)) };
  return { name: '', make: () => '' };
}
