// What holds for the client's source as a whole: its texts, and who may know whom.
import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { test } from 'node:test';
import { parse } from 'acorn';
import { clientFiles, clientSource } from './support/client-files.mjs';

const MODULES = clientFiles('.js');
const GAMES = MODULES.flatMap((path) => /^games\/(\w+)\/manifest\.js$/.exec(path)?.[1] ?? []);
const PAGES = MODULES.flatMap((path) => /^(\w+)\/main\.js$/.exec(path)?.[1] ?? []);

const nodesOf = (node) => [
  node,
  ...Object.values(node).flatMap((child) => (child && typeof child === 'object' ? nodesOf(child) : [])),
];

/** Every `'key': { en, ja }` of a module. */
function textsOf(path) {
  const nodes = nodesOf(parse(clientSource(path), { ecmaVersion: 'latest', sourceType: 'module' }));
  return nodes
    .filter(
      ({ type, value }) => type === 'Property' && value.properties?.some(({ key }) => key?.name === 'en'),
    )
    .map(({ key, value }) => [
      key.value ?? key.name,
      Object.fromEntries(value.properties.map((words) => [words.key.name, words.value.value])),
    ]);
}

test('every text has both languages, and every text that the code names is there', () => {
  const table = Object.fromEntries(MODULES.flatMap(textsOf));
  const valuesIn = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const [key, { en, ja }] of Object.entries(table)) {
    assert.ok(en && ja && en !== ja, `${key} is not in both languages`);
    assert.deepEqual(valuesIn(ja), valuesIn(en), `${key} takes different values`);
  }

  const groups = new Set(Object.keys(table).map((key) => key.split('.')[0]));
  const named = MODULES.map(clientSource)
    .flatMap((source) => source.match(/(?<=')\w+(\.\w+)+(?=')/g) ?? [])
    .filter((key) => groups.has(key.split('.')[0]));
  assert.ok(named.length > 100);
  // A dialog or a field is named by the stem of its texts.
  assert.deepEqual(
    named.filter((key) => !table[key] && !table[`${key}.title`] && !table[`${key}.label`]),
    [],
  );
});

test('nothing outside a game’s folder names that game', () => {
  assert.ok(GAMES.length >= 3);
  const name = new RegExp(`\\b(${GAMES.join('|')})\\b`, 'i');
  const outside = ['.js', '.css', '.html'].flatMap((ending) => clientFiles(ending));
  assert.deepEqual(
    outside.filter((path) => !/^games\/\w+\//.test(path) && name.test(clientSource(path))),
    [],
  );
});

test('only a page imports a page or the list of games, also for its types', () => {
  const isPage = (path) => PAGES.includes(path.split('/')[0]);
  const wrong = MODULES.filter((path) => !isPage(path)).flatMap((path) =>
    [...clientSource(path).matchAll(/'(\.\.?\/[^']+)'/g)]
      .map(([, relative]) => posix.join(posix.dirname(path), relative))
      .filter((imported) => isPage(imported) || imported === 'games/index.js')
      .map((imported) => `${path} imports ${imported}`),
  );
  assert.deepEqual(wrong, []);
});
