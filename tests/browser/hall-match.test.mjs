// Finding a partner, and bringing one's own.
import assert from 'node:assert/strict';
import { SOLUTION } from './support/classic.mjs';
import { assertFits } from './support/fit.mjs';
import { scan } from './support/hall-extras.mjs';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { sitsAt } from './support/people.mjs';
import { LAN_HOST, PHONE, scenario, twoPlayers } from './support/scenario.mjs';

const BOT_OFFERED_AFTER_MS = 10_000;

const voices = ({ page }) => page.evaluate(() => window.spy.voices);
const seatLink = ({ page }) => page.getByRole('textbox', { name: 'Private link to your games' }).inputValue();

scenario(
  'two strangers go from the start page to a finished game and its replay, with rate limits on',
  async ({ server, visit }) => {
    const proxy = await startPrefixProxy('/hall', server.port);
    try {
      const root = proxy.url.replace('127.0.0.1', LAN_HOST);
      const [blue, red] = await Promise.all([visit(), visit(PHONE)]);
      const [requests, refusals] = [[], []];
      for (const { page } of [blue, red]) {
        page.on('request', (request) => requests.push(request.url()));
        page.on('websocket', (socket) =>
          socket.on('framereceived', ({ payload }) => JSON.parse(payload).code && refusals.push(payload)),
        );
      }

      await blue.start('Find a partner', { root, name: 'Aoi' });
      await blue.isNotified(/Looking for a partner/);
      await red.start('Find a partner', { root });
      assert.equal(red.page.url(), blue.page.url());
      await red.sees('.seat[data-seat=blue]', /Aoi/);
      await blue.hasTitle('● Your turn · Tank Change · gridhall');
      await red.hasTitle('Tank Change · gridhall');

      for (const [i, move] of SOLUTION.entries()) await (i % 2 ? red : blue).play([move], i + 1);
      await red.link('Watch replay').waitFor();
      await assertFits(red, '.round-end');
      await blue.hasTitle('Tank Change · gridhall');
      await red.follow('Watch replay');
      await red.page.locator('.replay .stage').waitFor();
      assert.equal(red.page.url(), `${blue.page.url()}/replay?round=1`);
      await red.sees('.seats', /Aoi/);

      assert.deepEqual(refusals, []);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(root)),
        [],
      );
    } finally {
      proxy.close();
    }
  },
  { limits: true },
);

scenario('whoever finds nobody is offered the bot, and leaves the seat for it', async ({ server, visit }) => {
  const player = await visit();
  await player.page.clock.install();
  await player.start('Find a partner');
  const { room } = await player.room();

  await player.start('Find a partner');
  const again = await player.room();
  assert.deepEqual([again.room, again.members.seats.red], [room, null], 'they were matched with themselves');

  await player.page.clock.fastForward(BOT_OFFERED_AFTER_MS);
  await player.press('Play beside the bot');
  await player.sees('.seat[data-seat=red]', /Bot/);
  const { members } = await (await fetch(`${server.url}/api/rooms/${room}`)).json();
  assert.deepEqual(members.seats, { blue: null, red: null });

  await player.start('Find a partner');
  const third = await player.room();
  await player.press('Stop waiting');
  await player.sees('.unfinished', /Bot/);
  assert.equal(await player.page.locator(`.unfinished [data-room="${third.room}"]`).count(), 0);
});

scenario('a sound says that the partner has moved', async ({ visit }) => {
  const { host, guest, links } = await twoPlayers(visit);
  const watcher = await visit();
  await watcher.open(links.watch);
  for (const { page } of [guest, watcher]) await page.keyboard.press('Shift+A');
  await host.play(SOLUTION.slice(0, 1));
  for (const person of [guest, watcher]) {
    await person.isTold(/^Move 2 /);
    await person.atRest();
  }
  await guest.hasTitle('● Your turn · Tank Change · gridhall');
  assert.equal((await voices(guest)) - (await voices(watcher)), 2);
});

scenario('the invite is a link, a QR code and a share button, all fetched on demand', async ({ visit }) => {
  const host = await visit({ ...PHONE, colorScheme: 'dark' });
  const fetched = [];
  host.page.on('request', (request) => fetched.push(request.url()));
  await host.page.addInitScript(() => (navigator.share = async (data) => (window.spy.shared = data)));
  await host.sitDown('blue', 'red');
  assert.ok(!fetched.some((url) => url.includes('/vendor/')));

  await host.press('Share');
  await host.sees('dialog .code', new RegExp(host.page.url().slice(-10).replace(/.{5}/, '$&-')));
  await host.press('Give one side to a friend');
  const scanned = await scan(host, 'QR code of the invite');
  await host.button('Send with an app').first().tap();
  const { invite } = await host.links();
  assert.equal(scanned, invite);
  assert.deepEqual(await host.page.evaluate(() => window.spy.shared), { url: invite });
});

scenario(
  'a seat is carried to another device, and a seat link never costs a browser its own',
  async ({ visit }) => {
    const { host, guest, links } = await twoPlayers(visit);
    await host.press('Other device');
    await host.sees('dialog', /Keep this to yourself/);
    const link = await seatLink(host);
    assert.equal(await scan(host, 'Private QR code of your games'), link);
    await host.press('Close');

    const phone = await visit(PHONE);
    await phone.open(link);
    assert.equal(await phone.page.evaluate(() => location.href), links.watch);
    await phone.play(SOLUTION.slice(0, 1));
    await host.isTold(/^Move 2 /);
    await phone.page.close();

    const open = (address) => guest.page.evaluate((href) => location.assign(href), address);
    const { key } = await host.page.evaluate(() => history.state.secrets);
    await open(`${links.watch}#key=${key}`);
    await guest.isNotified(/already play Red here/);
    await guest.press('Keep my seat');
    await guest.isNotified(/^$/);
    await sitsAt(guest, 'red');

    await open(`${links.watch}#key=a-key-that-holds-nothing`);
    await guest.press('Play that too');
    await guest.isNotified(/^$/);
    await sitsAt(guest, 'red');

    // As an earlier release kept a seat that was put aside.
    await guest.page.evaluate((spare) => {
      const name = `gridhall.room.${location.pathname.slice(-10)}`;
      localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), spareKeys: [spare] });
    }, key);
    await guest.reload();
    await guest.press('Play that too');
    await sitsAt(guest, 'blue', 'red');
  },
);
