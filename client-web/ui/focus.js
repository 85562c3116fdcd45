// Keeps the keyboard's place on a page whose controls come and go.

/**
 * The page scrolls only for someone who is using the keyboard.
 * @param {HTMLElement} element
 */
export function moveFocus(element) {
  element.focus({ preventScroll: true });
  if (element.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest' });
}

/**
 * Whenever the focused control is removed or hidden, the focus goes to `home` instead of nowhere.
 * @param {() => HTMLElement} home
 */
export function catchLostFocus(home) {
  /** @type {Element | null} */
  let last = null;
  document.addEventListener('focusin', () => (last = document.activeElement));
  new MutationObserver(() => {
    if (!last || (last.isConnected && !last.closest('[hidden], [inert]'))) return;
    if (document.activeElement === last || document.activeElement === document.body) moveFocus(home());
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden', 'inert'] });
}

/**
 * The cell after `here` among those that a key goes through, round and round.
 * @template {number[]} Cell
 * @param {Cell[]} stops
 * @param {number[]} here
 * @param {boolean} backwards
 * @returns {Cell | undefined}
 */
export function nextStop(stops, here, backwards) {
  const round = backwards ? [...stops].reverse() : stops;
  return round[(round.findIndex((stop) => stop.join() === here.join()) + 1) % round.length];
}
