// Chat and muting.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { assertAsTyped, AWKWARD, extras } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { PHONE, scenario, twoPlayers } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const chatButton = ({ page }) => page.getByRole('button', { name: /^Chat/ });
const messageBox = ({ page }) => page.getByRole('textbox', { name: 'Message' });

async function say(visitor, words) {
  await messageBox(visitor).fill(words);
  await messageBox(visitor).press('Enter');
}

const reads = ({ page }, lines) =>
  eventually(async () => assert.deepEqual(await page.locator('.line > bdi').allTextContents(), lines));

scenario('names and chat appear as typed, wherever they are shown', async ({ server, visit }) => {
  const { host, guest } = await twoPlayers(visit, { name: AWKWARD, listed: true }, PHONE);
  await chatButton(host).tap();
  await say(host, ` ${AWKWARD} `);
  await assertAsTyped(guest.page.locator('.toast bdi').first(), AWKWARD);
  await assertAsTyped(guest.page.locator('.toast bdi').last(), ` ${AWKWARD} `);
  await guest.press('Chat 1 unread');
  await assertAsTyped(guest.page.locator('.speaker bdi'), AWKWARD);
  await assertAsTyped(guest.page.locator('.line > bdi'), ` ${AWKWARD} `);
  await assertAsTyped(guest.page.locator('.seat[data-seat=blue] bdi'), AWKWARD);

  await host.press('Close the chat');
  await host.press('Hint');
  await assertAsTyped(guest.page.locator('.notice bdi'), AWKWARD);
  await guest.press('Decline');
  await chatButton(host).tap();

  await say(guest, '🚂'.repeat(281));
  await guest.sees('.toast', /too long/);
  await say(guest, '🚂'.repeat(280));
  await reads(host, [` ${AWKWARD} `, '🚂'.repeat(280)]);
  await assertFits(host, '.chat, .chat form, .status');

  await guest.page.goto(`${host.page.url()}/replay`);
  await assertAsTyped(guest.page.locator('.seat[data-seat=blue] bdi'), AWKWARD);

  await guest.page.goto(server.url);
  await assertAsTyped(guest.page.locator('.lobby bdi').first(), AWKWARD);
  await assertAsTyped(guest.page.locator('.unfinished bdi'), AWKWARD);
});

scenario('one mutes for oneself, and the players say who may chat', async ({ visit }) => {
  const [player, watcher] = await Promise.all([visit(), visit()]);
  await player.sitDown('blue', 'red');
  await watcher.open(player.page.url());
  const join = await extras(watcher);
  const heckler = await join((await player.room()).room, { name: 'Heckler' });
  for (const person of [player, watcher]) await chatButton(person).click();

  await heckler({ type: 'chat', text: 'boo' });
  await player.press('Mute Heckler');
  await heckler({ type: 'chat', text: 'hiss' });
  await say(watcher, 'go on');
  await reads(player, ['go on']);
  await reads(watcher, ['boo', 'hiss', 'go on']);

  await player.page.getByText('Chat settings').click();
  await player.press('Unmute Heckler');
  await reads(player, ['boo', 'hiss', 'go on']);
  await player.page.getByRole('checkbox', { name: 'Mute everyone' }).check();
  await say(player, 'thanks');
  await reads(player, ['thanks']);

  const who = player.page.getByRole('combobox', { name: 'Who may chat' });
  await who.selectOption('Players only');
  await watcher.sees('.chat-note', /Only the players may chat/);
  assert.deepEqual([await messageBox(player).count(), await messageBox(watcher).count()], [1, 0]);
  await who.selectOption('Nobody');
  await player.sees('.chat-note', /turned off/);
});

scenario(
  'typing steers no game, and quick lines all arrive in order under the rate limit',
  async ({ server, visit }) => {
    const player = await visit();
    const sent = [];
    player.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
    await player.open((await newRoom(server, 'driller')).seatLink('player'));
    await player.page.evaluate(() => addEventListener('keydown', () => (window.spy.heardKey = true)));
    await chatButton(player).click();
    await messageBox(player).waitFor();
    const lines = ['wasd p', '2', '3', '4', '5', '6', '7'];
    for (const line of lines) await messageBox(player).pressSequentially(`${line}\n`);
    await reads(player, lines);
    await player.page.keyboard.press('Escape');
    await player.page.locator('.chat').waitFor({ state: 'hidden' });
    assert.equal(await player.page.evaluate(() => window.spy.heardKey), undefined);
    assert.ok(!sent.some((message) => JSON.parse(message).type === 'act'));
    assert.equal(await player.page.locator(':focus').innerText(), 'Chat');
  },
  { limits: true },
);

scenario(
  'a server without chat shows none',
  async ({ visit }) => {
    const player = await visit({ viewport: { width: 1400, height: 700 } });
    await player.sitDown('blue');
    await player.links();
    assert.doesNotMatch(await player.page.locator('body').innerText(), /chat/i);
  },
  { flags: ['--no-chat'] },
);
