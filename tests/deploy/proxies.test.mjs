import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { connect } from 'node:tls';
import { gunzipSync } from 'node:zlib';
import { assertFailure } from '../support/hall.mjs';
import { gatherSchemas } from '../support/served-schemas.mjs';
import * as srpg from '../support/srpg-actions.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { within } from '../support/wait.mjs';
import { winDriller, winSrpg, winTankChange } from './support/games.mjs';
import { DOMAIN, lookup } from './support/proxied-hall.mjs';
import { behind, SETUPS } from './support/proxies.mjs';

/** A GET as a browser makes it, with the body unpacked. */
async function load(hall, url) {
  const { outgoing, incoming } = hall.open(url, 'GET', { 'Accept-Encoding': 'gzip' });
  outgoing.end();
  const response = await incoming;
  const bytes = await buffer(response);
  const isPacked = response.headers['content-encoding'] === 'gzip';
  const text = String(isPacked ? gunzipSync(bytes) : bytes);
  return { status: response.statusCode, headers: response.headers, isPacked, text };
}

const LINKS = /\b(?:src|href|og:image" content)="([^"]+)"/g;

/** Loads a page with all that it links to, none of which may lie outside the prefix. */
async function loadAll(hall, page) {
  const urls = new Set([hall.url + page]);
  for (const url of urls) {
    assert.ok(url.startsWith(`${hall.url}/`), url);
    const { status, headers, text } = await load(hall, url);
    assert.equal(status, 200, url);
    if (!headers['content-type'].startsWith('text/html')) continue;
    assert.match(text, /og:image" content="https:/);
    for (const [, link] of text.matchAll(LINKS)) urls.add(new URL(link, url).href);
  }
  return [...urls];
}

const CHECKS = {
  async 'all three games are played'(hall) {
    await Promise.all([winTankChange(hall), winDriller(hall), winSrpg(hall)]);
  },

  // A browser gives a cookie that names no path to the folder of its request, here with any prefix.
  async "the player's cookie is Secure, names no path, and comes back"(hall) {
    const [player, Origin] = ['a-player-behind-a-proxy', hall.origin];
    const [cookie] = (await hall.post('/api/me', { player }, { Origin })).headers['set-cookie'];
    assert.match(cookie, /; HttpOnly.*; Secure/);
    assert.doesNotMatch(cookie, /path|domain/i);
    assert.equal(
      (await hall.post('/api/me', {}, { Origin, Cookie: cookie.split(';')[0] })).body.player,
      player,
    );
  },

  async 'the pages and their files load'(hall) {
    for (const page of ['/', `/r/${await hall.createRoom()}`]) {
      const urls = await loadAll(hall, page);
      for (const ending of ['.js', '.css', '.jpg']) {
        assert.ok(
          urls.some((url) => url.endsWith(ending)),
          `no ${ending} in ${urls}`,
        );
      }
    }
  },

  async 'the schemas lead to each other, within any prefix'(hall) {
    const files = await gatherSchemas(hall.url, async (url) => {
      const { status, text } = await load(hall, url);
      assert.equal(status, 200, url);
      return text;
    });
    assert.ok(files.has('schemas/games/duel/state.json'));
  },

  async 'a visitor who types less is sent on'(hall) {
    if (hall.prefix) {
      const { headers } = await load(hall, hall.url);
      assert.equal(new URL(headers.location, hall.url).href, `${hall.url}/`);
    } else {
      const plain = get(`http://${DOMAIN}:${hall.plainPort}/r/A`, { lookup, agent: false });
      const [response] = await once(plain, 'response');
      assert.match(response.resume().headers.location, /^https:\/\/gridhall\.test(:\d+)?\/r\/A$/);
    }
  },

  // HTTP/3 has no Host header either, but Debian 12's nginx has no HTTP/3.
  async 'a request that names the host only in its URL can make a room'(hall) {
    async function statusFrom(origin) {
      const { port } = new URL(hall.url);
      const socket = connect({ host: DOMAIN, servername: DOMAIN, port, lookup, ca: hall.authority });
      const body = '{"game":"tank"}';
      const head = [
        `POST ${hall.url}/api/rooms HTTP/1.0`,
        `Origin: ${origin}`,
        `Content-Length: ${body.length}`,
      ];
      socket.write([...head, '', body].join('\r\n'));
      return String(await within(buffer(socket), 'the answer')).split(' ')[1];
    }
    assert.deepEqual([await statusFrom(hall.origin), await statusFrom(`https://${DOMAIN}`)], ['201', '403']);
  },

  async 'a damaged link leads to its page'(hall) {
    for (const page of ['/leaderboards', `/r/${await hall.createRoom()}/replay`]) {
      const damaged = `${hall.url}${page}/?utm=50%off`;
      const { href } = new URL((await load(hall, damaged)).headers.location, damaged);
      assert.equal(href, `${hall.url}${page}?utm=50%off`);
      assert.equal((await load(hall, href)).status, 200);
    }
  },

  async 'JSON is compressed'(hall) {
    const room = await srpg.createRoom(hall, srpg.battle(1));
    const { isPacked, text } = await load(hall, `${hall.url}/api/rooms/${room}`);
    assert.deepEqual([isPacked, JSON.parse(text)], [true, await hall.readRoom(room)]);
  },

  async 'the metrics stay private'(hall) {
    assertFailure(await hall.get('/metrics'), 404, 'not_found');
  },

  async "another origin's pages are refused, also those of another port"(hall) {
    const headers = { Origin: `https://${DOMAIN}` };
    assertFailure(await hall.post('/api/rooms', { game: 'tank' }, headers), 403, 'forbidden');
    await assert.rejects(hall.connect(await hall.createRoom(), { headers }), /403/);
  },

  async 'a restart reaches the players as one, and they play on'(hall) {
    const { room, player } = await hall.solo();
    await player.play(BLUE_OPENS);
    await hall.restart();
    assert.equal(await player.closed(), 1012);
    assert.deepEqual((await hall.join(room, { key: player.key })).state, player.state);
  },
};

const forged = (address) => ({
  'X-Forwarded-For': address,
  'X-Real-IP': address,
  Forwarded: `for=${address}`,
});

async function limitsCountEachClient(hall) {
  const assertRefused = async (client) =>
    assertFailure(await client.post('/api/rooms', { game: 'tank' }), 429, 'rate_limited');
  // 127.0.0.1 is also the proxy's own address, which the server trusts.
  for (const address of ['127.0.0.1', '127.0.0.2']) {
    await hall.from(address).createRoom();
    await assertRefused(hall.from(address));
    await assertRefused(hall.from(address, forged('127.0.0.9')));
  }
  await hall.from('127.0.0.3', forged('127.0.0.4')).createRoom();
  const room = await hall.from('127.0.0.4').createRoom();

  for (let count = 0; count < 4; count++) await hall.from('127.0.0.5').join(room);
  await assert.rejects(hall.from('127.0.0.5').connect(room), /429/);
  await assert.rejects(hall.from('127.0.0.5', forged('127.0.0.9')).connect(room), /429/);
  await hall.from('127.0.0.6').join(room);
}

// The third ping comes after 75 s. nginx by default, and the server itself, allow 60 s of silence.
async function idleGameStays(hall) {
  const { player } = await hall.solo();
  let pings = 0;
  player.socket.on('ping', () => {
    pings++;
    player.emit('change');
  });
  await player.until(() => pings >= 3, 'three pings', 60_000);
  await player.play(BLUE_OPENS);
}

async function strayPercentHasWayHome(hall) {
  const { status, text } = await load(hall, `${hall.url}/r/0123456789%`);
  assert.equal(status, 400);
  assert.match(text, /Go to the start page/);
}

describe('proxies', { concurrency: true }, () => {
  const ownNginx = SETUPS.find(({ file }) => file === 'nginx/gridhall.conf');
  it(`${ownNginx.file}: a path that nginx refuses has a way home`, () =>
    behind(ownNginx, {}, strayPercentHasWayHome));

  for (const setup of SETUPS) {
    it(`${setup.file}: an idle game stays connected`, () => behind(setup, {}, idleGameStays));

    describe(setup.file, { concurrency: 1 }, () => {
      for (const [name, check] of Object.entries(CHECKS)) {
        it(name, () => behind(setup, { GRIDHALL_METRICS: '127.0.0.1:0' }, check));
      }
      const tight = { GRIDHALL_ROOMS_A_MINUTE: '1', GRIDHALL_MAX_ADDRESS_CONNECTIONS: '4' };
      it("limits count each client's own address, whatever it claims", () =>
        behind(setup, tight, limitsCountEachClient));
    });
  }
});
