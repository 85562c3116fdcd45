// Keys, invites and seats.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { AFTER_ONE_MOVE, SOLUTION } from './support/classic.mjs';
import { newRoom } from './support/new-room.mjs';
import { goesBy } from './support/people.mjs';
import { scenario, twoPlayers } from './support/scenario.mjs';
import { twin } from './support/screens.mjs';
import { winningActions } from './support/srpg-player.mjs';

async function waitingHost(visit) {
  const host = await visit();
  await host.sitDown('blue');
  return { host, links: await host.links() };
}

scenario(
  'the invite stays out of the address bar and the watch link, and seats one friend',
  async ({ visit }) => {
    const { host, guest, links } = await twoPlayers(visit, {});
    assert.match(links.watch, /\/r\/\w{10}$/);
    assert.match(links.invite, new RegExp(`^${links.watch}#invite=[\\w-]{22}$`));
    assert.deepEqual([host.page.url(), guest.page.url()], [links.watch, links.watch]);

    const third = await visit();
    await third.open(links.invite);
    await third.isNotified(/already taken, so you are watching/);
    await third.choose([0, 0]);
    await third.isTold(/only players can move/);
  },
);

scenario('a watcher needs the invite, which works when pasted into the open tab', async ({ visit }) => {
  const { links } = await waitingHost(visit);
  const watcher = await visit();
  await watcher.open(links.watch);
  await watcher.sees('.seat[data-seat=red]', /free seat/);
  assert.equal(await watcher.button('Take the seat').count(), 0);

  await watcher.page.evaluate((link) => location.assign(link), links.invite);
  await watcher.sees('.seat[data-seat=red]', /you/);
  assert.equal(await watcher.page.evaluate(() => location.href), links.watch);
});

scenario('an invite link that was mangled still lets one watch', async ({ visit }) => {
  const { links } = await waitingHost(visit);
  const guest = await visit();
  for (const mangled of [links.invite.slice(0, -12), links.invite + 'x'.repeat(20_000)]) {
    await guest.page.goto('about:blank');
    await guest.open(mangled);
    await guest.isNotified(/need the whole invite link/);
  }
});

scenario(
  'a host who opens their own invite keeps one seat, and may take both if nobody comes',
  async ({ visit }) => {
    const { host, links } = await waitingHost(visit);
    await host.page.goto('about:blank');
    await host.open(links.invite);
    await host.isNotified(/Nobody is playing Red yet/);
    await host.press('Play both sides');
    await host.sees('.seat[data-seat=red]', /you/);

    await host.press('Share');
    await host.press('Give one side to a friend');
    assert.deepEqual(await host.links(), links);
    await host.sees('.seat[data-seat=red]', /free seat/);
  },
);

scenario('whoever leaves a seat is not put back by a reload', async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit);
  await guest.press('Leave seat');
  await guest.page.getByRole('dialog').getByRole('button', { name: 'Leave seat' }).click();
  await host.isNotified(/Nobody is playing Red/);
  await guest.reload();
  await guest.isNotified(/Red’s seat is free/);
  await guest.press('Take the seat');
  await guest.sees('.seat[data-seat=red]', /you/);
});

scenario(
  'in a room with no invite a watcher may sit down, however the id is spelt',
  async ({ server, visit }) => {
    const response = await fetch(`${server.url}/api/rooms`, { method: 'POST', body: '{"game":"tank"}' });
    const { room } = await response.json();
    const player = await visit();
    await player.open(`${server.url}/r/${room.slice(0, 5).toLowerCase()}-${room.slice(5)}`);
    await player.press('Take the seat');
    await player.sees('.seat[data-seat=blue]', /you/);
    await player.open(`${server.url}/r/${room}`);
    await player.sees('.seat[data-seat=blue]', /you/);
  },
);

scenario('a seat survives a reload in a browser that refuses storage', async ({ visit }) => {
  const player = await visit();
  await player.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await player.start('Play both sides');
  await player.reload();
  await player.play(SOLUTION.slice(0, 1));
  await player.seesTanks(AFTER_ONE_MOVE);
});

scenario('names are shown as typed, markup and all, and can be changed', async ({ visit }) => {
  const name = '<img src=x>"&\u202e{name} 🚂';
  const { host, guest } = await twoPlayers(visit, { name });
  await host.press('Hint');
  await guest.isNotified(/would like to get a hint/);
  for (const where of ['.seat[data-seat=blue]', '.status', '.notice']) {
    assert.equal(await guest.page.locator(`${where} bdi`).textContent(), name);
  }
  assert.equal(await guest.page.locator('main img').count(), 0);

  await guest.press('Change name');
  await guest.page.getByRole('textbox').fill('🚂'.repeat(20) + 'x'.repeat(20));
  await guest.page.keyboard.press('Enter');
  await host.sees('.seat[data-seat=red] bdi', /^(🚂){20}x{12}$/u);
});

scenario('a link gives its seat, whatever is stuck to its end', async ({ server, visit }) => {
  const guest = await visit();
  const hall = new Hall(server.url);
  const key = 'a-key-of-22-characters';
  const links = [
    async ({ inviteLink }) => inviteLink,
    async ({ seatLink }) => seatLink('blue'),
    async ({ room, link }) => {
      await hall.join(room, { key, seats: ['blue'], invite: 'an-invite-for-this-one' });
      return `${link}#key=${key}`;
    },
  ];
  for (const linkTo of links) {
    for (const tail of ['.', '"),', 'ComeAndPlay', ',see%20you', '」です。']) {
      await guest.open((await linkTo(await newRoom(server, 'tank'))) + tail);
      await guest.sees('.seat[data-seat=blue]', /you/);
    }
  }
});

scenario('an invite link asks who the player is before its socket is open', async ({ server, visit }) => {
  const { inviteLink } = await newRoom(server, 'tank');
  const guest = await visit();
  await guest.page.addInitScript(() => {
    const { fetch, WebSocket } = window;
    window.steps = [];
    window.fetch = (...request) => (window.steps.push('ask'), fetch(...request));
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener('open', () => window.steps.push('open'));
      }
    };
  });
  await guest.open(inviteLink);
  await guest.sees('.seat[data-seat=blue]', /you/);
  const steps = await guest.page.evaluate(() => window.steps);
  // The second request sets the cookie, and nothing waits for it.
  assert.deepEqual([steps[0], steps.slice(1).sort()], ['ask', ['ask', 'open']]);
});

scenario('a name changes only when its player saves one', async ({ server, visit }) => {
  const hall = new Hall(server.url);
  const { room, seatLink } = await newRoom(server, 'srpg', { mode: 'battle', scenario: 1 }, { listed: true });
  const names = async () => [
    (await hall.readRoom(room)).members.seats.player.name,
    (await hall.leaderboard('srpg', { scenario: 1 }))[0].names.player,
  ];
  const winner = await visit();
  await goesBy(winner, 'Aoi');
  await winner.open(seatLink('player'));
  await (await twin(server, winner, room)).play(...winningActions(1));

  for (const dismiss of [() => winner.page.keyboard.press('Escape'), () => winner.press('Close')]) {
    await winner.press('Change name');
    assert.equal(await winner.page.getByRole('textbox').inputValue(), 'Aoi');
    await winner.page.getByRole('textbox').fill('A slip');
    await dismiss();
  }
  assert.equal(await winner.page.evaluate(() => localStorage['gridhall.name']), '"Aoi"');
  await winner.page.evaluate(() => (localStorage['gridhall.name'] = '"For another room"'));
  await winner.reload();
  await winner.press('Other device');
  const phone = await visit();
  await goesBy(phone, 'The phone’s owner');
  await phone.open(await winner.page.getByRole('textbox').inputValue());
  await phone.reload();
  assert.deepEqual(await names(), ['Aoi', 'Aoi']);

  await phone.press('Change name');
  await phone.page.getByRole('textbox').fill('Ren');
  await phone.press('Save');
  await phone.sees('.seat bdi', /^Ren$/);
  assert.deepEqual(await names(), ['Ren', 'Ren']);
});

scenario('a spectator goes by this browser’s name, also after a reload', async ({ server, visit }) => {
  const { room, link } = await newRoom(server, 'tank');
  const listener = await new Hall(server.url).join(room);
  const watcher = await visit();
  await goesBy(watcher, 'Aoi');
  await watcher.open(link);
  await watcher.reload();
  await watcher.press('Chat');
  await watcher.page.getByRole('textbox').fill('Hello');
  await watcher.page.keyboard.press('Enter');
  assert.equal((await listener.until(() => listener.inbox.find(({ type }) => type === 'chat'))).name, 'Aoi');
});
