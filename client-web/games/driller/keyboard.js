// Which keys are Driller's, and which are left to the page.
import { keyName } from '../../lib/keys.js';

/** @import { Hands } from './hands.js' */
/** @import { Direction } from './model.js' */

/**
 * @typedef {object} KeyboardListener
 * @property {() => boolean} wantsKeys a spectator's are left to the page, as are all once the end has been seen
 * @property {() => void} pressed a direction was
 * @property {(mayResume: boolean) => void} toggled a key that pauses was pressed
 * @property {() => void} lostKeys the focus has gone where they steer no more
 */

/** @type {Record<string, Direction | undefined>} By place on the keyboard, whatever its layout. */
const DIRECTIONS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};
const CONFIRMING = ['Space', 'Enter', 'NumpadEnter'];

/** These keep every key, however they came by the focus. */
const TYPED_IN = 'dialog, dialog *, textarea, select, input:not([type=checkbox], [type=range])';
/** If the keyboard led there, a field keeps every key, and a button those that confirm. A click gives them none. */
const FIELDS = 'input';
const BUTTONS = 'a, summary, button';

/** @type {(target: EventTarget | null, selector: string) => boolean} */
const is = (target, selector) => target instanceof Element && target.matches(selector);

/** @type {(hands: Hands, listener: KeyboardListener) => void} */
export function listenToKeys(hands, listener) {
  /** @type {EventTarget | null} */
  let reachedByKeys = null;
  /** @type {Set<string>} The keys that are down for the game. They stay its own until they come up. */
  const taken = new Set();

  /** @param {EventTarget | null} target */
  const keepsAllKeys = (target) => is(target, TYPED_IN) || (target === reachedByKeys && is(target, FIELDS));

  addEventListener('pointerdown', () => (reachedByKeys = null));
  addEventListener('focusin', ({ target }) => {
    reachedByKeys = is(target, ':focus-visible') ? target : null;
    if (keepsAllKeys(target)) listener.lostKeys();
  });

  addEventListener('keydown', (event) => {
    const { code, target, repeat } = event;
    // On a Mac, keys that come up while Command is down are never reported.
    if (event.metaKey) hands.letGo();
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    if (keepsAllKeys(target) || document.querySelector('dialog[open]')) return;
    const dir = DIRECTIONS[code];
    const confirms = CONFIRMING.includes(code) && !(target === reachedByKeys && is(target, BUTTONS));
    const toggles = confirms || keyName(event) === 'p';
    const isWanted = listener.wantsKeys() && (dir || toggles || code === 'Escape');
    if (!isWanted && !(repeat && taken.has(code))) return void taken.delete(code);
    event.preventDefault();
    taken.add(code);
    // A key that repeats but is not known has been held since before the page had the focus.
    if (dir && !hands.holds(code)) hands.press(code, dir);
    if (repeat) return;
    if (dir) listener.pressed();
    else listener.toggled(toggles);
  });

  addEventListener('keyup', (event) => {
    // Space would press a button that has been given the focus meanwhile.
    if (taken.delete(event.code)) event.preventDefault();
    hands.release(event.code);
  });
}
