// The page behind a map's link, for anybody.
import { asTyped, el } from '../lib/dom.js';
import { labelled, onLanguageChange, t, text } from '../lib/i18n.js';
import { SITE_NAME } from '../lib/site.js';
import { kindOf, playButtons, titleOf } from '../maps/kinds.js';
import { shareMap } from '../maps/share.js';
import { editorUrl, roomInAddress } from '../net/addresses.js';
import { getJson } from '../net/api.js';
import { masthead } from '../ui/masthead.js';
import { logo, showPage } from '../ui/page.js';
import { button, linkButton } from '../ui/widgets.js';

/** @import { SavedMap } from '../net/maps.js' */
/** @import { LevelKind } from '../play/levels.js' */
/** @typedef {{ element: HTMLElement, render: () => string }} View `render` gives the page's title */

/** @type {(map: SavedMap, kind: LevelKind) => View} */
function mapView(map, kind) {
  const [title, tag, facts] = [el('h1'), el('span', { class: 'tag' }), el('span')];
  const element = el(
    'main',
    { class: 'shared-map card' },
    labelled(el('div', { class: 'picture', role: 'img' }, kind.picture(map.options)), 'map.picture'),
    el(
      'div',
      { class: 'about' },
      title,
      el('p', {}, tag, ' ', facts),
      el('div', { class: 'row ways' }, ...playButtons(map, kind.ways)),
      el(
        'div',
        { class: 'row' },
        linkButton('map.edit', editorUrl({ map: map.id }), { icon: 'pencil' }),
        button('invite.button', () => shareMap(map.id), { icon: 'share', look: 'round' }),
      ),
    ),
  );
  return {
    element,
    render() {
      title.replaceChildren(asTyped(titleOf(kind, map.options)));
      tag.textContent = t(`level.${kind.name}.name`);
      facts.textContent = kind.describe(map.options);
      return titleOf(kind, map.options);
    },
  };
}

/** @type {(key: string, way: HTMLElement) => View} */
const placard = (key, way) => ({
  element: el(
    'main',
    { class: 'placard card' },
    logo(72),
    el('h1', {}, text(`${key}.title`)),
    el('p', {}, text(`${key}.body`)),
    way,
  ),
  render: () => t(`${key}.title`),
});

async function viewOfAddress() {
  const map = await getJson(`maps/${encodeURIComponent(roomInAddress())}`);
  const kind = !map.code && kindOf(map);
  if (kind) return mapView(map, kind);
  return map.code && map.code !== 'not_found'
    ? placard(
        'map.failed',
        button('maps.retry', () => location.reload(), { look: 'primary' }),
      )
    : placard('map.gone', linkButton('map.make', editorUrl(), { look: 'primary' }));
}

const view = await viewOfAddress();
const render = () => (document.title = `${view.render()} · ${SITE_NAME}`);
showPage(masthead(el('p', { class: 'heading' }, text('map.heading'))), view.element);
onLanguageChange(render);
render();
