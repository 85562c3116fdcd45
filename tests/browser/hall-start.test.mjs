// What the start page has beside its cards: continue, live games, the code box and the theme.
import assert from 'node:assert/strict';
import { importInto } from './support/client-files.mjs';
import { extras, NO_SUCH_ROOM, removeRoom } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const REFRESH_MS = 10_000;

const lists = ({ page }, section, rooms) =>
  eventually(async () => {
    const items = page.locator(`${section} li`).filter({ visible: true });
    assert.deepEqual(await items.evaluateAll((all) => all.map(({ dataset }) => dataset.room)), rooms);
  });

scenario('"continue" offers unfinished rooms, and drops the finished and the removed', async (world) => {
  const { server, visit } = world;
  const player = await visit({ expectedFault: NO_SUCH_ROOM });
  const rooms = [];
  for (let i = 0; i < 4; i++) {
    const { room, seatLink } = await newRoom(server, 'tank');
    await player.open(seatLink('blue', 'red'));
    rooms.unshift(room);
  }
  const [removed, finished, forgotten, kept] = rooms;
  await player.open((await newRoom(server, 'tank')).link);

  // The same player finishes one on another device.
  const join = await extras(player);
  const { key } = await player.page.evaluate(
    (name) => JSON.parse(localStorage[name]),
    `gridhall.room.${finished}`,
  );
  await (
    await join(finished, { key })
  )({ type: 'act', action: { kind: 'give_up' } });
  await removeRoom(server, removed);

  await player.page.goto(server.url);
  await lists(player, '.unfinished', [forgotten, kept]);
  await player.button('Remove from this list').first().click();
  await player.page.reload();
  await lists(player, '.unfinished', [kept]);
  await lists(
    player,
    '.history',
    [finished, forgotten].sort((a, b) => rooms.indexOf(a) - rooms.indexOf(b)),
  );
  await player.page.getByRole('link', { name: /^Tank Change.* Move 1/ }).click();
  await player.sees('.seat[data-seat=blue]', /you/);
});

scenario('listed games appear and go by themselves, while the page is visible', async ({ server, visit }) => {
  const [player, watcher] = await Promise.all([visit(), visit()]);
  await watcher.page.clock.install();
  await watcher.page.goto(server.url);
  const afterRefresh = (rooms) =>
    eventually(async () => {
      await watcher.page.clock.fastForward(REFRESH_MS);
      assert.equal(await watcher.page.locator('.lobby li').count(), rooms);
      assert.equal(await watcher.page.getByText('Live games').isVisible(), rooms > 0);
    });
  await watcher.page.locator('.game-cards').waitFor();
  await afterRefresh(0);

  await player.start('Play both sides', { name: 'Aoi', listed: true });
  await afterRefresh(1);
  await watcher.sees('.lobby li', /Tank Change · Classic Aoi Watch/);
  const listing = player.page.getByRole('checkbox', { name: 'Listed publicly' });
  await listing.uncheck();
  await afterRefresh(0);

  const setHidden = (value) =>
    watcher.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      window.spy.fetches = 0;
      window.fetch = new Proxy(fetch, { apply: (real, _, args) => (window.spy.fetches++, real(...args)) });
    }, value);
  await setHidden(true);
  await listing.check();
  await eventually(async () => assert.ok((await player.room()).members.listed));
  await watcher.page.clock.fastForward(10 * REFRESH_MS);
  assert.equal(await watcher.page.evaluate(() => window.spy.fetches), 0);
  await setHidden(false);
  await watcher.page.locator('.lobby a').click();
  await watcher.isTold(/You are watching/);
});

scenario('the code box takes codes and links as people give them', async ({ server, visit }) => {
  const guest = await visit({ expectedFault: NO_SUCH_ROOM });
  const { page } = guest;
  await page.goto(server.url);
  const codes = await importInto(page, "export * from './start/room-code.js'");
  const read = (typed) => codes.evaluate(({ destinationOf }, words) => destinationOf(words)?.href, typed);
  const invite = '#invite=aB_-0123456789lIoO';
  for (const [typed, rest] of [
    ['10K3Q1XM2P', ''],
    ['  lok3q-ixm2p ', ''],
    ['10K 3Q1 XM 2P', ''],
    ['１０ｋ３ｑー１ＸＭ２Ｐ　', ''],
    ['\u200e10K3Q–1XM2P\u200b', ''],
    ['Everything is ready, the code is 10k3q-1xm2p!', ''],
    ['コードは10K3Q1XM2Pです', ''],
    [`10K3Q1XM2P${invite}`, invite],
    [`Come to 10K3Q-1XM2P${invite}, will you?`, invite],
    [`Join me (https://example.org/games/r/10k3q1xm2p${invite}).`, invite],
    [`ここだよ「http://192.168.0.2:8080/r/10K3Q1XM2P/?utm_source=x${invite}」`, invite],
    ['example.org/r/10K3Q%201XM2P, come!', ''],
    ['https://example.org/r/10K3Q1XM2P/replay?round=2&at=5.', '/replay?round=2&at=5'],
  ])
    assert.equal(await read(typed), `${server.url}/r/10K3Q1XM2P${rest}`, typed);
  for (const typed of ['', '10K3Q1XM2', '10K3Q1XM2PP', '10K3Q1XM2U', 'https://example.org/r/short'])
    assert.equal(await read(typed), undefined, typed);

  const box = page.getByRole('textbox', { name: 'Room code or link' });
  const enter = (typed) => box.fill(typed).then(() => box.press('Enter'));
  await enter('hello');
  await guest.sees('.fault', /10 letters and digits/);
  await enter('10K3Q1XM2P');
  await guest.sees('.fault', /no such room/);
  await enter(`Play with me: ${(await newRoom(server, 'srpg')).seatLink('player')}.`);
  await guest.sees('.seat', /you/);
});

scenario('the theme follows the system until the switch says otherwise', async ({ server, visit }) => {
  const visitor = await visit({ colorScheme: 'dark' });
  const { page } = visitor;
  const looks = (theme) =>
    eventually(async () => {
      const colour = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
      const pressed = await visitor.button('Dark theme').getAttribute('aria-pressed');
      assert.deepEqual(
        [colour.match(/\d+/)[0] < 128, pressed === 'true'],
        [theme === 'dark', theme === 'dark'],
      );
    });
  await page.goto(server.url);
  await looks('dark');
  await visitor.press('Dark theme');
  await page.goto(`${server.url}/leaderboards`);
  await looks('light');
  await visitor.press('Dark theme');
  await looks('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await looks('light');
});
