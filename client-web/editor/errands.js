// What the server does with the draft: plays it, keeps it among the player's maps, and gives it a link.
import { CHIME, play } from '../lib/audio.js';
import { el } from '../lib/dom.js';
import { t, text } from '../lib/i18n.js';
import { playLevel } from '../maps/kinds.js';
import { shareMap } from '../maps/share.js';
import { myMapsUrl } from '../net/addresses.js';
import { saveMap } from '../net/maps.js';
import { button, field, linkButton, openDialog, toast, toastRefusal } from '../ui/widgets.js';
import { levelOf } from './desk.js';
import { saveFile } from './files.js';
import { asTitle, titleBox } from './title-box.js';

/** @import { Level } from '../maps/kinds.js' */
/** @import { Refusal } from '../net/api.js' */
/** @import { Bench, Way } from '../play/levels.js' */
/** @import { Desk } from './desk.js' */

/**
 * Resolves to whether it has a title by then.
 * @type {(desk: Desk) => Promise<boolean>}
 */
const askForTitle = (desk) =>
  new Promise((resolve) => {
    const box = titleBox();
    box.value = t(`level.${desk.kind.name}.untitled`);
    box.required = true;
    const done = el('button', { class: 'button primary' }, text('name.save'));
    const form = el('form', { class: 'row' }, field('editor.title', box), done);
    const dialog = openDialog('editor.name_it', form);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      desk.change({
        ...desk.draft,
        title: asTitle(box.value).trim() || t(`level.${desk.kind.name}.untitled`),
      });
      dialog.close();
    });
    dialog.addEventListener('close', () => resolve(Boolean(desk.level.options.title)));
    box.select();
  });

/** @param {Desk} desk */
function explainFullList(desk) {
  const dialog = openDialog(
    'editor.full.title',
    el('p', {}, text('editor.full.body')),
    el(
      'div',
      { class: 'row' },
      linkButton('maps.title', myMapsUrl(), { look: 'primary' }),
      button('editor.file.save', () => saveFile(desk)),
    ),
  );
  addEventListener('pagehide', () => dialog.close(), { once: true });
}

/** @type {(desk: Desk, bench: Bench) => { play: (way: Way) => void, save: () => void, share: () => void }} */
export function errands(desk, bench) {
  let isSaving = false;

  /**
   * Returns whether the level is known to have a fault.
   * @param {string} key of the text that says what that stands in the way of
   */
  function pointsToFault(key) {
    const fault = desk.checker.isFresh && desk.fault;
    if (!fault) return false;
    toast(t(key, { fault: desk.kind.explain(fault, desk.draft) }));
    if (fault.at) bench.show(fault.at);
    return true;
  }

  /** @type {(level: Level, refusal: Refusal, key: string) => void} */
  function refused(level, refusal, key) {
    if (refusal.code !== 'bad_options') return toastRefusal(refusal.code);
    desk.checker.hear(level, refusal);
    pointsToFault(key);
  }

  async function store() {
    const { draft, mapId } = desk;
    const level = levelOf(draft);
    let answer = await saveMap({ id: mapId, ...level });
    // It has been deleted since.
    if (mapId && answer.code === 'not_found') answer = await saveMap(level);
    if (answer.id) desk.noteSource(draft, answer.id);
    else if (answer.reason === 'too_many_maps') explainFullList(desk);
    else refused(level, answer, 'editor.cannot.save');
    return answer.id;
  }

  /** Resolves to the map's id, if it was saved. */
  async function saved() {
    if (isSaving || pointsToFault('editor.cannot.save')) return;
    isSaving = true;
    const id = desk.level.options.title || (await askForTitle(desk)) ? await store() : undefined;
    isSaving = false;
    return id;
  }

  return {
    async play(way) {
      if (pointsToFault('editor.cannot.play')) return;
      const { level } = desk;
      const refusal = await playLevel(level, way, history.state?.room);
      if (refusal) refused(level, refusal, 'editor.cannot.play');
    },
    async save() {
      if (!(await saved())) return;
      play(CHIME);
      toast(t('editor.saved.note'));
    },
    async share() {
      const id = await saved();
      if (id) shareMap(id);
    },
  };
}
