// The keyboard on a board: one stop for the Tab key, arrows between its controls, and their own keys.
import { isComposing, keyName } from '../lib/keys.js';

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** A step to the side counts this many times a step ahead. */
const SIDEWAYS = 3;

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(from: Element, others: HTMLElement[], way: [number, number]) => HTMLElement | undefined} */
function nearest(from, others, [right, down]) {
  const [fromX, fromY] = centreOf(from);
  const steps = others.flatMap((other) => {
    const [x, y] = centreOf(other);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return ahead > 1 ? [{ other, cost: ahead + SIDEWAYS * aside }] : [];
  });
  return steps.sort((a, b) => a.cost - b.cost)[0]?.other;
}

/**
 * Returns a function to call after each drawing, which puts the focus back where it was.
 * @param {HTMLElement} board
 */
export function boardKeys(board) {
  const controls = () => [...board.querySelectorAll('button')];
  let place = 0;
  /** @type {Element | null} */
  let focused = null;

  function settle() {
    const all = controls();
    const stop = all[Math.min(place, all.length - 1)];
    for (const control of all) control.tabIndex = control === stop ? 0 : -1;
    if (focused && !focused.isConnected && document.activeElement === document.body)
      stop?.focus({ preventScroll: true });
  }

  document.addEventListener('focusin', () => {
    const index = controls().findIndex((control) => control === document.activeElement);
    focused = index < 0 ? null : document.activeElement;
    if (index < 0) return;
    place = index;
    settle();
  });

  addEventListener('keydown', (event) => {
    const { target, ctrlKey, altKey, metaKey, repeat } = event;
    if (!(target instanceof Element) || target.closest('input, textarea, select, dialog')) return;
    if (ctrlKey || altKey || metaKey || isComposing(event)) return;
    const [key, all] = [keyName(event), controls()];
    const named = all.find((control) => control.getAttribute('aria-keyshortcuts') === key);
    const way = ARROWS[key];
    if (named) {
      named.focus({ preventScroll: true });
      if (!repeat) named.click();
    } else if (way && board.contains(target)) nearest(target, all, way)?.focus();
    else if (way?.[0] && target === document.body) all.find(({ tabIndex }) => !tabIndex)?.focus();
    else return;
    event.preventDefault();
  });

  return settle;
}
