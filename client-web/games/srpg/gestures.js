// Tells taps, drags, pinches and the wheel apart, for a mouse, a pen and fingers alike.
import { between, distance } from '../../art/motion.js';
import { preventFlings } from '../../lib/dom.js';

/** @import { Point } from '../../art/motion.js' */

/**
 * Points are in CSS pixels from the element's corner.
 * @typedef {object} GestureListener
 * @property {(at: Point | undefined) => void} hover
 * @property {(at: Point, byTouch: boolean) => void} tap
 * @property {() => void} back the right button was clicked
 * @property {(from: Point, to: Point, zoom: number) => void} drag
 * @property {(from: Point, to: Point) => boolean} stroke returns false to let one pointer drag the map
 * @property {() => void} [release] a pointer has been lifted, or lost
 */

/** A press that strays less than this many pixels is a tap. */
const TAP_SLOP = 9;

/** @type {(element: HTMLElement, listener: GestureListener) => void} */
export function watchGestures(element, listener) {
  /** @type {Map<number, Point>} Where each pressed pointer was last dealt with. */
  const pressed = new Map();
  /** @type {'tap' | 'drag' | 'pinch'} */
  let gesture = 'tap';

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  element.addEventListener('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    gesture = pressed.size > 1 ? 'pinch' : 'tap';
  });

  element.addEventListener('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) return listener.hover(to);
    if (gesture === 'tap' && distance(from, to) < TAP_SLOP) return;
    if (gesture === 'tap') gesture = 'drag';
    pressed.set(event.pointerId, to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const zoom = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      listener.drag(between(from, other, 0.5), between(to, other, 0.5), zoom);
    } else if (gesture === 'pinch' || event.buttons !== 1 || !listener.stroke(from, to)) {
      listener.drag(from, to, 1);
    }
  });

  element.addEventListener('pointerup', (event) => {
    if (!pressed.delete(event.pointerId) || gesture !== 'tap') return;
    if (event.button === 0) listener.tap(pointOf(event), event.pointerType === 'touch');
    if (event.button === 2) listener.back();
  });
  element.addEventListener('lostpointercapture', () => listener.release?.());
  element.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  element.addEventListener(
    'pointerleave',
    (event) => event.pointerType === 'touch' || listener.hover(undefined),
  );
  preventFlings(element);
  element.addEventListener('contextmenu', (event) => event.preventDefault());

  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small turns of the wheel with Control held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    listener.drag(pointOf(event), pointOf(event), Math.exp(-pixels / 500));
  };
  element.addEventListener('wheel', onWheel, { passive: false });
}
