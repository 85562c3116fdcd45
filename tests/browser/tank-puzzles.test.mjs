// Tank Change's ladder, daily and endless puzzles. No test here knows a board of the catalogue.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from '../support/server.mjs';
import { clientSource, importInto } from './support/client-files.mjs';
import { newRoom } from './support/new-room.mjs';
import { roomOf, sitsAt } from './support/people.mjs';
import { advanceClock, LAN_HOST, scenario } from './support/scenario.mjs';
import { twin } from './support/screens.mjs';
import { solve, winningMoves } from './support/tank-solver.mjs';
import { eventually } from './support/visitor.mjs';

const isOn = (name, ...visitors) => Promise.all(visitors.map((one) => one.sees('.tank-lesson', name)));
const openTab = ({ page }, name) => page.getByRole('radio', { name }).check();

async function solveTogether(blue, red) {
  await Promise.all([sitsAt(blue, 'blue'), sitsAt(red, 'red')]);
  assert.equal(roomOf(blue), roomOf(red));
  for (const [i, move] of solve((await blue.room()).state).entries())
    await (i % 2 ? red : blue).play([move], i + 1);
  for (const one of [blue, red]) await one.page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
}

/** For a visitor with both seats. */
async function solveUnseen(server, visitor) {
  const other = await twin(server, visitor, roomOf(visitor));
  await other.play(...winningMoves(other.state));
  await other.close();
  await visitor.page.locator('.tank-finish').waitFor();
}

const placesShown = ({ page }) =>
  page.locator('[data-cell]').evaluateAll((places) => places.map((place) => place.dataset.cell));

const placesOf = ({ places }) =>
  places.flatMap((letters, row) =>
    [...letters].flatMap((letter, col) => (letter === '.' ? [] : `${row},${col}`)),
  );

scenario(
  'two friends climb the ladder on one link, and the stars reach another device',
  async ({ server, visit }) => {
    const [host, friend] = await Promise.all([visit(), visit()]);
    await host.page.goto(server.url);
    await openTab(host, 'Ladder');
    await host.press('Play with a friend You get a link to send');
    const { invite } = await host.links();
    await friend.open(invite);
    await isOn(/^Puzzle 1 of 40 Drive each tank/, host, friend);
    await solveTogether(host, friend);

    // Both at once, and one of them twice.
    await Promise.all([host.button('Next puzzle').dblclick(), friend.press('Next puzzle')]);
    await isOn(/^Puzzle 2 of/, host, friend);
    await solveTogether(host, friend);

    // The room is made, but a reload comes before the page can go there.
    await friend.page.route(/\/r\/\w+$/, (route) => route.abort('aborted'), { times: 1 });
    await Promise.all([friend.page.waitForEvent('requestfailed'), friend.press('Next puzzle')]);
    await friend.reload();
    await friend.press('Next puzzle');
    await isOn(/^Puzzle 3 of/, friend);
    await friend.isNotified(/^Waiting for the other player\.$/);
    await host.isTold(/Your partner has gone on/);
    await host.page.goto('about:blank');
    const third = roomOf(friend);
    await friend.page.goBack({ waitUntil: 'commit' });
    await friend.press('Next puzzle');
    await eventually(() => assert.equal(roomOf(friend), third));
    await host.page.goto(invite);
    await isOn(/^Puzzle 3 of/, host, friend);
    await solveTogether(host, friend);

    await host.page.goto(server.url);
    await host.press('Use another device');
    const phone = await visit();
    await phone.page.goto(await host.page.getByRole('dialog').getByRole('textbox').inputValue());
    await openTab(phone, 'Ladder');
    await phone.page.getByRole('button', { name: /^Puzzle 4 of 40/ }).click();
    await phone.sees('dialog', /9 of 120 stars/);
    await phone.button('Puzzle 3, 3 of 3 stars').waitFor();
    await phone.press('Puzzle 40, 0 of 3 stars');
    await phone.press('Play both sides');
    await isOn(/^Puzzle 40 of 40/, phone);
    await solveUnseen(server, phone);
    await phone.press('Next puzzle');
    await isOn(/^Endless · Hard/, phone);
    await sitsAt(phone, 'blue', 'red');
  },
);

scenario(
  'a daily result is a line that spoils nothing, and its link opens today’s puzzle',
  async ({ server, visit }) => {
    const root = server.url.replace('127.0.0.1', LAN_HOST);
    const player = await visit();
    await player.page.goto(root);
    await openTab(player, 'Today');
    await player.sees('.tank-chooser', /Not solved yet/);
    await player.press('Play both sides');
    await isOn(/^Daily puzzle/, player);
    const { daily, par, places } = (await player.room()).state;
    await solveUnseen(server, player);
    await player.press('Share result');
    await player.page.evaluate(() =>
      addEventListener('copy', () => (window.copied = String(getSelection()))),
    );
    await player.press('Copy');
    await player.button('Copied').waitFor();
    const line = await player.page.evaluate(() => window.copied);
    assert.equal(line, `Tank Change ${daily} ★★★ ${par} moves, par ${par} ${root}/#daily`);

    await player.page.clock.setFixedTime(`${daily}T12:00Z`);
    await player.open(line.split(' ').at(-1));
    const { state } = await player.room();
    assert.deepEqual([state.places, state.moves], [places, 0]);
    await player.page.goto(root);
    await openTab(player, 'Today ✓');
    await player.sees('.tank-chooser', new RegExp(`${par} moves`));
  },
);

scenario(
  'endless puzzles keep their board for a restart, and go on to another',
  async ({ server, visit }) => {
    const player = await visit();
    await player.page.goto(server.url);
    await openTab(player, 'Endless');
    await player.press('Play both sides');
    await isOn(/^Endless · Easy/, player);
    const first = await player.room();
    await player.press('Restart');
    await eventually(async () => assert.equal((await player.room()).round, 2));
    assert.deepEqual((await player.room()).state.places, first.state.places);
    await solveUnseen(server, player);
    await player.press('Next puzzle');
    await eventually(() => assert.notEqual(roomOf(player), first.room));
    await isOn(/^Endless · Easy/, player);
    assert.notDeepEqual((await player.room()).state.places, first.state.places);
  },
);

scenario(
  'a new day brings a new board into the room, and the bot comes along to the ladder',
  async ({ server, visit }) => {
    const player = await visit();
    await player.open((await newRoom(server, 'tank', { daily: true, bot: 'blue' })).seatLink('red'));
    await advanceClock(server, 24 * 60 * 60 * 1000);
    await player.isTold(/^Move 2 /);
    await player.press('Restart');
    await player.press('Start over');
    await player.isTold(/^Move 1 /);
    assert.deepEqual(await placesShown(player), placesOf((await player.room()).state));
    await player.press('Give up');
    await player.press('Show the solution');
    await player.press('Next puzzle');
    await isOn(/^Puzzle 1 of/, player);
    await sitsAt(player, 'red');
    assert.ok((await player.room()).members.seats.blue.bot);
  },
);

scenario('strangers meet on a step of the ladder, or take the bot there', async ({ server, visit }) => {
  const seekers = await Promise.all([visit(), visit(), visit()]);
  await seekers[2].page.clock.install();
  for (const seeker of seekers) {
    await seeker.page.goto(server.url);
    await openTab(seeker, 'Ladder');
    await seeker.press('Find a partner');
    await isOn(/^Puzzle 1 of/, seeker);
  }
  assert.equal(roomOf(seekers[0]), roomOf(seekers[1]));
  await seekers[2].page.clock.fastForward(10_000);
  await seekers[2].page.locator('.notice .primary').click();
  await seekers[2].sees('.seat[data-seat=red]', /Bot/);
  await isOn(/^Puzzle 1 of/, seekers[2]);
});

test('each idea of the ladder has its lesson', async () => {
  const server = await startServer();
  const page = await (await fetch(server.url)).text();
  await server.stop();
  const ideas = [...page.matchAll(/&quot;idea&quot;:&quot;(\w+)/g)].map(([, idea]) => idea);
  assert.ok(ideas.length > 0);
  const lessons = clientSource('games/tank/lessons.js');
  assert.deepEqual(
    ideas.filter((idea) => !lessons.includes(`'tank.lesson.${idea}':`)),
    [],
  );
});

/** Runs in the page. Where each key leads from a place, and what is said of the board. */
function explore({ addTexts, SPOKEN, Layout, Places, describeBoard }, places) {
  addTexts(SPOKEN);
  const layout = new Layout(places, { width: 300, height: 400 }, false);
  let ranInto;
  const { element } = new Places(layout, { hover() {}, blocked: (hole) => (ranInto = `hole ${hole}`) });
  document.body.append(element);
  const leads = (from, code) => {
    const place = element.querySelector(`[data-cell="${from}"]`);
    ranInto = undefined;
    place.focus();
    place.dispatchEvent(new KeyboardEvent('keydown', { key: code, code }));
    return ranInto ?? document.activeElement.dataset.cell;
  };
  return {
    diagonals: [leads('1,0', 'KeyC'), leads('1,2', 'KeyC'), leads('1,0', 'KeyE'), leads('1,0', 'KeyZ')],
    arrows: [leads('1,2', 'ArrowDown'), leads('3,0', 'ArrowRight')],
    words: describeBoard({ places, tanks: [] }, layout).at(-1).lines.slice(0, 2).join(' '),
  };
}

scenario('the keys and the words know a missing place', async ({ server, visit }) => {
  const { page } = await visit();
  await page.goto(server.url);
  const parts = await importInto(
    page,
    `export { addTexts } from './lib/i18n.js';
     export { SPOKEN } from './games/tank/texts-spoken.js';
     export { Layout } from './games/tank/art/layout.js';
     export { Places } from './games/tank/places.js';
     export { describeBoard } from './games/tank/description.js';
     import { addTexts } from './lib/i18n.js';
     import { summary } from './games/tank/summary.js';
     addTexts(summary.texts);`,
  );
  const { diagonals, arrows, words } = await parts.evaluate(explore, [
    '.b.o.',
    'o.o.o',
    '.....',
    'o...o',
    '.o.r.',
  ]);
  assert.deepEqual(diagonals, ['hole 2,1', 'hole 2,3', '0,1', '1,0']);
  assert.deepEqual(arrows, ['3,0', '3,4']);
  assert.match(words, /odd number.*missing.*: row 3, column 2\W+row 3, column 4\W.*row 4, column 3\.$/);
});
