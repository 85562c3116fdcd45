// One of the player's maps, with all that can be done with it.
import { asTyped, el } from '../lib/dom.js';
import { language, t } from '../lib/i18n.js';
import { editorUrl, mapUrl } from '../net/addresses.js';
import { button, linkButton } from '../ui/widgets.js';
import { playButtons, titleOf } from './kinds.js';
import { shareMap } from './share.js';

/** @import { SavedMap } from '../net/maps.js' */
/** @import { LevelKind } from '../play/levels.js' */

/** @type {(map: SavedMap, kind: LevelKind, on: { copy: () => void, remove: () => void }) => { element: HTMLElement, render: () => void }} */
export function mapCard(map, kind, { copy, remove }) {
  const link = el('a', { href: mapUrl(map.id) });
  const [tag, facts, date] = [el('span', { class: 'tag' }), el('span'), el('time', { datetime: map.saved })];
  const picture = el(
    'a',
    { class: 'picture', href: mapUrl(map.id), tabindex: '-1', 'aria-hidden': 'true' },
    kind.picture(map.options),
  );
  const edit = linkButton('maps.edit', editorUrl({ map: map.id }), { icon: 'pencil' });
  const element = el(
    'li',
    { class: 'map-card card', 'data-subject': map.id },
    picture,
    el('h2', {}, link),
    el('p', {}, tag, ' ', facts, ' ', date),
    el('div', { class: 'row' }, ...playButtons(map, kind.ways.slice(0, 2))),
    el(
      'div',
      { class: 'row' },
      edit,
      button('invite.button', () => shareMap(map.id), { icon: 'share', look: 'round' }),
      button('maps.copy', copy, { icon: 'copy', look: 'round' }),
      button('maps.delete', remove, { icon: 'trash', look: 'round' }),
    ),
  );
  return {
    element,
    render() {
      date.textContent = new Date(map.saved).toLocaleDateString(language, { dateStyle: 'medium' });
      link.replaceChildren(asTyped(titleOf(kind, map.options)));
      tag.textContent = t(`level.${kind.name}.name`);
      facts.textContent = kind.describe(map.options);
    },
  };
}
