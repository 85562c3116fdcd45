// What the build says of a mistake in a game of one's own. Those in a table are in the unit tests.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { copyGame, FOUR, make, TREE } from '../support/own-games.mjs';
import { scratchFolder } from '../support/server.mjs';

test('a folder that cannot be a game is named, before anything is built', () => {
  for (const [games, message] of [
    ['/no/such/four', /\/no\/such\/four: there is no such folder/],
    [copyGame(FOUR, 'my four'), /\/my: there is no such folder \(if its path has a space/],
    [copyGame(FOUR, 'four', { 'server/four copy.c': '' }), /server\/four copy\.c`, whose name has a space/],
    [
      copyGame(FOUR, 'four', { 'client-web/old:new/a': '' }),
      /old:new\/a`, whose name has a space or an unusual/,
    ],
    [
      copyGame(FOUR, 'four', { 'client-web': null, 'client/board.js': '' }),
      /client\/board\.js` belongs in client-web/,
    ],
    [copyGame(FOUR, 'Four'), /`Four` cannot be a game's name/],
    [copyGame(FOUR, '4.0'), /`4.0` cannot be a game's name/],
    [copyGame(FOUR, 'f'.repeat(25)), /`f+` cannot be a game's name/],
    [copyGame(FOUR, 'duel'), /there is another game with the name `duel`/],
    [`${FOUR} ${copyGame(FOUR)}`, /there is another game with the name `four`/],
    [copyGame(FOUR, 'chat'), /the name `chat` is taken: the client has texts/],
    [copyGame(FOUR, 'four', { server: null }), /`four` has no C file in server\//],
    [copyGame(FOUR, 'four', { 'server/four.c': ['GAME_TABLE', 'TABLE'] }), /`four` has no table/],
  ]) {
    const { status, stdout, stderr } = make('--dry-run', `GAMES=${games}`);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, '']);
  }
});

function prepareClient(edits) {
  const inClient = Object.entries(edits).map(([file, edit]) => [`client-web/${file}`, edit]);
  const [game, out] = [copyGame(FOUR, 'four', Object.fromEntries(inClient)), scratchFolder()];
  const script = join(TREE, 'server/app/own-client.sh');
  const result = spawnSync('sh', [script, join(TREE, 'client-web'), game, out], { encoding: 'utf8' });
  return { ...result, read: (file) => readFileSync(join(out, file), 'utf8') };
}

test('a mistake in a client stops the build, and is named with its game', () => {
  for (const [edits, message] of [
    [{ 'board.js': ['const ROWS = 6;', 'const ROWS = ;'] }, /Unexpected ";"[^]*board\.js:7/],
    [
      { 'board.js': ['export function draw', 'function draw'] },
      /No matching export .*board\.js" for import "draw"/,
    ],
    [{ 'board.js': ['gridhall/lib/dom', 'gridhall/lib/don'] }, /Could not resolve .*don\.js/],
    [{ 'board.js': null, 'main.js': '' }, /neither board\.js nor manifest\.js/],
    [{ 'board.css': null, 'style.css': '' }, /styles, but no board\.css/],
    [{ 'texts.json': null, 'Text.json': '{}' }, /texts, but no texts\.json/],
    [{ 'texts.json': ['"genre"', 'genre'] }, /texts\.json:3/],
    [{ 'texts.json': ['"genre"', '"title"'] }, /Duplicate key "title"/],
    [
      { 'manifest.js': 'export const card = {};', 'summary.js': 'export const summary = {};' },
      /import "room"/,
    ],
    [{ 'board.css': '.a, body > .b { margin: 0 }' }, /the selector `body ?> ?\.b` reaches outside/],
    [{ 'board.css': '@media (hover) { :root { --gold: red } }' }, /the selector `:root` reaches outside/],
    [{ 'board.css': '@keyframes fade-in { to { opacity: 0 } }' }, /has its own `@keyframes fade-in`/],
    [{ 'board.css': '@font-face { font-family: Roboto }' }, /`@font-face` would hold for the whole page/],
    [{ 'board.css': '.a { color: red }} .b {}' }, /board\.css:1/],
  ]) {
    const { status, stderr } = prepareClient(edits);
    assert.match(stderr, message);
    assert.match(stderr, /The game four has a mistake/);
    assert.equal(status, 1);
  }
});

test('a board’s styles reach nothing but the board', () => {
  const { read } = prepareClient({
    'board.css': `.button, :is(a, b) { content: '},{'; & i { top: 0 } }
      @media (hover), print { * { top: 0 } } @keyframes hop { to { top: 0 } } p { top: 0 }`,
  });
  const [start, room] = ['start.css', 'room.css'].map((file) =>
    read(file).replaceAll("[data-board='four'] ", '§').replace(/\s/g, ''),
  );
  const rules = '§.button,§:is(a,b){content:"},{";&i{top:0}}@media(hover),print{§*{top:0}}';
  assert.equal(start, `${rules}§p{top:0}`);
  assert.ok(room.endsWith(`${rules}@keyframeshop{to{top:0}}§p{top:0}`), room);
});

test('a link’s preview has the title, in English if there is one, or else the folder’s name', () => {
  const titleBy = (texts) => prepareClient({ 'texts.json': texts }).read('preview.txt').split('\n')[0];
  assert.equal(titleBy('{"title": {"ja": "四目", "en": "Ann\'s \\"Four\\""}}'), 'Ann\'s "Four"');
  assert.equal(titleBy('{"title": "\\"Four\\""}'), '"Four"');
  assert.equal(titleBy('{"title": {"en": "Fours", "ja": "四目"}}'), 'Fours');
  assert.equal(titleBy('{"title": {"fr": "a,en:", "en": "Fours", "de": "Vier"}}'), 'Fours');
  assert.equal(titleBy('{"title": {"ja": "四目"}}'), '四目');
  assert.equal(titleBy(JSON.stringify({ title: 'Four\nin a\\n row' })), 'Four in a\\n row');
  assert.equal(titleBy(null), 'Four');
});
