// A box for a level's title.
import { el } from '../lib/dom.js';
import { WORKSHOP } from '../maps/kinds.js';

export const titleBox = () =>
  el('input', { type: 'text', dir: 'auto', autocomplete: 'off', maxlength: String(WORKSHOP.longestTitle()) });

/**
 * A title that is pasted, or in a file, may bring a tab along, which the server would refuse.
 * @param {string} typed
 */
export const asTitle = (typed) => typed.replace(/\p{Cc}/gu, ' ');
