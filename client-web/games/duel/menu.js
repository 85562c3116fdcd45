// The dialog with the rules, the keys and the ways to end a round early.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { editorUrl, roomInAddress } from '../../net/addresses.js';
import { linkButton, openDialog } from '../../ui/widgets.js';
import { glyph } from '../srpg/icons.js';
import { keyList } from '../srpg/keys.js';
import { legend } from '../srpg/legend.js';
import { wholeTitle } from '../srpg/own-level.js';

/** @import { GlyphName } from '../srpg/icons.js' */
/** @import { DuelState } from './model.js' */

/** @type {(state: DuelState, keys: string[], endings: HTMLElement[]) => void} */
export function openMenu(state, keys, endings) {
  /** @type {(picture: GlyphName, words: string) => HTMLElement} */
  const rule = (picture, words) => el('li', {}, glyph(picture), words);
  const terrains = legend(state);
  terrains.render(state, undefined, undefined);
  const row = el('div', { class: 'row duel-endings' }, ...endings);
  // Before the button's own question opens.
  row.addEventListener('click', ({ target }) => target === row || dialog.close(), { capture: true });
  const dialog = openDialog(
    'srpg.menu',
    wholeTitle(state),
    row,
    el(
      'ul',
      { class: 'duel-rules' },
      rule('flag', t('duel.rules.flags', { goal: state.points_to_win })),
      rule('crown', t('duel.rules.leader')),
      rule('sword', t('srpg.rules')),
      rule('trophy', t('duel.rules.limit', { limit: state.turn_limit })),
    ),
    el('div', { class: 'rules srpg-panel' }, terrains.element),
    keyList(keys),
    linkButton('srpg.edit.link', editorUrl({ room: roomInAddress() }), { icon: 'pencil' }),
  );
  // Back must not lead to an open menu.
  addEventListener('pagehide', () => dialog.close(), { once: true });
}
