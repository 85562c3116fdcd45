// What a chat program shows for a link, with no JavaScript.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertOneLine, gridhall } from '../support/command.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';

const TITLES = { tank: 'Tank Change', driller: 'Driller', srpg: 'SRPG', duel: 'Duel', race: 'Race' };

async function previewOf(hall, path, headers) {
  const page = String((await hall.get(path, headers)).bytes);
  const tags = [...page.matchAll(/property="og:(\w+)"[^>]* content="([^"]*)"/g)].map(([, ...pair]) => pair);
  return { ...Object.fromEntries(tags), pageTitle: /<title>(.*)<\/title>/.exec(page)[1] };
}

scenario('a room and its replay name their game, and each game has its own picture', async (hall) => {
  const pictures = new Set();
  for (const [game, name] of Object.entries(TITLES)) {
    const { room } = (await hall.post('/api/rooms', { game })).body;
    for (const [path, expected] of [
      [`/r/${room}`, `${name} · gridhall`],
      [`/r/${room}/replay?round=1`, `Replay: ${name} · gridhall`],
    ]) {
      const { title, pageTitle, description, image } = await previewOf(hall, path);
      assert.deepEqual([title, pageTitle], [expected, expected]);
      assert.match(description, /^\w.{30,}\.$/);
      assert.ok(image.startsWith(`${hall.url}/static/`), image);
      const { headers, bytes } = await hall.get(new URL(image).pathname);
      assert.deepEqual([headers['content-type'], bytes.readUInt16BE()], ['image/jpeg', 0xffd8]);
      pictures.add(image);
    }
  }
  assert.equal(pictures.size, Object.keys(TITLES).length);
  assert.match((await previewOf(hall, '/r/0000000000')).title, /^Small games/);
});

scenario(
  "the picture's address is the one that the visitor came by, and only ever an address",
  async (hall) => {
    const path = `/r/${await hall.createRoom()}`;
    const proxied = { Host: 'hall.test', 'X-Forwarded-For': '192.0.2.1' };
    for (const [headers, root] of [
      [
        { ...proxied, 'X-Forwarded-Proto': 'https', 'X-Forwarded-Prefix': '/games' },
        'https://hall.test/games/',
      ],
      [{ ...proxied, 'X-Forwarded-Proto': 'http' }, 'http://hall.test/'],
      [proxied, '../'],
      [{ Host: 'a"><b>' }, '../'],
      [{ 'X-Forwarded-Prefix': '/"><b>' }, '../'],
    ])
      assert.equal((await previewOf(hall, path, headers)).image.split('static/')[0], root);
  },
);

const SITE = [
  '--site-name',
  `"A&B" <遊び場> {contact}`,
  '--contact',
  'mailto:a@example.org?subject="x"&body=<',
];
const unescaped = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

scenario("pages have the site's name and contact link, as text", { flags: SITE }, async (hall) => {
  const path = `/r/${await hall.createRoom()}`;
  const { site_name: name, title, pageTitle } = await previewOf(hall, path);
  const whole = `Tank Change · ${SITE[1]}`;
  assert.deepEqual([name, title, pageTitle].map(unescaped), [SITE[1], whole, whole]);
  assert.doesNotMatch(pageTitle, /</);
  const [, contact] = /name="contact" content="([^"]*)"/.exec((await hall.get(path)).bytes);
  assert.equal(unescaped(contact), SITE[3]);
});

test(
  'a contact that is no web or mail link is refused, and so is a name that is no line',
  needsBinary,
  async () => {
    for (const link of [
      'javascript:alert(1)',
      ' https://example.org',
      'data:text/html,x',
      'mailto:',
      'a@example.org',
    ])
      assertOneLine(await gridhall('serve', '--contact', link), 2, /--contact takes a link/);
    for (const name of ['', 'two\nlines', 'x'.repeat(65)])
      assertOneLine(await gridhall('serve', '--site-name', name), 2, /--site-name takes a short text/);
  },
);
