// The clock that the pictures run on: the page's own, unless a replay makes it go faster or slower.

export let tempo = 1;
let lastChange = { pageTime: 0, pictureTime: 0 };

/** In milliseconds, like `performance.now()`. */
export const pictureTime = () => lastChange.pictureTime + (performance.now() - lastChange.pageTime) * tempo;

/** @param {number} factor 1 is the pace of live play */
export function setTempo(factor) {
  lastChange = { pictureTime: pictureTime(), pageTime: performance.now() };
  tempo = factor;
}
