// Saves the draft as a file, and opens one that is chosen or dropped. A file that cannot be read changes nothing.
import { el } from '../lib/dom.js';
import { hasText, t } from '../lib/i18n.js';
import { KINDS, titleOf, WORKSHOP } from '../maps/kinds.js';
import { readOptions } from '../net/api.js';
import { openDialog, toast } from '../ui/widgets.js';
import { draftOf } from './desk.js';
import { readLevel, writeLevel } from './level-text.js';

/** @import { Level } from '../maps/kinds.js' */
/** @import { Draft } from '../play/levels.js' */
/** @import { Desk } from './desk.js' */

const LARGEST_FILE_KB = 256;

/** @param {Desk} desk */
export function saveFile({ kind, level }) {
  const href = URL.createObjectURL(new Blob([writeLevel(level)], { type: 'application/json' }));
  el('a', { href, download: `${titleOf(kind, level.options)}.json` }).click();
}

/**
 * Unlike `file.text()`, this goes by a byte-order mark, and so reads UTF-16 too.
 * @type {(file: File) => Promise<string | undefined>}
 */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () => resolve(reader.error ? undefined : String(reader.result)));
    reader.readAsText(file);
  });

/**
 * A level that cannot be played yet opens too, if it can be drawn.
 * @type {(level: Level) => Promise<Draft | string>} the text says why not
 */
async function draftFrom({ game, options }) {
  const ofGame = KINDS.filter((each) => each.game === game);
  // The kind that it would be of, if its parts were sound.
  const kind = ofGame.find((each) => each.read({ ...options, ...each.furnish(each.example()) })) ?? ofGame[0];
  if (!kind || !options.map) return t('editor.file.no_level');
  const answer = await readOptions(game, options);
  const isMisspelt = answer.reason === 'unknown_option' || answer.reason === 'wrong_mode';
  const draft = !isMisspelt && draftOf({ game, options: answer.options ?? options });
  if (draft) return draft;
  if (answer.code === 'bad_options') return kind.explain(answer);
  return t(hasText(`error.${answer.code}`) ? `error.${answer.code}` : 'editor.file.no_level');
}

/** @type {(desk: Desk, file: File) => Promise<string | undefined>} resolves to why it could not */
async function take(desk, file) {
  if (file.size > LARGEST_FILE_KB * 1000) return t('editor.file.too_large', { most: LARGEST_FILE_KB });
  const text = await textOf(file);
  if (text === undefined) return t('editor.file.unreadable');
  if (text.includes('\0')) return t('editor.file.no_text');
  const found = readLevel(text);
  if ('fault' in found) return t(`editor.file.${found.fault}`);
  if ('grid' in found) {
    const { map, ...refusal } = await WORKSHOP.readGrid(found.grid);
    if (!map) return WORKSHOP.explainGrid(refusal);
    desk.change(WORKSHOP.withMap(desk, map));
    return void desk.history.endStroke();
  }
  // The letters of a title that is in another encoding would be lost.
  if (text.includes('\ufffd')) return t('editor.file.no_text');
  const draft = await draftFrom(found.level);
  return typeof draft === 'string' ? draft : void desk.open(draft);
}

/** @type {(desk: Desk, file: File) => Promise<void>} */
async function openFile(desk, file) {
  const cause = await take(desk, file);
  if (!cause) return void toast(t('editor.file.opened'));
  openDialog(
    'editor.file.failed',
    el('p', {}, el('strong', {}, el('bdi', {}, file.name))),
    el('p', { role: 'alert' }, cause),
    el('p', {}, t('editor.file.nothing_lost')),
  );
}

/** @param {Desk} desk */
export function chooseFile(desk) {
  const input = el('input', { type: 'file', accept: '.json,.txt,.csv,.tsv,text/*,application/json' });
  input.addEventListener('change', () => input.files?.[0] && openFile(desk, input.files[0]));
  input.click();
}

/** @param {Desk} desk */
export function takeDroppedFiles(desk) {
  /** @param {boolean} isOver */
  const invite = (isOver) => document.body.classList.toggle('dropping', isOver);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    invite(true);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || invite(false));
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    invite(false);
    if (!file) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    openFile(desk, file);
  });
}
