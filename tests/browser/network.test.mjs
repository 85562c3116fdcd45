// Bad links, and servers that are not at the root of localhost.
import assert from 'node:assert/strict';
import { AFTER_ONE_MOVE, SOLUTION } from './support/classic.mjs';
import { miner, openShaft } from './support/driller-player.mjs';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { LAN_HOST, scenario, twoPlayers } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const ONE_MINUTE_MS = 60_000;

/** A hotseat player, with the test sitting on the wire between their page and the server. */
async function tappedPlayer(visit) {
  const player = await visit();
  const wire = { sockets: [], sent: [], up: (message) => message, down: (message) => message };
  await player.page.clock.install();
  await player.page.routeWebSocket(/\/ws\//, (page) => {
    const server = page.connectToServer();
    const pass = (to, message) => message && to.send(JSON.stringify(message));
    wire.sockets.push(page);
    page.onMessage((text) => {
      wire.sent.push(JSON.parse(text));
      pass(server, wire.up(JSON.parse(text)));
    });
    server.onMessage((text) => pass(page, wire.down(JSON.parse(text))));
  });
  await player.sitDown('blue', 'red');
  return { player, wire };
}

/** Counts the connections that the page starts from now on. */
async function countConnections({ page }) {
  await page.evaluate(() => {
    window.spy.sockets = 0;
    window.WebSocket = new Proxy(WebSocket, {
      construct(Socket, args) {
        window.spy.sockets++;
        return new Socket(...args);
      },
    });
  });
  return () => page.evaluate(() => window.spy.sockets);
}

scenario(
  'the page says when the link is down, and retries at once when back online',
  async ({ server, visit }) => {
    const player = await visit();
    await player.page.clock.install();
    await player.sitDown('blue', 'red');
    await player.stopClock();
    await server.kill();
    await player.isNotified(/Connection lost/);
    assert.ok(await player.button('Hint').isDisabled());
    await player.choose(...SOLUTION[0]);
    await player.sees('.toast', /no connection/);

    await server.start();
    await player.page.evaluate(() => dispatchEvent(new Event('online')));
    await player.isNotified(/^$/);
    assert.equal((await player.room()).seq, 0);
  },
);

for (const [lost, direction] of [
  ['an action', 'up'],
  ['its answer', 'down'],
]) {
  scenario(`when ${lost} is lost with the link, the action applies exactly once`, async ({ visit }) => {
    const { player, wire } = await tappedPlayer(visit);
    const acts = () => wire.sent.filter(({ type }) => type === 'act');
    await player.play(SOLUTION.slice(0, 2));
    await player.isTold(/^Move 3 /);

    const pass = wire[direction];
    wire[direction] = () => undefined;
    await player.press('Undo');
    await eventually(() => assert.equal(acts().length, 3));
    await eventually(async () => assert.equal((await player.room()).seq, direction === 'up' ? 2 : 3));
    await wire.sockets[0].close({ code: 4999 });
    wire[direction] = pass;

    await player.seesTanks(AFTER_ONE_MOVE);
    await player.press('Hint');
    await player.isTold(/17 moves to go/);
    assert.deepEqual(
      acts()
        .slice(2)
        .map(({ seq }) => seq),
      [2, 2, 3],
    );
  });
}

scenario('a link that has gone silent is noticed by a ping, and replaced', async ({ visit }) => {
  const { player, wire } = await tappedPlayer(visit);
  await player.stopClock();
  wire.up = (message) => (wire.sockets.length > 1 ? message : undefined);
  await player.page.clock.fastForward(ONE_MINUTE_MS);
  await eventually(() => assert.equal(wire.sent.at(-1).type, 'ping'));
  await player.page.clock.fastForward(ONE_MINUTE_MS);
  await player.isNotified(/Connection lost/);
  await player.page.clock.resume();
  await player.isNotified(/^$/);
  assert.equal(wire.sockets.length, 2);
});

scenario(
  'a request that goes unanswered shows within two seconds, until the answer comes',
  async ({ visit }) => {
    const { player, wire } = await tappedPlayer(visit);
    await player.stopClock();
    const held = [];
    wire.down = (message) => void held.push(message);
    await player.press('Hint');
    await eventually(() => assert.equal(held.at(-1)?.type, 'ok'));
    await player.page.clock.runFor(2000);
    await player.isNotified(/Slow connection/);
    for (const message of held) wire.sockets[0].send(JSON.stringify(message));
    await player.isNotified(/^$/);
    assert.equal(wire.sockets.length, 1);
  },
);

scenario('in a real-time game, updates that stop show within three seconds', async (world) => {
  const player = await miner(world, { field: openShaft(30) });
  await player.begin();
  await player.pass(3000, 500);
  await player.isNotified(/^$/);
  await player.page.evaluate(() => window.link.settle(true));
  await player.page.clock.runFor(3000);
  await player.isNotified(/Slow connection/);
  await player.state();
  await player.isNotified(/^$/);
});

scenario('unknown messages, events and error codes do no harm', async ({ visit }) => {
  const { player, wire } = await tappedPlayer(visit);
  wire.sockets[0].send('{"type":"weather","sky":"clear"}');
  wire.down = (message) => ({ ...message, events: [{ kind: 'rainbow' }, ...(message.events ?? [])] });
  await player.play(SOLUTION.slice(0, 1));
  await player.seesTanks(AFTER_ONE_MOVE);

  wire.up = ({ id }) => wire.sockets[0].send(JSON.stringify({ type: 'error', code: 'too_cloudy', id }));
  await player.press('Hint');
  await player.sees('.toast', /The server refused that/);
});

scenario('a tab that was closed for being one too many stays out until asked', async ({ visit }) => {
  const { player, wire } = await tappedPlayer(visit);
  const connections = await countConnections(player);
  await wire.sockets[0].close({ code: 4409 });
  await player.isNotified(/too many tabs/);
  await player.page.clock.fastForward(ONE_MINUTE_MS);
  await player.page.evaluate(() => dispatchEvent(new Event('online')));
  assert.equal(await connections(), 0);
  await player.press('Use this tab');
  await player.isNotified(/^$/);
  assert.equal(await connections(), 1);
});

scenario('a room that does not exist says so, and is not tried again', async ({ server, visit }) => {
  const stranger = await visit();
  await stranger.page.clock.install();
  await stranger.page.goto(`${server.url}/r/0000000000`);
  await stranger.sees('main', /There is no such room/);
  const connections = await countConnections(stranger);
  await stranger.page.clock.fastForward(ONE_MINUTE_MS);
  assert.equal(await connections(), 0);
  await stranger.page.getByRole('link', { name: 'Start a new game' }).click();
  await stranger.sees('h2', /Tank Change/);
});

scenario('on loopback the invite dialog says how to let others in', async ({ visit }) => {
  const host = await visit();
  await host.sitDown('blue');
  await host.sees('dialog', /only on this machine.*LAN address.*make run LISTEN=0\.0\.0\.0:8080/);
});

scenario('on plain http across a LAN, the invite can be copied and used', async ({ server, visit }) => {
  const [host, guest] = [await visit(), await visit()];
  await host.start('Play with a friend', { root: `http://${LAN_HOST}:${server.port}/` });
  assert.deepEqual(await host.page.evaluate(() => [isSecureContext, 'clipboard' in navigator]), [
    false,
    false,
  ]);
  assert.doesNotMatch(await host.page.getByRole('dialog').innerText(), /this machine/);
  await host.button('Copy').first().click();
  await host.button('Copied').waitFor();
  const { invite } = await host.links();

  await guest.page.goto(server.url);
  await guest.page.getByRole('textbox', { name: 'Your name' }).press('ControlOrMeta+v');
  assert.equal(
    await guest.page.getByRole('textbox', { name: 'Your name' }).inputValue(),
    invite.slice(0, 64),
  );
  await guest.open(invite);
  await host.play(SOLUTION.slice(0, 1));
  await guest.seesTanks(AFTER_ONE_MOVE);
});

scenario('everything works under a path prefix', async ({ server, visit }) => {
  const proxy = await startPrefixProxy('/games/hall', server.port);
  try {
    const { host, guest, links } = await twoPlayers(visit, { root: proxy.url });
    assert.ok(links.invite.startsWith(`${proxy.url}r/`), links.invite);
    await host.play(SOLUTION.slice(0, 1));
    await guest.seesTanks(AFTER_ONE_MOVE);
    await guest.page.getByRole('link', { name: 'start page' }).click();
    await guest.page.waitForURL(proxy.url);
  } finally {
    proxy.close();
  }
});
