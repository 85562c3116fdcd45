// The pages about a game of one's own, against the files that they list.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const TUTORIAL = new URL('../../docs/tutorial/README.md', import.meta.url);
const REFERENCE = new URL('../../docs/games.md', import.meta.url);

const read = (path, page) => readFileSync(new URL(path, page), 'utf8');

/** Each listing follows a comment with the path of its file. */
function listingsOf(page) {
  const found = [...read(page).matchAll(/(?:<!-- (\S+) -->\n)?```(?:c|js|css|json)\n([^]*?)```/g)];
  assert.ok(found.length > 0 && found.every(([, path]) => path), 'a listing names no file');
  return found.map(([, path, text]) => ({ path, text }));
}

const filesIn = (folder) => readdirSync(new URL(folder, TUTORIAL)).map((name) => folder + name);
const SERVER = filesIn('four/server/');
const CLIENT = filesIn('four/client-web/');

test('the tutorial’s listings, one after the other, are its game', () => {
  const listings = listingsOf(TUTORIAL);
  assert.deepEqual(new Set(listings.map(({ path }) => path)), new Set([...SERVER, ...CLIENT]));
  for (const file of [...SERVER, ...CLIENT]) {
    const texts = listings.filter(({ path }) => path === file).map(({ text }) => text);
    assert.equal(texts.join('\n'), read(file, TUTORIAL));
  }
});

test('the game is at most 150 lines of C, and 250 of client', () => {
  const lines = (files) => files.flatMap((file) => read(file, TUTORIAL).match(/\n/g)).length;
  assert.ok(lines(SERVER) <= 150 && lines(CLIENT) <= 250, `${lines(SERVER)} and ${lines(CLIENT)}`);
});

test('the reference’s listings are in their files', () => {
  for (const { path, text } of listingsOf(REFERENCE)) assert.ok(read(path, REFERENCE).includes(text), text);
});
