// A control that appears under a finger ignores that finger, on every page and with no work for a game.
//
// After each change to the page, its controls are compared with those before. One that is new to its place is
// held for a moment if a finger has just been there, or if it came unasked where something else stood. A
// control is known by its label. Two attributes refine that:
//
//   data-subject   on a box: what its controls are about, as when "Agree" answers one request or another
//   data-meaning   on a control: stands for its label, as when Play and Pause are one switch
import { forget, recall, remember } from '../lib/storage.js';

/**
 * @typedef {{ meaning: string, box: DOMRect }} Standing
 * @typedef {{ x: number, y: number, isStray: boolean, control?: Element, echo?: Animation }} Press it has no `echo` while it is down
 * @typedef {{ target: Element, meaning: string, isStray: boolean, echo?: Animation }} Stroke likewise, of a key
 */

/** Longer than a double tap, and shorter than it takes to read a button and reach for it. */
const MOMENT_MS = 500;
/** How far a second tap lands from the first. */
const SLOP_PX = 16;
const CONTROLS = 'button, a[href], label, summary';
/** They are aimed at too, but a press on one is the game's own affair. */
const BOARDS = '[tabindex="0"]';
/** In place of a pointer's id. */
const EARLIER_PAGE = -2;
const PRESSING_KEYS = ['Enter', ' '];

/** @type {Map<Element, Standing>} */
let standing = new Map();
let surveyedAt = 0;
/** @type {(Standing & { echo: Animation })[]} What has just left its place. */
let departed = [];
/** @type {Map<Element, Animation>} */
const heldFromFingers = new Map();
/** @type {{ control: Element, hold: Animation } | undefined} */
let heldFromKeys;
/** @type {Map<number, Press>} By pointer. */
const presses = new Map();
/** @type {Press | undefined} */
let lastReleased;
/** @type {Stroke | undefined} */
let stroke;
/** @type {Animation | undefined} What changes meanwhile is taken for the answer to the player's own choice. */
let choosing;

/** Moments are timed as animations, like the holds, so that both end together. */
const moment = () => document.documentElement.animate(null, MOMENT_MS);

/** @param {Animation | undefined} animation */
const lasts = (animation) => animation?.playState === 'running';

/** @param {Press | Stroke} press */
const isRecent = ({ echo }) => !echo || lasts(echo);

/** @type {(box: DOMRect, point: { x: number, y: number }, slop?: number) => boolean} */
const covers = ({ left, right, top, bottom }, { x, y }, slop = 0) =>
  x >= left - slop && x <= right + slop && y >= top - slop && y <= bottom + slop;

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(a: Standing, b: Standing) => boolean} */
const isSame = (a, { meaning, box }) =>
  a.meaning === meaning && covers(a.box, { x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @param {Element} control */
const subjectOf = (control) => control.closest('[data-subject]')?.getAttribute('data-subject') ?? '';

/** @param {Element} control */
function meaningOf(control) {
  const label =
    control.getAttribute('data-meaning') ??
    control.getAttribute('data-label') ??
    control.querySelector('[data-text]')?.getAttribute('data-text') ??
    (control.matches(CONTROLS) ? control.textContent : 'board');
  return `${subjectOf(control)}/${label}`;
}

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;

function survey() {
  surveyedAt = scrollY;
  const reach = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  /** @type {Map<Element, Standing>} */
  const found = new Map();
  for (const control of reach.querySelectorAll(`${CONTROLS}, ${BOARDS}`)) {
    const box = control.getBoundingClientRect();
    if (!box.width || box.bottom < 0 || box.top > innerHeight || control.closest('[inert]')) continue;
    if (getComputedStyle(control).visibility === 'visible')
      found.set(control, { meaning: meaningOf(control), box });
  }
  return found;
}

/**
 * A held control does not even look pressed.
 * @param {Element} control
 */
function holdFromFingers(control) {
  heldFromFingers.set(control, control.animate({ pointerEvents: ['none', 'none'] }, MOMENT_MS));
}

/** @type {(some: Map<Element, Standing>, others: Map<Element, Standing>) => [Element, Standing][]} */
const missingFrom = (some, others) =>
  [...some].filter(([control, one]) => {
    const itself = others.get(control);
    return !(itself && isSame(itself, one)) && ![...others.values()].some((other) => isSame(other, one));
  });

/**
 * A control that is built anew, just as it was, is still held.
 * @param {Map<Element, Standing>} before
 */
function carryHoldsOver(before) {
  for (const [control, hold] of [...heldFromFingers]) {
    if (lasts(hold) && control.isConnected) continue;
    heldFromFingers.delete(control);
    const old = lasts(hold) && before.get(control);
    const [heir] = (old && [...standing].find(([, one]) => isSame(old, one))) || [];
    if (!heir) continue;
    holdFromFingers(heir);
    if (heldFromKeys?.control === control) heldFromKeys.control = heir;
  }
}

function compare() {
  // The page may have been scrolled to the focus, and not have said so yet.
  if (scrollY !== surveyedAt) choosing = moment();
  const before = standing;
  standing = survey();
  const gone = missingFrom(before, standing);
  const echo = gone.length ? moment() : undefined;
  departed = departed.filter((one) => lasts(one.echo));
  if (echo) departed.push(...gone.map(([, one]) => ({ ...one, echo })));
  carryHoldsOver(before);
  for (const [pointer, press] of presses) if (!isRecent(press)) presses.delete(pointer);

  const focused = controlAt(document.activeElement);
  const isHammered = stroke && isRecent(stroke) && stroke.meaning !== meaningOf(focused);
  if (isHammered && focused.matches(CONTROLS) && gone.some(([control]) => control === stroke?.target))
    heldFromKeys = { control: focused, hold: moment() };

  for (const [control, { meaning, box }] of missingFrom(standing, before)) {
    if (!control.matches(CONTROLS)) continue;
    const fingers = [...presses.values()].filter((press) => covers(box, press, SLOP_PX));
    for (const press of fingers) press.isStray ||= !press.echo && covers(box, press);
    const isUnasked = !lasts(choosing) || subjectOf(control) !== '';
    const usurps =
      isUnasked &&
      [...before.values(), ...departed].some((old) => old.meaning !== meaning && overlap(old.box, box));
    if (fingers.length || usurps) holdFromFingers(control);
    // To a key, a control that has only moved is the same.
    const isNew = ![...before.values()].some((old) => old.meaning === meaning);
    if (control === focused && isNew && (isHammered || usurps)) heldFromKeys = { control, hold: moment() };
  }
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The control that a press at this spot has just done away with, such as a dialog's button over a board.
 * @param {{ x: number, y: number }} at
 */
const spentAt = ({ x, y }) =>
  [...presses.values()].find(
    (press) =>
      press.control?.isConnected === false &&
      isRecent(press) &&
      Math.hypot(press.x - x, press.y - y) <= SLOP_PX,
  )?.control;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const at = { x: event.clientX, y: event.clientY };
  const [held] =
    [...heldFromFingers].find(
      ([control, hold]) =>
        lasts(hold) && standing.has(control) && covers(control.getBoundingClientRect(), at),
    ) ?? [];
  const target = controlAt(event.target);
  const control = target.matches(CONTROLS) ? target : undefined;
  const isStray = Boolean(held ?? (!control && spentAt(at)));
  presses.set(event.pointerId, { ...at, control, isStray });
  stroke = heldFromKeys = undefined;
  if (isStray) swallow(event);
  // A run of taps is one gesture. But a board's places and a direction pad are made for such runs.
  if (held && !held.matches('[tabindex]')) holdFromFingers(held);
}

/** @param {PointerEvent} event */
function onPointerUp({ pointerId, clientX: x, clientY: y }) {
  lastReleased = presses.get(pointerId);
  if (!lastReleased) return;
  Object.assign(lastReleased, { x, y, echo: moment() });
  if (!lastReleased.isStray) choosing = lastReleased.echo;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key, a screen reader and a script click with no count.
  if (event.detail && lastReleased?.isStray && isRecent(lastReleased)) swallow(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key === 'Escape') choosing = moment();
  if (!PRESSING_KEYS.includes(event.key)) {
    if (event.key === 'Tab') heldFromKeys = undefined;
    stroke = undefined;
    return;
  }
  const target = controlAt(event.target);
  const meaning = meaningOf(target);
  const isHeld = heldFromKeys?.control === target && lasts(heldFromKeys.hold);
  if (isHeld) heldFromKeys = { control: target, hold: moment() };
  if (event.repeat && stroke) stroke.isStray ||= isHeld || stroke.meaning !== meaning;
  else stroke = { target, meaning, isStray: isHeld };
  if (stroke.isStray) swallow(event);
  else choosing = moment();
}

/**
 * Space presses a button as it comes up.
 * @param {KeyboardEvent} event
 */
function onKeyUp(event) {
  if (!stroke || !PRESSING_KEYS.includes(event.key)) return;
  stroke.echo = moment();
  if (stroke.isStray || stroke.meaning !== meaningOf(controlAt(event.target))) event.preventDefault();
}

/** The second half of a double tap may land on the next page. */
function carryPressAcrossPages() {
  const { x, y, at } = recall('press', { x: 0, y: 0, at: 0 });
  forget('press');
  if (Math.abs(Date.now() - at) < MOMENT_MS)
    presses.set(EARLIER_PAGE, { x, y, isStray: false, echo: moment() });
  addEventListener('pagehide', () => {
    if (lasts(lastReleased?.echo))
      remember('press', { x: lastReleased?.x, y: lastReleased?.y, at: Date.now() });
  });
}

export function ignoreStrayPresses() {
  carryPressAcrossPages();
  const first = { capture: true };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('pointerup', onPointerUp, first);
  addEventListener('pointercancel', ({ pointerId }) => presses.delete(pointerId), first);
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKeyDown, first);
  addEventListener('keyup', onKeyUp, first);
  // Text may also come without a key, pasted or dictated, and the Enter after it is meant.
  addEventListener('input', () => (heldFromKeys = undefined), first);
  // What the player moves, or sees gliding into place, is no surprise.
  for (const change of ['scroll', 'resize', 'animationend'])
    addEventListener(change, () => (standing = survey()), first);
  // After the other observers, which may move the focus.
  new MutationObserver(() => queueMicrotask(compare)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'inert', 'open', 'class', 'data-label', 'data-subject'],
  });
}
