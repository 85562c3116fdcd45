// A player's games on the start page: in order, after storage is wiped, on another device, and from an old browser.
import assert from 'node:assert/strict';
import { barePage } from './support/bare-page.mjs';
import { SOLUTION } from './support/classic.mjs';
import { extras } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { advanceClock, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const YOURS = '.seat[data-seat=blue]';

const lists = ({ page }, section, rooms) =>
  eventually(async () => {
    const items = page.locator(`${section} li`);
    assert.deepEqual(await items.evaluateAll((all) => all.map(({ dataset }) => dataset.room)), rooms);
  });

/** A duel that Ren has resigned, a puzzle that waits for the player, and a later one that waits for Ren. */
async function playAnEvening(server, player) {
  const join = await extras(player);
  const rooms = {};
  for (const [name, game, options] of [
    ['won', 'duel', { clock: false, arena: 2 }],
    ['waiting', 'tank', { board: 'dudeney' }],
    ['moved', 'tank', {}],
  ]) {
    const { room, seatLink, invite } = await newRoom(server, game, options);
    const ren = await join(room, { seats: ['red'], invite, name: 'Ren' });
    await player.open(seatLink('blue'));
    if (name === 'won') await eventually(async () => assert.ok((await player.room()).begun));
    if (name === 'won') await ren({ type: 'act', action: { kind: 'resign' } });
    if (name === 'moved') await player.play(SOLUTION.slice(0, 1));
    if (name === 'moved') await player.isTold(/^Move 2 /);
    rooms[name] = room;
    await advanceClock(server, 60_000);
  }
  return rooms;
}

async function seesEvening(visitor, { won, waiting, moved }) {
  await lists(visitor, '.unfinished', [waiting, moved]);
  await lists(visitor, '.history', [won]);
}

scenario(
  'the games that wait come first, and wiped storage loses neither seats nor history',
  async (world) => {
    const player = await world.visit();
    const rooms = await playAnEvening(world.server, player);
    const { page } = player;
    await page.goto(world.server.url);
    await seesEvening(player, rooms);
    await player.sees(
      '.unfinished',
      /Tank Change · Dudeney Ren · Move 1 · .*\d:\d\d.* Your turn Tank Change.* Ren · Move 2/,
    );
    await player.sees('.history', /Duel · River.* Won · Ren · .*\d:\d\d/);
    assert.match(
      await player.link('Replay').getAttribute('href'),
      new RegExp(`${rooms.won}/replay\\?round=1$`),
    );
    assert.match(await page.title(), /^\(1\) gridhall/);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await seesEvening(player, rooms);
    await page.evaluate(() => localStorage.clear());
    await player.open(`${world.server.url}/r/${rooms.waiting}`);
    await player.sees(YOURS, /you/);
  },
);

scenario(
  'one link gives another device the games and the stars, and asks one that has its own',
  async ({ server, visit }) => {
    const [player, fresh, used] = await Promise.all([visit(), visit(PHONE), visit()]);
    const rooms = await playAnEvening(server, player);
    await player.page.evaluate(() => (localStorage['gridhall.srpg_best_1'] = '4'));
    await player.page.goto(server.url);
    await player.page.locator('.start-name input').fill('Aoi & Co.');
    await player.press('Use another device');
    const link = await player.page.getByRole('textbox', { name: 'Private link to your games' }).inputValue();

    await fresh.page.goto(link.slice(0, link.indexOf('&') - 2));
    await fresh.sees('.toast', /cut short/);
    await fresh.page.goto(`${link}).`);
    await seesEvening(fresh, rooms);
    assert.equal(fresh.page.url(), `${server.url}/`);
    const scenarios = fresh.page.locator('[data-game=srpg] select');
    await eventually(async () => assert.match(await scenarios.textContent(), /^1\. Crossroads ★2\. [^★]*$/));
    assert.equal(await scenarios.inputValue(), '2');
    assert.equal(await fresh.page.locator('.start-name input').inputValue(), 'Aoi & Co.');
    await fresh.open(`${server.url}/r/${rooms.waiting}`);
    await fresh.sees(YOURS, /you/);

    await used.sitDown('blue', 'red');
    const { room: own } = await used.room();
    await used.page.goto(link);
    await used.press('No');
    await lists(used, '.unfinished', [own]);
    await used.page.goto(link);
    await used.press('Yes, join my games');
    await player.page.reload();
    for (const device of [used, player])
      await lists(device, '.unfinished', [rooms.waiting, own, rooms.moved]);
  },
);

scenario('seats that a browser holds by their keys alone join its player by themselves', async (world) => {
  const { server, visit } = world;
  const player = await visit();
  const join = await extras(player);
  const stored = {};
  const rooms = [];
  for (const open of [true, false, true]) {
    const { room, invite } = await newRoom(server, 'tank');
    const key = `a-key-of-release-one-${rooms.push(room)}`;
    await join(room, { key, seats: ['blue'], invite });
    stored[`gridhall.room.${room}`] = JSON.stringify({ key, invite });
    const note = { room, game: 'tank', seats: ['blue'], at: rooms.length, played: true, open };
    stored[`gridhall.visit.${room}`] = JSON.stringify(note);
    await advanceClock(server, 1000);
  }
  stored['gridhall.visit.0000000000'] = JSON.stringify({
    room: '0000000000',
    game: 'tank',
    seats: ['red'],
    at: 9,
  });
  await (await barePage(player)).evaluate((items) => Object.assign(localStorage, items), stored);

  for (const visitNumber of [1, 2]) {
    await player.page.goto(server.url);
    await lists(player, '.unfinished', visitNumber === 1 ? [rooms[2], rooms[0]] : [...rooms].reverse());
    await player.page.evaluate(() => localStorage.clear());
  }
});
