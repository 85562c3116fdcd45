// A page that is open, or on its way, while the server is replaced by another release.
import assert from 'node:assert/strict';
import { newRoom } from './support/new-room.mjs';
import { scenario } from './support/scenario.mjs';

const YOURS = '.seat[data-seat=blue]';

/** The next request for a file with that ending goes to `url`. The route stays, and so the cache stays off. */
function askOnceFor({ page }, ending, url) {
  const detours = [{ url }];
  return page.route(`**/static/*.${ending}`, (route) => route.continue(detours.pop()));
}

scenario(
  'an open page asks for no file, whatever is done in it after a restart',
  async ({ server, visit }) => {
    const player = await visit();
    await player.sitDown('blue', 'red');
    const asked = [];
    player.page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    await server.stop();
    await player.isNotified(/Connection lost/);
    await server.start();
    await player.isNotified(/^$/);

    await player.page.getByRole('button', { name: /^Chat/ }).click();
    await player.press('Close the chat');
    await player.page
      .locator('.masthead')
      .getByRole('button', { name: /Invite|Share/ })
      .click();
    await player.press('Close');
    await player.press('Give up');
    await player.page.getByRole('dialog').locator('.danger').click();
    await player.link('Watch replay').waitFor();
    assert.deepEqual(
      asked.filter((path) => /\.(js|css)$/.test(path)),
      [],
    );
  },
);

for (const [file, ending] of [
  ['script', 'js'],
  ['stylesheet', 'css'],
]) {
  scenario(`a page whose ${file} has just gone reloads, and its link still gives the seat`, async (world) => {
    const { seatLink } = await newRoom(world.server, 'tank');
    const player = await world.visit({ expectedFault: /404.*\.css/ });
    await askOnceFor(player, ending, `${world.server.url}/static/room.tank-000000000000.${ending}`);
    await player.page.goto(seatLink('blue'), { waitUntil: 'commit' });
    await player.page.waitForFunction(() => performance.getEntriesByType('navigation')[0].type === 'reload');
    await player.sees(YOURS, /you/);
  });
}

scenario('a page that imports a script of its own release later on reloads', async ({ visit }) => {
  const player = await visit();
  await player.sitDown('blue', 'red');
  const reloaded = player.page.waitForEvent('load');
  await player.page.route('**/static/room/main.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: "import('./round-end.js')" }),
  );
  await player.page.addScriptTag({ url: '/static/room/main.js', type: 'module' });
  await reloaded;
  await player.sees(YOURS, /you/);
});

scenario('a page whose protocol the server refuses reloads', async ({ server, visit }) => {
  const player = await visit();
  await player.page.addInitScript(() => {
    if (performance.getEntriesByType('navigation')[0].type === 'reload') return;
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace('"v":1', '"v":0'));
    };
  });
  await player.page.goto((await newRoom(server, 'tank')).seatLink('blue'), { waitUntil: 'commit' });
  await player.sees(YOURS, /you/);
});

scenario(
  'a page that was sent while its room could not be read fetches its game',
  async ({ server, visit }) => {
    const { seatLink } = await newRoom(server, 'tank');
    const player = await visit();
    const [noGame] = /static\/.+\.js/.exec(await (await fetch(`${server.url}/r/0000000000`)).text());
    await askOnceFor(player, 'js', `${server.url}/${noGame}`);
    await player.page.goto(seatLink('blue'), { waitUntil: 'commit' });
    await player.sees(YOURS, /you/);
  },
);

scenario('a page whose script does not come says what to do', async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.page.route('**/static/*.js', (route) => route.abort());
  await visitor.page.goto(server.url);
  await visitor.page.getByText('reload the page').waitFor();
});
