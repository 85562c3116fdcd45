// My maps: the levels that the server keeps for this player.
import { asTyped, el, setContent } from '../lib/dom.js';
import { onLanguageChange, phrase, t, text } from '../lib/i18n.js';
import { SITE_NAME } from '../lib/site.js';
import { editorUrl } from '../net/addresses.js';
import { deleteMap, listMaps, saveMap } from '../net/maps.js';
import { catchLostFocus } from '../ui/focus.js';
import { masthead } from '../ui/masthead.js';
import { showPage } from '../ui/page.js';
import { button, confirmFirst, linkButton, toast, toastRefusal } from '../ui/widgets.js';
import { kindOf, KINDS, titleOf, WORKSHOP } from './kinds.js';
import { mapCard } from './map-card.js';
import { forgetSaved } from './sources.js';

/** @import { SavedMap } from '../net/maps.js' */

/** @type {{ maps: SavedMap[], most: number } | 'loading' | 'failed'} */
let mine = 'loading';
/** @type {Map<string, ReturnType<typeof mapCard>>} By the map as text. A card that stays keeps its picture and the focus. */
let cards = new Map();
let fetches = 0;
let isCopying = false;

const count = el('p', { class: 'count', role: 'status', tabindex: '-1' });
const list = el('ul', { class: 'map-cards' });
const retry = button('maps.retry', refresh);
const invitation = el('div', { class: 'invitation card' }, el('p', {}, text('maps.empty')));

/**
 * A title that no other map has, since the server keeps the same map only once.
 * @param {string} title
 */
function titleOfCopy(title) {
  const taken = new Set(typeof mine === 'string' ? [] : mine.maps.map(({ options }) => options.title));
  const stem = [...title.replace(/ \(\d+\)$/, '')];
  for (let number = 2; ; number++) {
    const ending = ` (${number})`;
    const next = stem.slice(0, WORKSHOP.longestTitle() - ending.length).join('') + ending;
    if (!taken.has(next)) return next;
  }
}

/** @type {(map: SavedMap, title: string) => Promise<void>} */
async function copy({ game, options }, title) {
  if (isCopying) return;
  isCopying = true;
  const next = titleOfCopy(title);
  const { code, reason } = await saveMap({ game, options: { ...options, title: next } });
  if (reason === 'too_many_maps') toast(t('maps.full'));
  else if (code) toastRefusal(code);
  else toast(...phrase('maps.copied', { title: asTyped(next) }));
  await refresh();
  isCopying = false;
}

/** @param {SavedMap} map */
async function remove({ id }) {
  const { code } = await deleteMap(id);
  if (code && code !== 'not_found') toastRefusal(code);
  else forgetSaved(id);
  refresh();
}

/** @param {SavedMap} map */
function cardOf(map) {
  const kind = kindOf(map);
  if (!kind) return;
  return mapCard(map, kind, {
    copy: () => copy(map, titleOf(kind, map.options)),
    remove: () =>
      confirmFirst('maps.delete', () => remove(map), { title: asTyped(titleOf(kind, map.options)) }),
  });
}

async function refresh() {
  const fetch = ++fetches;
  const { maps, most } = await listMaps();
  if (fetch !== fetches) return;
  if (maps && most) mine = { maps, most };
  else if (typeof mine === 'string') mine = 'failed';
  const before = cards;
  cards = new Map();
  for (const map of typeof mine === 'string' ? [] : mine.maps) {
    const card = before.get(JSON.stringify(map)) ?? cardOf(map);
    if (card) cards.set(JSON.stringify(map), card);
  }
  for (const [key, { element }] of before) if (!cards.has(key)) element.remove();
  [...cards.values()].forEach(({ element }, i) => {
    if (list.children[i] !== element) list.insertBefore(element, list.children[i] ?? null);
  });
  render();
}

function render() {
  document.title = `${t('maps.title')} · ${SITE_NAME}`;
  for (const card of cards.values()) card.render();
  retry.hidden = mine !== 'failed';
  invitation.hidden = typeof mine === 'string' || mine.maps.length > 0;
  if (typeof mine === 'string') return setContent(count, t(`maps.${mine}`));
  const figures = el('strong', {}, t('maps.count', { count: mine.maps.length, most: mine.most }));
  setContent(count, figures, mine.maps.length >= mine.most ? ` ${t('maps.full')}` : '');
}

const starts = KINDS.slice(0, 2).map((kind) => {
  const link = linkButton(`level.${kind.name}.new`, editorUrl({ new: kind.name }), { look: 'primary' });
  invitation.append(kind.picture(kind.optionsOf(kind.furnish(kind.example()))));
  return link;
});
const ways = el(
  'div',
  { class: 'row' },
  ...starts,
  linkButton('maps.to_editor', editorUrl(), { icon: 'pencil' }),
);
showPage(
  masthead(el('h1', { class: 'heading' }, text('maps.title'))),
  el('main', { class: 'maps' }, el('header', {}, ways, count, retry), invitation, list),
);
catchLostFocus(() => count);
onLanguageChange(render);
// Back may bring this page back as it was left, and another tab may have saved a map.
addEventListener('pageshow', ({ persisted }) => persisted && refresh());
document.addEventListener('visibilitychange', () => document.hidden || refresh());
render();
refresh();
