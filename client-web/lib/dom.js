// Building the page. Strings only ever become text nodes.

/** @typedef {Node | string} Content */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Content} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Somebody's own words. The stylesheet keeps their spaces, and right-to-left text cannot reach out of them.
 * @param {string} words
 */
export const asTyped = (words) => el('bdi', {}, words);

/** @type {WeakMap<Element, string>} */
const signatures = new WeakMap();

/**
 * Refills `parent` only if it would look different. Needless refills would drop the focus, swallow
 * clicks and make screen readers repeat themselves.
 * @type {(parent: Element, ...children: Content[]) => void}
 */
export function setContent(parent, ...children) {
  const signature = children
    .map((child) => (child instanceof Element ? new XMLSerializer().serializeToString(child) : String(child)))
    .join('\n');
  if (signatures.get(parent) === signature) return;
  signatures.set(parent, signature);
  parent.replaceChildren(...children);
}

/**
 * Despite `touch-action`, Chrome takes a quick drag for a fling, and drops the next tap as the one that stops it.
 * @type {(area: HTMLElement, dragged?: string) => void} `dragged` is a selector
 */
export function preventFlings(area, dragged = '*') {
  /** @param {Event} event */
  const prevent = (event) =>
    event.target instanceof Element && event.target.matches(dragged) && event.preventDefault();
  area.addEventListener('touchmove', prevent, { passive: false });
}
