// Keys as a player means them, on any keyboard.

/** Safari says that the composition is over on the very key that ends it, and gives that this code. */
const COMPOSING_CODE = 229;

/**
 * Whether the key belongs to an input method, as for Japanese, and so not to the page.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === COMPOSING_CODE;

/**
 * The key's name in lower case. Where a layout has no Latin letters, it is what a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (letter && /^[^ -~]$/u.test(key) ? letter : key).toLowerCase();
}

/**
 * Enter and Escape that end a composition do no more than that: no form is sent, no dialog closes, and no
 * listener hears of them. The input method has had the key by then, so this takes nothing from it.
 */
export function shieldCompositions() {
  /** @param {KeyboardEvent} event */
  function shield(event) {
    if (!isComposing(event) || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('keydown', shield, { capture: true });
}
