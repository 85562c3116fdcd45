// Each game in the replay viewer: it plays, steps, seeks, and ends on what the room shows.
import assert from 'node:assert/strict';
import { SOLUTION } from './support/classic.mjs';
import { openShaft } from './support/driller-player.mjs';
import { asViewer, playRound, tankSteps } from './support/replay-viewer.mjs';
import { ANIMATED, scenario } from './support/scenario.mjs';
import { winningActions } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

const PAIR = { blue: 'Aoi', red: 'Akane' };

/** All chapters but that of a room's keys, which do nothing in a replay. */
async function boardInWords({ page }) {
  const chapters = await page.locator('.board-words > div > div').allTextContents();
  assert.ok(chapters.length > 1);
  return chapters.filter((chapter) => !chapter.startsWith('Keys')).join('\n');
}

/** The board as a spectator of the room has it described, which is from the live state. */
async function liveBoard(visitor, room) {
  await visitor.open(room);
  await visitor.page.locator('.board-words li').first().waitFor({ state: 'attached' });
  return boardInWords(visitor);
}

scenario('Tank Change plays by itself, whatever time the players took', async ({ visit }) => {
  const viewer = asViewer(await visit(ANIMATED));
  const steps = SOLUTION.flatMap(([from, to]) => [3_600_000, { kind: 'move', from, to }]);
  const room = await playRound(viewer, 'tank', {}, PAIR, steps);
  await viewer.page.goto(`${room}/replay`);
  await viewer.button('Pause').waitFor();
  await viewer.page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await viewer.button('Watch again').waitFor();
  await viewer.isAt('Step 18 of 18');
  await viewer.sees('.status', /^Move 18 · Red Solved in 18 moves\. Par is 18\.$/);
  await viewer.sees('.replay-moves', /No move lengthened the way/);
  const [end, endPicture] = [await boardInWords(viewer), await viewer.picture()];

  await viewer.press('Step back');
  await viewer.isAt('Step 17 of 18');
  const [before, beforePicture] = [await boardInWords(viewer), await viewer.picture()];
  assert.notEqual(before, end);
  assert.ok(beforePicture !== endPicture, 'a step moves a tank');
  await viewer.press('To the start');
  await viewer.isAt('Step 0 of 18');
  await viewer.slider.fill('17');
  await viewer.isAt('Step 17 of 18');
  assert.ok((await viewer.picture()) === beforePicture, 'a seek shows what a step does');
  await viewer.press('Step forward');
  await viewer.isAt('Step 18 of 18');
  assert.equal(await boardInWords(viewer), end);
  assert.equal(await liveBoard(viewer, room), end);
});

scenario('the marks are on the moves that lengthened the way, once the round is over', async ({ visit }) => {
  const viewer = asViewer(await visit());
  const { page } = viewer;
  // A shot; a detour into a dead end, taken back; a hint; and two bad moves that are driven back.
  const strayed = tankSteps('00-33 00-22 60-51 22-13 51-33 undo undo undo hint 62-53 22-11 53-62 11-22');
  const home = SOLUTION.slice(1).map(([from, to]) => ({ kind: 'move', from, to }));
  const marks = async () => ({
    list: await page
      .locator('.replay-moves li')
      .evaluateAll((rows) =>
        rows.flatMap((row, i) =>
          [...row.querySelectorAll('.replay-flaw')].map((mark) => `${i} ${mark.textContent}`),
        ),
      ),
    slider: await page
      .locator('.replay-marks > *')
      .evaluateAll((flags) =>
        flags.map(({ style, textContent }) => `${Math.round(parseFloat(style.left) * 0.3)} ${textContent}`),
      ),
  });

  await viewer.watch(`${await playRound(viewer, 'tank', {}, PAIR, strayed)}/replay`);
  await viewer.sees('.replay-rounds', /Not finished yet/);
  assert.deepEqual(await marks(), { list: [], slider: [] });

  await viewer.watch(`${await playRound(viewer, 'tank', {}, PAIR, [...strayed, ...home])}/replay`);
  const expected = ['3 +3', '5 ✕', '11 +3', '12 +1'];
  assert.deepEqual(await marks(), { list: expected, slider: expected });
  await viewer.sees('.replay-moves', /4 moves lengthened the way/);
  await page.getByRole('button', { name: /^Move 4 · Red.* 1 move longer\.$/ }).click();
  await viewer.isAt('Step 12 of 30');
  await viewer.sees('.status', /^Move 4 · Red \+1 This made the way 1 move longer\.$/);
  await page.locator('.replay-marks').getByText('✕').click();
  await viewer.hears(/^Move 4 · Red.*A dead end/);
  await viewer.press('To the end');
  await viewer.sees('.status', /Solved in 22 moves\. Par is 18\./);
});

scenario('an SRPG battle plays, steps, seeks, and ends as it did', async ({ visit }) => {
  const viewer = asViewer(await visit());
  const orders = winningActions(1);
  const step = (number) => `Step ${number} of ${orders.length}`;
  const room = await playRound(viewer, 'srpg', { mode: 'battle' }, { player: 'Aoi' }, orders);
  await viewer.watch(`${room}/replay`);
  await viewer.sees('.status', /^1\. Crossroads Defeat every enemy$/);
  const start = await boardInWords(viewer);

  await viewer.press('Step forward');
  await viewer.isAt(step(1));
  await viewer.sees('.status', /^Turn 1 \w+ (attacks|defeats) Enemy \w+$/);
  const second = await boardInWords(viewer);
  assert.notEqual(second, start);
  await viewer.press('Step back');
  await viewer.isAt(step(0));
  assert.equal(await boardInWords(viewer), start);

  await viewer.page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await viewer.press('Play');
  await viewer.button('Watch again').waitFor();
  await viewer.isAt(step(orders.length));
  await viewer.sees('.status', /^Victory! \d+ turns, 0 units lost$/);
  const [end, endPicture] = [await boardInWords(viewer), await viewer.picture()];
  await viewer.slider.fill('1');
  await viewer.isAt(step(1));
  assert.equal(await boardInWords(viewer), second);
  assert.ok((await viewer.picture()) !== endPicture, 'a seek changes the map');
  assert.equal(await liveBoard(viewer, room), end);
});

scenario('a Driller round plays, steps, seeks, and ends as it did', async ({ visit }) => {
  const viewer = asViewer(await visit());
  const hud = () => viewer.page.locator('.driller-hud').innerText();
  const dig = [{ kind: 'resume' }, { kind: 'steer', dir: 'down' }, 2000, { kind: 'pause' }, 60_000];
  const digOn = [{ kind: 'resume' }, { kind: 'steer', dir: 'down' }, 9000];
  const room = await playRound(viewer, 'driller', { field: openShaft(31) }, { player: '' }, [
    ...dig,
    ...digOn,
  ]);
  await viewer.watch(`${room}/replay`);
  await viewer.isAt('0:00 of 0:06');
  await viewer.sees('.seats', /^Miner$/);

  for (const [button, depth] of [
    ['forward', 1],
    ['forward', 2],
    ['forward', 3],
    ['back', 2],
  ]) {
    await viewer.press(`Step ${button}`);
    await viewer.sees('.driller-hud', new RegExp(`Depth ${depth} m`));
  }
  await viewer.slider.fill('4');
  await viewer.sees('.driller-hud', /Air 92% Depth 20 m/);
  await viewer.hears(/^Stage 1, 20 m deep, air 9\d%, 5 lives/);
  await viewer.atRest();

  await viewer.press('Play');
  await viewer.button('Watch again').waitFor();
  await viewer.sees('.driller-overlay', /^You made it!$/);
  await viewer.sees('.driller-hud', /Depth 31 m.*Score 30,000/);
  const end = await hud();
  await viewer.open(room);
  await eventually(async () => assert.equal(await hud(), end));
});

scenario('a long Driller round is fetched only where it is watched', async ({ visit }) => {
  const viewer = asViewer(await visit());
  const { page } = viewer;
  // Beating against a wall of hard blocks, to and fro, makes many frames and costs every life.
  const field = Array.from({ length: 100 }, (_, row) => (row === 50 ? '...@...' : 'xxxxxxx'));
  const lap = [{ kind: 'steer', dir: 'left' }, 1200, { kind: 'steer', dir: 'right' }, 1200];
  const steps = [{ kind: 'resume' }, ...Array(87).fill(lap).flat(), 60_000];
  const room = await playRound(viewer, 'driller', { field }, { player: '' }, steps);
  const asked = [];
  page.on(
    'request',
    (request) => request.url().includes('/frames') && asked.push(new URL(request.url()).search),
  );

  await viewer.watch(`${room}/replay?round=1`);
  const framesAt = async (ms) =>
    (await fetch(`${room.replace('/r/', '/api/rooms/')}/frames?at=${ms}`)).json();
  for (const [second, position] of [
    [200, '3:20'],
    [10, '0:10'],
  ]) {
    await viewer.slider.fill(String(second));
    await viewer.isAt(`${position} of 3:29`);
    const { frames } = await framesAt((second - 1) * 1000);
    const { score, lives } = frames.findLast(({ ms }) => ms <= second * 1000).state;
    await viewer.sees('.driller-hud', new RegExp(`Score ${score.toLocaleString('en')} Lives ${lives}$`));
  }
  assert.deepEqual(asked, ['?round=1&from=0', '?round=1&at=198000']);

  // Playing on crosses from the first page to the next.
  const first = await framesAt(0);
  const lastSecond = Math.floor(first.frames.at(-1).ms / 1000);
  await viewer.slider.fill(String(lastSecond - 1));
  await viewer.press('Play');
  await eventually(async () => assert.ok(Number(await viewer.slider.inputValue()) > lastSecond));
  assert.deepEqual(asked.slice(2), [`?round=1&from=${first.next}`]);
});
