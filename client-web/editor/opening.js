// Opens what the address asks for. It is then taken out of the address, so that Back and a reload find the draft.
import { el } from '../lib/dom.js';
import { t, text } from '../lib/i18n.js';
import { kindNamed, KINDS, titleOf } from '../maps/kinds.js';
import { editorUrl } from '../net/addresses.js';
import { getJson, readRoom } from '../net/api.js';
import { fetchMap } from '../net/maps.js';
import { button, openDialog, toast, toastRefusal } from '../ui/widgets.js';
import { draftOf, kindOfDraft, levelOf, levelText, newDraft } from './desk.js';

/** @import { Draft, LevelKind } from '../play/levels.js' */
/** @import { Desk } from './desk.js' */
/** @typedef {{ draft?: Draft, id?: string, note?: string, code?: string }} Wish `note` is the key of a text */

/** @param {LevelKind} kind */
export const exampleOf = (kind) => newDraft(kind, kind.example());

/** @type {(id: string) => Promise<Wish>} */
async function savedMap(id) {
  const { game, options, own, code, id: plainId } = await fetchMap(id);
  if (!game) return code === 'not_found' ? { note: 'editor.open.no_map' } : { code };
  return { draft: draftOf({ game, options }), ...(own ? { id: plainId } : { note: 'editor.open.copy' }) };
}

/** @type {(room: string) => Promise<Wish>} */
async function roomsLevel(room) {
  const { game, state, options, code } = await readRoom(room);
  if (!game) return code === 'no_such_room' ? { note: 'missing.title' } : { code };
  if (options) return { draft: draftOf({ game, options }) };
  // One of the game's own levels, which only its states show.
  const kind = KINDS.find((each) => each.game === game && each.read(each.optionsAt(state)));
  if (!kind) return { note: 'editor.open.no_level' };
  const page = kind.isUsedUp
    ? await getJson(`rooms/${encodeURIComponent(room)}/frames`)
    : { frames: [{ state }] };
  return page.code ? page : { draft: draftOf({ game, options: kind.optionsAt(page.frames[0].state) }) };
}

/** @type {(query: URLSearchParams) => Promise<Wish> | Wish} */
function wishOf(query) {
  const [map, room] = [query.get('map'), query.get('room')];
  if (map) return savedMap(map);
  if (room) return roomsLevel(room);
  const kind = kindNamed(query.get('new'));
  return kind ? { draft: exampleOf(kind) } : {};
}

/** @type {(desk: Desk, other: Draft, open: () => void) => void} */
function askWhich(desk, other, open) {
  /** @type {(key: string, draft: Draft, choose?: () => void) => HTMLElement} */
  function choice(key, draft, choose) {
    const [kind, { options }] = [kindOfDraft(draft), levelOf(draft)];
    const control = button(key, () => {
      dialog.close();
      choose?.();
    });
    control.prepend(kind.picture(options));
    control.append(el('small', {}, el('bdi', {}, titleOf(kind, options))));
    return control;
  }
  const dialog = openDialog(
    'editor.which.title',
    el('p', {}, text('editor.which.body')),
    el(
      'div',
      { class: 'row picture-choices' },
      choice('editor.which.keep', desk.draft),
      choice('editor.which.open', other, open),
    ),
  );
}

/**
 * Leaves the desk with a draft, whatever comes of it.
 * @param {Desk} desk
 */
export async function openAddress(desk) {
  const query = new URLSearchParams(location.search);
  const { draft, id, note, code } = await wishOf(query);
  // With no answer, a reload tries again.
  if (code) toastRefusal(code);
  else history.replaceState({ room: query.get('room') ?? history.state?.room }, '', editorUrl());

  const { present } = desk.history;
  function open() {
    if (draft) desk.open(draft, id);
    if (note) toast(t(note));
  }
  if (!draft || !present) open();
  else if (levelText(draft) === levelText(present) && (!id || id === desk.mapId)) return;
  else if (desk.isChanged) askWhich(desk, draft, open);
  else open();
  if (!desk.history.present) desk.open(exampleOf(KINDS[0]));
}
