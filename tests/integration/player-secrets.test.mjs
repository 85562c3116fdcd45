// A player's secret, its cookie and a later room's id reach nobody else.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { METRICS, metricsUrl } from '../support/metrics.mjs';
import { blueOf, goOn, roomsOf, wonBattle } from '../support/people.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { storedBytes } from '../support/store-rows.mjs';

const FRIEND = 'https://friend.example';
const NOTHING = { rooms: [], next: null };
const cookieOf = (player) => `gridhall_player=${player}`;
const attributes = 'Max-Age=34560000; HttpOnly; SameSite=Strict';

scenario('the route sets the cookie, and gives it back to a page of this server', async (hall) => {
  const [player, own] = [newSecret(), { Origin: hall.url }];
  const { room } = await blueOf(hall, player);
  const set = await hall.post('/api/me', { player }, own);
  assertHas(set.headers, {
    'set-cookie': [`${cookieOf(player)}; ${attributes}`],
    'cache-control': 'no-store',
  });
  assertHas(set.body, { player: undefined });

  const back = await hall.post('/api/me', {}, { ...own, Cookie: `theme=dark; ${cookieOf(player)}; x=1` });
  assert.deepEqual(
    [back.body, back.headers['set-cookie']],
    [{ ...set.body, player }, set.headers['set-cookie']],
  );
  assert.equal(back.body.rooms[0].room, room);

  const other = newSecret();
  const replaced = await hall.post('/api/me', { player: other }, { ...own, Cookie: cookieOf(player) });
  assert.deepEqual(
    [replaced.body, replaced.headers['set-cookie']],
    [NOTHING, [`${cookieOf(other)}; ${attributes}`]],
  );
});

scenario('a cookie that is missing, misshapen or there twice is no player', async (hall) => {
  const good = cookieOf(newSecret());
  for (const Cookie of [
    'a=b',
    cookieOf(''),
    cookieOf('a'.repeat(129)),
    `${good}"`,
    `x${good}`,
    `${good}; ${good}`,
  ]) {
    const { body, headers } = await hall.post('/api/me', {}, { Cookie });
    assert.deepEqual([body, headers['set-cookie']], [NOTHING, undefined], Cookie);
  }
});

scenario('the cookie is Secure behind HTTPS', async (hall) => {
  const player = newSecret();
  for (const headers of [{ Origin: hall.url.replace('http', 'https') }, { 'X-Forwarded-Proto': 'https' }]) {
    const response = await hall.post('/api/me', { player }, headers);
    assert.deepEqual(response.headers['set-cookie'], [`${cookieOf(player)}; ${attributes}; Secure`]);
  }
});

for (const allowed of [FRIEND, '*']) {
  scenario(
    `another site can neither use nor plant the cookie, with --allow-origin ${allowed}`,
    { flags: ['--allow-origin', allowed] },
    async (hall) => {
      const [player, planted] = [newSecret(), newSecret()];
      const { room } = await blueOf(hall, player);
      for (const Origin of [FRIEND, 'https://stranger.example', 'null', 'http://127.0.0.1:1']) {
        for (const body of [{}, { player: planted }]) {
          const response = await hall.post('/api/me', body, { Origin, Cookie: cookieOf(player) });
          if ([Origin, '*'].includes(allowed)) assert.deepEqual(response.body, NOTHING);
          else assertFailure(response, 403, 'forbidden');
          assertHas(response.headers, {
            'set-cookie': undefined,
            'access-control-allow-credentials': undefined,
          });
        }
      }
      assert.equal((await hall.post('/api/me', { player }, { Origin: FRIEND })).body.rooms[0].room, room);
    },
  );
}

scenario('nothing else reads the cookie', { own: true }, async (hall) => {
  const player = newSecret();
  const { room } = await wonBattle(hall, player, 0);
  const browser = hall.from({ headers: { Cookie: cookieOf(player) } });
  assert.deepEqual((await browser.join(room)).seats, []);
  await browser.match(newSecret());
  assertHas((await browser.leaderboard('srpg'))[0], { own: undefined });
  assertFailure(await browser.get('/api/me'), 404, 'not_found');
  assertFailure(await browser.post('/api/me/leaderboards/srpg', {}), 400, 'bad_message');
  assertFailure(await browser.post('/api/me', { absorb: newSecret() }), 400, 'bad_message');
  assert.deepEqual(await roomsOf(hall, player), [room]);
});

scenario(
  'no message, route, page, metric or log line has a secret or a later room',
  { flags: METRICS },
  async (hall) => {
    const [player, absorbed, stranger] = [newSecret(), newSecret(), newSecret()];
    const browser = hall.from({ headers: { Cookie: cookieOf(player) } });
    const { room, seat } = await wonBattle(browser, player, 0);
    await browser.me(player, { absorb: absorbed });
    const later = await goOn(seat);
    await browser.match(newSecret(), 'Aoi', { player });

    const told = [];
    const watcher = await hall.connect(room);
    watcher.socket.on('message', (data) => told.push(data));
    await watcher.join({ player: stranger, invite: newSecret() });
    await watcher.exchange(
      { type: 'knock' },
      { type: 'next', game: 'tank' },
      { type: 'chat', text: 'Where?' },
    );
    assert.equal(await goOn(seat), later);
    await seat.join({ player, name: 'Aoi' });
    await seat.exchange(
      { type: 'chat', text: 'Here' },
      { type: 'point' },
      { type: 'act', action: { kind: 'restart' } },
    );
    await browser.post('/api/me', { player }, { Origin: FRIEND });
    await browser.post('/api/me', { player, absorb: `${absorbed}!` });
    await watcher.drain();

    const ofRoom = ['', '/replay?round=1', '/frames?round=1', '/result?round=1'].map(
      (end) => `/api/rooms/${room}${end}`,
    );
    const pages = ['/', '/leaderboards', `/r/${room}`, `/r/${room}/replay`];
    for (const path of [...ofRoom, ...pages, '/api/rooms', '/api/leaderboards/srpg']) {
      const { status, headers, bytes } = await browser.get(path);
      assert.equal(status, 200, path);
      told.push(JSON.stringify(headers), bytes);
    }
    told.push(JSON.stringify(await hall.me(stranger, { history: true })));
    told.push(await (await fetch(await metricsUrl(hall.server))).text());
    await hall.restart();
    const everything = [...told, hall.server.log].join('\n');
    assert.ok(everything.includes(room) && everything.includes('Here'));
    for (const secret of [player, absorbed, stranger, later]) assert.ok(!everything.includes(secret), secret);
    const stored = await storedBytes(hall.server.data);
    for (const secret of [player, absorbed, stranger]) assert.ok(!stored.includes(secret));
  },
);

scenario(
  'the route counts as a request, and absorbing as a stored action',
  limited('--actions-a-day', 1, '--request-burst', 5, '--request-rate', 1),
  async (hall) => {
    const player = newSecret();
    const absorb = () => hall.post('/api/me', { player, absorb: newSecret() });
    assert.equal((await absorb()).status, 200);
    assertFailure(await absorb(), 429, 'rate_limited', { reason: 'stored_actions' });
    const answers = await Promise.all(Array.from({ length: 40 }, () => hall.post('/api/me', { player })));
    assert.ok(answers.some(({ body }) => body.reason === 'requests'));
  },
);
