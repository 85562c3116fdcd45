// A level as the text of a file: the body of POST /api/rooms, with a line for each row and for each unit.

/** @typedef {import('../maps/kinds.js').Level} Level */

/** @param {unknown} value */
const inOneLine = (value) =>
  JSON.stringify(value, null, 1).replace(/(,)?\n */g, (_, comma) => (comma ? ', ' : ''));

/** @type {(value: any, indent: string) => string} */
function laidOut(value, indent) {
  const inner = `${indent}  `;
  if (typeof value !== 'object' || !Object.keys(value).length || typeof value[0] === 'number')
    return inOneLine(value);
  if (Array.isArray(value))
    return `[\n${value.map((item) => inner + inOneLine(item)).join(',\n')}\n${indent}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const lines = fields.map(([name, field]) => `${inner}${JSON.stringify(name)}: ${laidOut(field, inner)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** @param {Level} level */
export const writeLevel = (level) => `${laidOut(level, '')}\n`;

/**
 * All the words of a level are in lower case, but for its title and its map.
 * @type {(value: any, name?: string) => any}
 */
function inLowerCase(value, name) {
  if (name === 'title' || name === 'map') return value;
  if (typeof value === 'string') return value.trim().toLowerCase();
  if (Array.isArray(value)) return value.map((item) => inLowerCase(item));
  if (!value || typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]);
  return Object.fromEntries(fields.map(([key, field]) => [key, inLowerCase(field, String(key))]));
}

/**
 * Any text that does not look like a level is taken for a bare grid.
 * @type {(text: string) => { level: Level } | { grid: string } | { fault: 'empty' | 'broken' | 'no_game' }}
 */
export function readLevel(text) {
  if (!text.trim()) return { fault: 'empty' };
  if (!/\b(game|options|units|zones|flags)["'”]?\s*:/i.test(text)) return { grid: text };
  try {
    const { game, options } = inLowerCase(JSON.parse(text.trim()));
    const isLevel = typeof game === 'string' && options && typeof options === 'object';
    return isLevel ? { level: { game, options } } : { fault: 'no_game' };
  } catch {
    return { fault: 'broken' };
  }
}
