// Names, asking for a seat, muting and removing; and one player at several devices.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { audit } from './support/axe.mjs';
import { SOLUTION } from './support/classic.mjs';
import { newRoom } from './support/new-room.mjs';
import { goesBy, sitsAt, watches } from './support/people.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { player } from './support/screens.mjs';
import { eventually } from './support/visitor.mjs';

const nameBox = ({ page }) => page.getByRole('textbox', { name: 'What’s your name?' });
const lines = ({ page }, expected) =>
  eventually(async () => assert.deepEqual(await page.locator('.line > bdi').allTextContents(), expected));

scenario('a newcomer is asked for a name once, and can play meanwhile', async ({ server, visit }) => {
  const { room, link, inviteLink } = await newRoom(server, 'tank');
  await player(server, room, 'red');
  const [friend, watcher] = await Promise.all([
    visit({ ...PHONE, isNewcomer: true }),
    visit({ isNewcomer: true }),
  ]);
  await friend.open(inviteLink);
  await sitsAt(friend, 'blue');
  await nameBox(friend).waitFor();
  assert.equal(await friend.page.locator('.name-prompt:focus-within').count(), 0);
  await friend.play(SOLUTION.slice(0, 1));
  await friend.isTold(/^Move 2 /);
  assert.deepEqual(await audit(friend, 'the prompt'), []);
  await nameBox(friend).fill('Aoi');
  await nameBox(friend).press('Enter');

  await watcher.open(link);
  await watcher.sees('.seat[data-seat=blue]', /Aoi/);
  await watcher.press('Stay nameless');
  await watcher.reload();
  await friend.sees('.audience', /1 watching: Guest \S{3}$/);
  assert.deepEqual([await nameBox(friend).count(), await nameBox(watcher).count()], [0, 0]);
});

scenario('a guest who came by code asks for a seat, and is let in', async ({ server, visit }) => {
  const [host, guest] = await Promise.all([visit(), visit()]);
  await host.sitDown('blue');
  const code = await host.page.locator('dialog .code b').innerText();
  await host.press('Close');
  await goesBy(guest, 'Ren');
  await guest.open(`${server.url}/r/${code}`);
  await guest.isNotified(/^Red’s seat is free, but you came to watch.* Ask for a seat$/);
  await guest.press('Ask for a seat');
  await host.isNotified(/Ren asks for a seat/);
  await guest.press('Stop asking');
  await host.isNotified(/Nobody is playing Red/);
  await guest.press('Ask for a seat');
  await guest.isNotified(/You have asked/);
  await server.stop();
  await host.isNotified(/Connection lost/);
  await server.start();
  await host.isNotified(/^Ren asks for a seat/);
  await host.press('Let in');
  await sitsAt(guest, 'red');
  await guest.sees('.toast', /You have a seat: Red/);
});

scenario(
  'a matched room offers a watcher no seat, and a crowd gets one notice',
  async ({ server, visit }) => {
    const hall = new Hall(server.url);
    const [seeker, watcher] = await Promise.all([visit(), visit()]);
    await seeker.start('Find a partner');
    const { room } = await hall.match('the-key-of-a-stranger');
    const stranger = await hall.join(room, { key: 'the-key-of-a-stranger' });
    await seeker.play(SOLUTION.slice(0, 1));
    await seeker.isTold(/^Move 2 /);
    await stranger.accepted({ type: 'leave' });
    await stranger.close();
    await watcher.open(`${server.url}/r/${room}`);
    await watcher.isNotified(/came to watch.* Ask for a seat$/);

    for (let i = 1; i <= 24; i++)
      await (await hall.join(room, { name: `Fan ${i}` })).accepted({ type: 'knock' });
    await seeker.sees('.audience', /^25 watching: Fan 1.*Fan 20/);
    await seeker.isNotified(/^Fan 1 and others ask for a seat. Let in Not now$/);
    await seeker.press('Not now');
    await seeker.isNotified(/has left/);
    await seeker.page.locator('.audience').click();
    await seeker.sees('dialog', /Fan 20 .* and 5 more/);
    assert.deepEqual(await audit(seeker, 'the guests'), []);
  },
);

scenario('a spectator who is removed is told so, and stays out', async ({ visit }) => {
  const [host, guest] = await Promise.all([visit(), visit()]);
  await host.sitDown('blue', 'red');
  await goesBy(guest, 'Heckler');
  await guest.page.clock.install();
  let sockets = 0;
  guest.page.on('websocket', () => sockets++);
  await guest.open(host.page.url());
  await host.page.locator('.audience').click();
  await host.sees('dialog', /Heckler/);
  await host.press('Remove');
  await host.page
    .getByRole('dialog', { name: 'Remove this' })
    .getByRole('button', { name: 'Remove' })
    .click();
  await host.sees('dialog', /Nobody is watching/);
  for (const expected of [1, 2]) {
    await guest.sees('.placard', /You were removed/);
    await guest.page.clock.runFor(60_000);
    assert.equal(sockets, expected);
    await guest.page.reload();
  }
  await host.press('Close');
  await host.press('Next game');
  assert.deepEqual(await audit(host, 'the next game'), []);
});

scenario('muting follows one person, also from a list of an earlier release', async ({ server, visit }) => {
  const hall = new Hall(server.url);
  const { room, seatLink } = await newRoom(server, 'tank');
  const visitor = await visit();
  await visitor.page.addInitScript(
    (name) => (localStorage[name] ??= '[{"name":"Old","seats":[]}]'),
    `gridhall.muted.${room}`,
  );
  await visitor.open(seatLink('blue', 'red'));
  await visitor.press('Chat');
  const [first, second, old] = [
    await hall.join(room),
    await hall.join(room),
    await hall.join(room, { name: 'Old' }),
  ];
  const say = (client, text) => client.accepted({ type: 'chat', text });
  await say(first, 'boo');
  await visitor.page.getByRole('button', { name: /^Mute Guest/ }).click();
  await say(old, 'hiss');
  for (const client of [first, old]) {
    await client.join({ name: 'Somebody else' });
    await say(client, 'again');
  }
  await say(second, 'well played');
  await lines(visitor, ['well played']);
});

scenario('a browser that was wiped gets its seat back, and never a second', async ({ server, visit }) => {
  const { room, inviteLink, link, seatLink } = await newRoom(server, 'tank');
  const visitor = await visit();
  const { page } = visitor;
  await Promise.all([
    page.waitForResponse(async (reply) => Boolean(await reply.headerValue('set-cookie'))),
    visitor.open(inviteLink),
  ]);
  await sitsAt(visitor, 'blue');
  for (const address of [inviteLink, seatLink('red'), link]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await visitor.open(address);
    await visitor.isNotified(/Nobody is playing Red/);
    await sitsAt(visitor, 'blue');
  }
  const { tied, putAway } = JSON.parse(
    await page.evaluate((name) => localStorage[name], `gridhall.visit.${room}`),
  );
  assert.deepEqual({ tied, putAway }, { tied: true, putAway: false });
  assert.equal(await visitor.button('Play both sides').count(), 0, 'that takes the invite');
  await visitor.press('Invite a friend');
  await visitor.sees('dialog', /Watch link Whoever has it can look on, and ask for a seat.*Room code/);
  assert.equal(await page.getByRole('textbox').inputValue(), link);

  const tab = { page: await page.context().newPage() };
  await tab.page.goto(link);
  await sitsAt(tab, 'blue');
  await visitor.press('Close');
  await visitor.press('Leave seat');
  await page.getByRole('dialog').getByRole('button', { name: 'Leave seat' }).click();
  await watches(tab);
});
