// The ranges of each game's options, which the server writes into the page.

/**
 * @param {string} game
 * @returns {any}
 */
export const choicesOf = (game) =>
  JSON.parse(document.querySelector('meta[name=choices]')?.getAttribute('content') ?? '{}')[game];
