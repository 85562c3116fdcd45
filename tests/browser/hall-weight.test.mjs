// What a visit transfers, and from where.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { extras, srpgWin } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { playRound } from './support/replay-viewer.mjs';
import { withBrowser } from './support/scenario.mjs';

const BUDGET_BYTES = 100_000;
/** Wide enough for every poster, and for the chat to open by itself. */
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const LONGEST_WIN = srpgWin(5);
const DIG_TO_THE_END = [{ kind: 'resume' }, { kind: 'steer', dir: 'down' }, 600_000];

/** The logo is also the tab's icon, which the browser fetches when it likes. */
const isFile = ({ url }) => !/\/api\/|\.svg$/.test(url);

/** Gives a function that opens an address, and lists what came over the wire for it, headers included. */
async function meter({ page }) {
  const network = await page.context().newCDPSession(page);
  let transfers;
  const note = ({ requestId }, facts) => transfers.set(requestId, { ...transfers.get(requestId), ...facts });
  network.on('Network.requestWillBeSent', (event) => note(event, { url: event.request.url }));
  network.on('Network.responseReceivedExtraInfo', (event) => note(event, { status: event.statusCode }));
  network.on('Network.loadingFinished', (event) => note(event, { bytes: event.encodedDataLength }));
  await network.send('Network.enable');
  return async (url, lastToAppear) => {
    transfers = new Map();
    await page.goto('about:blank');
    const response = await page.goto(url);
    await page.locator(lastToAppear).waitFor();
    await page.waitForLoadState('networkidle');
    const policy = response.headers()['content-security-policy'];
    assert.match(policy, /default-src 'self'/);
    assert.doesNotMatch(policy, /unsafe/);
    return [...transfers.values()].filter(({ status, bytes }) => status && bytes !== undefined);
  };
}

test('a first visit to any page is light and local, and a second only revalidates the page', (t) =>
  withBrowser(async ({ server, visit }) => {
    const seatIn = async (game, seat) => (await newRoom(server, game)).seatLink(seat);
    const won = await newRoom(server, 'srpg', LONGEST_WIN.options, { invite: undefined });
    const player = await visit();
    const dug = await playRound(player, 'driller', { seed: 7 }, { player: '' }, DIG_TO_THE_END);
    const winner = await (await extras(player))(won.room, { seats: ['player'] });
    for (const { action } of LONGEST_WIN.log) await winner({ type: 'act', action });

    for (const [name, url, lastToAppear] of [
      ['start page', server.url, '.game-cards:has([data-game=srpg] canvas)'],
      ['Tank Change', await seatIn('tank', 'blue'), '.room'],
      ['Duel', await seatIn('duel', 'blue'), '.room'],
      ['Driller', await seatIn('driller', 'player'), '.room'],
      ['Race', await seatIn('race', 'p1'), '.room'],
      ['SRPG', won.link, '.round-end'],
      ['SRPG replay', `${won.link}/replay`, '.replay'],
      ['Driller replay', `${dug}/replay`, '.replay'],
      ['editor', `${server.url}/editor`, '.editor'],
      ['leaderboards', `${server.url}/leaderboards`, '.board'],
    ]) {
      const visitor = await visit(DESKTOP);
      const open = await meter(visitor);
      const first = await open(url, lastToAppear);
      const bytes = first.reduce((sum, transfer) => sum + transfer.bytes, 0);
      t.diagnostic(`${name}: ${bytes} bytes in ${first.length} requests`);
      assert.ok(bytes < BUDGET_BYTES, `${name} takes ${bytes} bytes`);
      assert.ok(first.every((transfer) => transfer.url.startsWith(server.url)));

      assert.equal(first.filter(isFile).length, 3, 'the page, its script and its stylesheet');
      const second = (await open(url, lastToAppear)).filter(isFile);
      assert.deepEqual(
        second.map(({ status }) => status),
        [304],
      );
      await visitor.page.close();
    }
  }));
