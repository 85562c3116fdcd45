// Links as mail, chat and people's fingers leave them: they lead to the page that is meant, or to a way home.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { openBare, untilHungUp } from '../support/bare.mjs';
import { assertFailure } from '../support/hall.mjs';
import { METRICS, untilMetrics } from '../support/metrics.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { within } from '../support/wait.mjs';

const BROWSER = { Accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' };
const SITE = 'http://site.test/games';
const ROOM = '0123456ABC';

/** Opens the target as a browser does, behind a proxy that strips a prefix. Gives where it ends up. */
async function open(hall, target, redirectsLeft = 1) {
  const request = get(hall.url, { path: target, headers: BROWSER, agent: false });
  const [response] = await within(once(request, 'response'), target.slice(0, 80));
  const { statusCode: status, headers } = response;
  const text = String(await buffer(response));
  if (!headers.location) return { target, status, headers, text };
  assert.ok(redirectsLeft > 0, `${target} is redirected again`);
  return open(hall, follow(target, headers.location), redirectsLeft - 1);
}

function follow(target, link) {
  const { href } = new URL(link, SITE + target);
  assert.ok(href.startsWith(`${SITE}/`), `${link} leads from ${target} to ${href}`);
  return href.slice(SITE.length);
}

async function assertLeadsTo(hall, target, expected) {
  const page = await open(hall, target);
  assert.deepEqual([page.status, page.target], [200, expected], target.slice(0, 80));
  assert.equal(page.text, (await open(hall, expected.split('?')[0], 0)).text);
}

function assertWayHome({ target, status, headers, text }, expectedStatus) {
  assert.equal(status, expectedStatus, target);
  assert.match(headers['content-type'], /^text\/html/);
  assert.match(headers['content-security-policy'], /default-src 'self'/);
  assert.match(text, /lang="ja"/);
  const headings = [...text.matchAll(/<div class="[\w-]+">\s*<h1><span lang="en">([^<]+)/g)].map(
    ([, words]) => words,
  );
  assert.deepEqual(headings, [status === 429 ? 'Too much at once' : 'There is no such page']);
  assert.equal(follow(target, /<a [^>]*href="([^"]*)"/.exec(text)[1]), '/', target);
}

scenario('a path that means a page leads to it, with its query', async (hall) => {
  for (const [page, paths] of Object.entries({
    '/': ['//', '///', '/index.html', '/INDEX.HTM', '/%', '/).', '/%E3%80%82'],
    '/leaderboards': [
      ...['/', '//', '.', '),', '%', '%2', '%20', '.html', '/index.html'].map((end) => `/leaderboards${end}`),
      '//leaderboards',
      '/Leaderboards',
    ],
    '/editor': ['/editor/', '/Editor.html'],
    '/maps': ['/maps/', '/maps.'],
    [`/maps/${ROOM}`]: [`/maps/${ROOM}).`, `/Maps/${ROOM}/`],
    [`/r/${ROOM}`]: [
      ...['/', '.', ')', '%', '%00', '%22', '/!', '&utm=1', '%E3%81%A7'].map((end) => `/r/${ROOM}${end}`),
      `/r//${ROOM}`,
      `//r/${ROOM}`,
      `/R/${ROOM}`,
      '/r/01234%2056abc',
    ],
    [`/r/${ROOM}/replay`]: [
      ...['/replay/', '/replay.', '//replay', '/replay%zz', '%2Freplay'].map((end) => `/r/${ROOM}${end}`),
    ],
  })) {
    for (const path of paths)
      for (const query of ['', '?round=2&at=7&utm=50%off'])
        await assertLeadsTo(hall, path + query, page + query);
  }
});

scenario('no query keeps a page from being served', async (hall) => {
  const queries = ['utm=50%off', '%', 'a=%2', 'a=%00', 'a=%0d%0aX:1', '', '&&=&', 'a=1&'.repeat(500)];
  for (const page of ['/', '/leaderboards', `/r/${ROOM}`, `/r/${ROOM}/replay`])
    for (const query of [...queries, 'a='.padEnd(100_000, 'x')])
      await assertLeadsTo(hall, `${page}?${query}`, `${page}?${query}`);
});

scenario('a redirect leaves out only what a proxy would find too long', (hall) =>
  assertLeadsTo(
    hall,
    `/leaderboards/?game=srpg&a=${'x'.repeat(5000)}&scenario=2`,
    '/leaderboards?game=srpg&scenario=2',
  ),
);

scenario('any other path gives a browser a way home, in a page whose files load', async (hall) => {
  for (const target of [
    '/nowhere',
    '/r',
    '/r/',
    '/a/b//c/?d=/e/',
    '/50%off',
    '/.well-known/x',
    '//other.example/',
    '/%22%3E%3Cscript%3E',
    `/r/${ROOM}/more`,
    `/ws/${ROOM}`,
    '/static/',
    '/static/nothing.js',
  ]) {
    const page = await open(hall, target, 0);
    assertWayHome(page, 404);
    const files = [...page.text.matchAll(/(?:src|href)="([^"]+\.(?:js|css|svg))"/g)];
    assert.ok(files.length > 0);
    for (const [, link] of files) assert.equal((await open(hall, follow(target, link), 0)).status, 200, link);
  }
  assertWayHome(await open(hall, '/'.padEnd(20_000, 'x'), 0), 413);
});

scenario(
  'a browser that is over its limit gets a page too',
  limited('--max-address-connections', 1),
  async (hall) => {
    await openBare(hall.server);
    const page = await open(hall, `/r/${ROOM}`, 0);
    assertWayHome(page, 429);
    assert.equal(page.headers['retry-after'], '1');
  },
);

scenario('a file that is looked for too deep is found', (hall) =>
  assertLeadsTo(hall, '/r/static/logo.svg', '/static/logo.svg'),
);

scenario('the API answers in JSON whatever the link, also to a browser', async (hall) => {
  const room = await hall.createRoom();
  const ask = (path) => hall.get(`/api/${path}`, BROWSER);
  assert.equal((await ask(`rooms/${room}/replay?utm=50%off&${'a&'.repeat(500)}r%6Fund=%31`)).status, 200);
  assertFailure(await ask(`rooms/${room}/replay?round=1%`), 400, 'bad_message');
  assertFailure(await ask(`rooms/${room}/replay?round=1%002`), 400, 'bad_message');
  assertFailure(await ask(`rooms/${room}%`), 404, 'no_such_room');
  for (const path of ['', 'nowhere', '%zz', 'static/logo.svg'])
    assertFailure(await ask(path), 404, 'not_found');
  assertFailure(await ask(`rooms/${room}/replay?a=${'x'.repeat(20_000)}&round=2`), 413, 'too_large');
  assert.equal((await (await hall.connect(`${room}?utm=50%off`)).join()).room, room);
});

scenario('a first line may come in pieces', { own: true }, async (hall) => {
  const socket = (await openBare(hall.server)).setNoDelay();
  for (const piece of ['GE', 'T ', '/heal%7', '4hz?a=%', ' HTTP/1.1\r', '\nHost: hall.test\r\n']) {
    socket.write(piece);
    // The server has turned its loop by the time that it has answered another.
    await hall.get('/healthz');
  }
  socket.write('\r\n');
  assert.match(await untilHungUp(socket), /^HTTP\/1.1 200 .*"ok"/s);
});

scenario(
  'what is no first line is hung up on, and leaves nothing behind',
  { flags: METRICS },
  async (hall) => {
    for (const start of [
      '\x16\x03\x01',
      ' / HTTP/1.1\r\n',
      'GET /\0',
      'G'.repeat(17),
      'GET /'.padEnd(5e6, 'x'),
    ]) {
      const socket = await openBare(hall.server);
      socket.write(start);
      assert.equal(await untilHungUp(socket), '');
    }
    (await openBare(hall.server)).end('GET /half');
    await untilMetrics(hall.server, { gridhall_connections: 0 });

    // The server must stop cleanly with this one open.
    (await openBare(hall.server)).write('GET /half');
    await untilMetrics(hall.server, { gridhall_connections: 1 });
  },
);
