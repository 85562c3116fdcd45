// SRPG's editor never loses a painting, and takes back any step.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';
import { eventually, Visitor } from './support/visitor.mjs';

const GRASS = ['1111', '1111', '1111'];
const RIVER = ['1111', '5555', '1111'];

async function editing(visitor, options = { map: GRASS }) {
  const player = await SrpgPlayer.seated(visitor, options);
  await visitor.press('Map and speed');
  return player;
}

async function paintRiver(player) {
  await player.visitor.press('Water');
  await player.hover([1, 0]);
  await player.page.mouse.down();
  for (const col of [1, 2, 3]) await player.hover([1, col]);
  await player.page.mouse.up();
}

/** The painting, as the box for a pasted map gives it. */
const showsMap = ({ visitor, page }, map) =>
  eventually(async () => {
    await visitor.press('Paste a map');
    const shown = await page.locator('.srpg-paste').inputValue();
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    assert.equal(shown, map.join('\n'));
  });

async function played(player, button) {
  await player.movesOn(() => player.visitor.press(button));
  const { map, units } = await player.state();
  return { map, start: units[0].at, speed: units[0].speed };
}

const slider = ({ page }) => page.getByRole('slider', { name: 'Speed' });

scenario('no way out of the editor loses the painting, the start or the speed', async ({ visit }) => {
  const visitor = await visit();
  const player = await editing(visitor);
  const { page } = player;
  await paintRiver(player);
  await visitor.press('Start');
  await player.click([2, 1]);
  await slider(player).fill('14');

  const waysOut = {
    reload: () => visitor.reload(),
    escape: () => page.keyboard.press('Escape'),
    async cancel() {
      await visitor.press('Cancel');
      assert.equal(await player.showsUnit([0, 0]), true);
      await visitor.press('Map and speed');
    },
    async back() {
      await page.goto(visitor.serverUrl);
      await page.goBack({ waitUntil: 'commit' });
    },
    async playAndBack() {
      await played(player, 'Play on it');
      await page.goBack({ waitUntil: 'commit' });
    },
    async largerRoom() {
      await visitor.start('Explore');
      await visitor.press('Map and speed');
    },
  };
  for (const [name, leave] of Object.entries(waysOut)) {
    await leave();
    // Playwright loses track of a page that comes back from the cache.
    if (/back/i.test(name)) await visitor.reload();
    await showsMap(player, RIVER);
    assert.equal(await slider(player).inputValue(), '14', name);
    assert.equal(await player.showsUnit([2, 1]), true, name);
  }
  assert.deepEqual(await played(player, 'Play on it'), { map: RIVER, start: [2, 1], speed: 14 });
});

scenario('two tabs paint one map, and neither overwrites the other', async ({ visit }) => {
  const first = await editing(await visit());
  const second = await editing(await Visitor.open(first.page.context(), first.visitor.serverUrl), {});
  await paintRiver(first);
  await showsMap(second, RIVER);
  await second.click([0, 1]);
  await showsMap(first, ['1211', '5555', '1111']);
  await first.visitor.press('Undo');
  await showsMap(second, RIVER);
});

scenario('undo and redo go by stroke, on any layout, and outlast a reload', async ({ visit }) => {
  const visitor = await visit();
  const player = await editing(visitor);
  assert.equal(await visitor.button('Undo').isDisabled(), true);
  await paintRiver(player);
  await player.click([0, 1], [0, 2]);
  await visitor.press('Undo');
  await showsMap(player, ['1511', '5555', '1111']);
  await visitor.reload();
  await player.keys('Control+z', 'Control+z');
  await showsMap(player, GRASS);

  const keyboard = await player.page.context().newCDPSession(player.page);
  const [CONTROL, SHIFT] = [2, 8];
  const pressZ = (key, modifiers) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyZ', key, modifiers });
  for (const letter of ['я', 'ζ']) {
    await pressZ(letter.toUpperCase(), CONTROL | SHIFT);
    await showsMap(player, RIVER);
    await pressZ(letter, CONTROL);
    await showsMap(player, GRASS);
  }
  await visitor.press('Redo');
  await player.click([2, 3]);
  assert.equal(await visitor.button('Redo').isDisabled(), true);

  await visitor.press('New map');
  await visitor.press('This room’s map');
  await showsMap(player, GRASS);
  await visitor.press('Undo');
  await showsMap(player, ['1111', '5555', '1112']);
});

scenario(
  'a paste begins from the painting, keeps the start or says why not, and is undone',
  async ({ visit }) => {
    const visitor = await visit();
    const player = await editing(visitor, { map: GRASS, start: [2, 3], speed: 4 });
    const box = player.page.locator('.srpg-paste');
    await visitor.press('Paste a map');
    await box.fill('000');
    await visitor.press('Close');
    await paintRiver(player);
    await showsMap(player, RIVER);

    await player.hover([2, 3]);
    await visitor.press('Paste a map');
    await visitor.press('Last text');
    await visitor.sees('dialog [role=status]', /start is off this map, and moves to row 1, column 3/);
    await visitor.press('Paint on it');
    await showsMap(player, ['000']);
    assert.equal(await player.showsUnit([0, 2]), true);
    await visitor.press('Undo');
    await showsMap(player, RIVER);

    const larger = Array(5).fill('22222');
    await visitor.press('Paste a map');
    await box.fill(larger.join('\n'));
    await visitor.sees('dialog [role=status]', /^Read as 5 rows by 5 columns\.$/);
    assert.deepEqual(await played(player, 'Play this map'), { map: larger, start: [2, 3], speed: 4 });
    await visitor.press('Map and speed');
    await visitor.press('Undo');
    await showsMap(player, RIVER);
  },
);

scenario('a stored draft that is damaged gives way to the room’s map', async ({ visit }) => {
  const visitor = await visit();
  const player = await editing(visitor);
  for (const damage of [
    { map: [] },
    { map: ['19'] },
    { map: ['11', '1'] },
    { start: [4, 0] },
    { speed: 'x' },
  ]) {
    const stored = JSON.stringify({ map: ['11'], start: [0, 0], speed: 3, ...damage });
    await player.page.evaluate((draft) => localStorage.setItem('gridhall.srpg_draft', draft), stored);
    await visitor.reload();
    await showsMap(player, GRASS);
  }
});

scenario('the editor and its dialogs fit small phones, in both languages', async ({ visit }) => {
  const visitor = await visit(PHONE);
  const { page } = await editing(visitor, {});
  for (const [paste, afresh] of [
    ['Paste a map', 'New map'],
    ['貼り付け', '新しく作る'],
  ]) {
    for (const [width, height] of [
      [320, 568],
      [568, 280],
      [360, 520],
    ]) {
      await page.setViewportSize({ width, height });
      // Playwright scrolls while it waits for a control that is held.
      await page.evaluate(() => scrollTo(0, 0));
      await assertFits(visitor, ':is(.actions, .srpg-panel) :is(button, input)');
      await visitor.press(paste);
      await page.locator('.srpg-paste').fill('00');
      await page.locator('dialog small').waitFor();
      await assertFits(visitor, 'dialog :is(textarea, small, button)');
      await page.keyboard.press('Escape');
      await visitor.press(afresh);
      await assertFits(visitor, 'dialog button');
      await page.keyboard.press('Escape');
    }
    if (paste === 'Paste a map') await visitor.press('日本語');
  }
});
