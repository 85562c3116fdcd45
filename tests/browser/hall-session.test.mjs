// A room that is full, removed or on another server, and one's share of the rate limits.
import assert from 'node:assert/strict';
import { extras, removeRoom } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const ONE_MINUTE_MS = 60_000;

function messagesFrom({ page }) {
  const sent = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))));
  return sent;
}

scenario(
  'a full room still seats the invited, and lets a watcher in when there is space',
  async ({ visit }) => {
    const [host, guest, watcher] = await Promise.all([visit(), visit(), visit()]);
    await host.sitDown('blue');
    const links = await host.links();
    const onlooker = await (await extras(host))((await host.room()).room);

    const sent = messagesFrom(guest);
    await guest.open(links.invite);
    await guest.sees('.seat[data-seat=red]', /you/);
    assert.deepEqual(
      sent.filter(({ type }) => type === 'join').map(({ seats }) => seats),
      [undefined, ['red']],
    );

    await watcher.page.goto(links.watch);
    await watcher.sees('.placard', /This room is full/);
    await onlooker.hangUp();
    await watcher.isTold(/You are watching/);
  },
  { limits: true, flags: ['--max-spectators', '1'] },
);

scenario('a room that is removed says so', async ({ server, visit }) => {
  const player = await visit();
  await player.sitDown('blue', 'red');
  await removeRoom(server, (await player.room()).room);
  await player.sees('main', /This room has been removed/);
  await player.follow('Start a new game');
  await player.page.locator('.game-cards').waitFor();
  assert.ok(await player.page.locator('.unfinished').isHidden());
});

scenario('"moved" is followed, and a node that does not answer is forgotten', async ({ visit }) => {
  const player = await visit();
  const asked = [];
  await player.page.routeWebSocket(/\/ws\//, (socket) => {
    const moveTo = (node) =>
      socket.onMessage((text) =>
        socket.send(JSON.stringify({ type: 'moved', node, id: JSON.parse(text).id })),
      );
    const script = [() => moveTo('gone'), () => socket.close({ code: 1011 }), () => moveTo('b & c')];
    asked.push(new URL(socket.url()).searchParams.get('node'));
    (script[asked.length - 1] ?? (() => socket.connectToServer()))();
  });
  await player.sitDown('blue', 'red');
  await player.sees('.seat[data-seat=red]', /you/);
  assert.deepEqual(asked, [null, 'gone', null, 'b & c']);
});

scenario('of many quick selections, the first and the last are sent', async ({ visit }) => {
  const player = await visit();
  const sent = messagesFrom(player);
  await player.page.clock.install();
  await player.sitDown('blue', 'red');
  await player.stopClock();
  await player.choose([0, 0], [0, 2], [0, 0], [0, 2], [0, 4]);
  await player.page.clock.fastForward(ONE_MINUTE_MS);
  const points = () => sent.filter(({ type }) => type === 'point').map(({ at }) => String(at));
  await eventually(() => assert.deepEqual(points(), ['0,0', '0,4']));
});

scenario(
  'a name that is too long for the server keeps nobody out',
  async ({ visit }) => {
    const player = await visit({ expectedFault: /400.*api\/match/ });
    await player.start('Find a partner', { name: 'Bartholomew' });
    await player.sees('.seat[data-seat=blue]', /you/);
    await player.sitDown('blue', 'red');
    await player.sees('.toast', /name is too long/);
    await player.sees('.seat[data-seat=blue]', /you/);
  },
  { flags: ['--max-name', '4'] },
);

scenario(
  "an address that has stored its day's worth is told so, and may watch",
  async ({ server, visit }) => {
    const { seatLink } = await newRoom(server, 'srpg', {
      map: Array(30).fill('0'.repeat(30)),
      start: [0, 0],
    });
    const visitor = await visit();
    await visitor.open(seatLink('player'));
    await visitor.sees('body', /as much as this server allows in a day\. You can still watch/);
  },
  { limits: true, flags: ['--bytes-a-day', '1K'] },
);
