// The map in the making: its steps, the server's verdict on it, and which of the player's maps it is.
import { recall, remember } from '../lib/storage.js';
import { kindNamed, KINDS, WORKSHOP } from '../maps/kinds.js';
import { SOURCES } from '../maps/sources.js';
import { newSecret } from '../net/credentials.js';
import { Checker } from './checker.js';
import { DraftHistory } from './draft-history.js';
import { asTitle } from './title-box.js';

/** @import { Level } from '../maps/kinds.js' */
/** @import { Source } from '../maps/sources.js' */
/** @import { Draft, LevelKind } from '../play/levels.js' */

const STROKE_ENDS = ['pointerup', 'pointercancel', 'click', 'change'];

/** @param {Draft} draft */
export const kindOfDraft = (draft) => kindNamed(draft.kind) ?? KINDS[0];

/** @type {(draft: Draft) => Level} */
export function levelOf(draft) {
  const kind = kindOfDraft(draft);
  const title = draft.title.trim() || undefined;
  return { game: kind.game, options: { title, ...kind.optionsOf(draft) } };
}

/** @type {(kind: LevelKind, parts: object, title?: unknown) => Draft} */
export const newDraft = (kind, parts, title) =>
  kind.furnish({
    ...parts,
    kind: kind.name,
    title: asTitle(String(title ?? '')),
    work: newSecret(),
  });

/**
 * There is none if the level is of no kind that can be edited.
 * @param {Level} level
 */
export function draftOf({ game, options }) {
  for (const kind of KINDS) {
    const parts = kind.game === game && kind.read(options);
    if (parts) return newDraft(kind, parts, options.title);
  }
}

/** @param {Draft} draft */
export const levelText = (draft) => JSON.stringify(levelOf(draft));

/**
 * As another kind it is another map, and saving it does not replace the first.
 * @param {Draft} draft
 */
const keyOf = ({ work, kind }) => `${kind} ${work}`;

/** @param {unknown} stored */
function readStored(stored) {
  const draft = WORKSHOP.readStored(stored);
  const kind = draft && kindNamed(draft.kind);
  if (!draft || !kind) return;
  try {
    return kind.read(kind.optionsOf(draft)) && kind.furnish(draft);
  } catch {
    // It lacks a part.
  }
}

export class Desk {
  /** @type {Record<string, Source>} For a browser that refuses storage. */
  #unstored = {};
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.history = new DraftHistory(WORKSHOP.storedAs, readStored, changed);
    this.checker = new Checker(changed);
    for (const type of STROKE_ENDS) addEventListener(type, () => this.history.endStroke());
    // Typing is one step, and so is a drag with Shift and the arrow keys.
    addEventListener('keyup', ({ target, shiftKey }) => {
      if (!shiftKey && !(target instanceof HTMLInputElement)) this.history.endStroke();
    });
    addEventListener('storage', ({ key }) => key?.endsWith(SOURCES) && changed());
  }

  get draft() {
    return /** @type {Draft} */ (this.history.present);
  }

  get kind() {
    return kindOfDraft(this.draft);
  }

  get level() {
    return levelOf(this.draft);
  }

  get fault() {
    const { answer } = this.checker;
    return answer?.code === 'bad_options' ? answer : undefined;
  }

  get mapId() {
    return this.#sources[keyOf(this.draft)]?.id;
  }

  /** Whether there is work in it that is nowhere else. */
  get isChanged() {
    return Boolean(this.history.present) && this.#sources[keyOf(this.draft)]?.level !== levelText(this.draft);
  }

  get isSaved() {
    return Boolean(this.mapId) && !this.isChanged;
  }

  get #sources() {
    return recall(SOURCES, this.#unstored);
  }

  /** @param {Draft} next */
  change(next) {
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return false;
    this.history.change(next);
    this.#changed();
    return true;
  }

  /**
   * Goes on to another map, in a step of its own.
   * @type {(draft: Draft, id?: string) => void}
   */
  open(draft, id) {
    this.history.endStroke();
    this.history.change(draft);
    this.history.endStroke();
    this.noteSource(draft, id);
  }

  /** @type {(draft: Draft, id?: string) => void} */
  noteSource(draft, id) {
    const keys = new Set(this.history.all.map(keyOf));
    const kept = Object.entries(this.#sources).filter(([key]) => keys.has(key));
    this.#unstored = { ...Object.fromEntries(kept), [keyOf(draft)]: { id, level: levelText(draft) } };
    remember(SOURCES, this.#unstored);
    this.#changed();
  }

  /** @param {'undo' | 'redo'} way */
  step(way) {
    this.history[way]();
    this.#changed();
  }
}
