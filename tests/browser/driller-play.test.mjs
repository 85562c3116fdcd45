// Driller from the start to the end of a round, by keyboard and by touch.
import assert from 'node:assert/strict';
import { middleOf, miner, openShaft, touchScreen } from './support/driller-player.mjs';
import { assertFits } from './support/fit.mjs';
import { ANIMATED, LAN_HOST, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

/** The way down is one step to the left, past a capsule, and two to the right. */
const WINDING = ['xxr@xxx', 'xxoxxxx', 'xxgbyxx', 'xxxxrxx'];

scenario('arrows and WASD clear a stage, and the win is counted up', async (world) => {
  const player = await miner(world, { field: WINDING }, { browser: ANIMATED });
  await player.sees('.driller-card', /Don’t get crushed.*Don’t run out of air.*START/);
  assert.equal(await player.page.locator('.driller-pad').isVisible(), false);
  await player.page.keyboard.press('Enter');
  await player.countDown();
  for (const key of ['ArrowLeft', 'KeyS', 'ArrowDown', 'KeyD', 'ArrowRight', 'KeyS', 'KeyS']) {
    await player.page.keyboard.press(key);
    await player.pass(250, 125);
  }
  await player.skip(4000);
  await player.sees('.driller-card', /You made it!.*Score 30,050 Depth 4 m/);
  await player.atRest();
  const acts = await player.acts();
  assert.equal(acts.length, 15);
  assert.ok(acts.every((act) => !('seq' in act)));
});

scenario('a thumb clears a stage by sliding between the buttons, on a small phone', async (world) => {
  const player = await miner(world, { field: WINDING }, { browser: PHONE });
  const { page } = player;
  await assertFits(player, '.driller-hud, .driller-volume input, .driller-card, .stage, .driller-pad');
  await player.press('START');
  await player.countDown();
  for (const name of ['Left', 'Up', 'Down', 'Right']) {
    const { width, height } = await player.button(name).boundingBox();
    assert.ok(width >= 48 && height >= 48, `${name} fits a thumb`);
  }
  const touch = await touchScreen(player);
  const way = [
    ['Left', 100],
    ['Down', 400],
    ['Right', 400],
    ['Down', 600],
  ];
  for (const [i, [name, ms]] of way.entries()) {
    await touch(i ? 'touchMove' : 'touchStart', await middleOf(player.button(name)));
    await page.locator(`.held[aria-label=${name}]`).waitFor();
    await player.pass(ms);
  }
  await touch('touchEnd');
  await page.locator('.held').waitFor({ state: 'detached' });
  await player.sees('.driller-card', /You made it!/);
  assert.deepEqual(await player.steers(), ['left', null, 'down', 'right', null, 'down']);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

scenario('the banner names the bonus and the next stage', async (world) => {
  const player = await miner(world, { seed: 7 });
  await player.begin();
  await player.page.keyboard.down('ArrowDown');
  for (let seconds = 0; (await player.state()).stage === 1; seconds++) {
    assert.ok(seconds < 120, 'digging straight down clears this stage');
    await player.skip(1000);
  }
  await player.sees('.driller-banner', /Stage clear! Bonus 5,000 Stage 2: Red clay/);
  await player.sees('.driller-hud', /Depth 100 m Stage 2\/10/);
  await player.skip(2000);
  await player.sees('.driller-overlay', /^$/);
});

scenario('the latest key wins, and auto-repeat sends nothing', async (world) => {
  const player = await miner(world, { field: openShaft(9) });
  const { keyboard } = player.page;
  await player.begin();
  for (const key of ['ArrowDown', 'ArrowDown', 'KeyA', 'ArrowDown', 'KeyA', 'ArrowUp'])
    await keyboard.down(key);
  for (const key of ['KeyA', 'ArrowUp', 'ArrowDown']) await keyboard.up(key);
  assert.deepEqual(await player.steers(), ['down', 'left', 'up', null]);

  // On a French keyboard, the key in the place of W is Z.
  await player.page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' })));
  assert.equal((await player.steers()).at(-1), 'up');
});

scenario('both deaths are named, and after the last life one can play again', async (world) => {
  const player = await miner(world, { field: ['...r...', '...@...', 'xxxxxxx'] });
  await player.begin();
  await player.skip(1500);
  await player.sees('.driller-banner', /Crushed!/);
  assert.equal(await player.reading('lives'), '4');
  await player.skip(44_000);
  await player.sees('.driller-air', /Low air! 1\d%/);
  await player.skip(8_500);
  await player.sees('.driller-banner', /Out of air!/);
  await player.skip(160_000);
  await player.sees('.driller-card', /Game over Out of air! Score 0 Depth 1 m Play again/);

  await player.skip(3000);
  await player.page.keyboard.press('Enter');
  await player.countDown();
  assert.equal((await player.room()).round, 2);
  await player.sees('.driller-hud', /Air 100%.*Lives 5/);
});

scenario('the volume starts at 0.3, is remembered, and at 0 is silence', async (world) => {
  const player = await miner(world, { field: openShaft(9) });
  const slider = player.page.getByRole('slider', { name: 'Volume' });
  const voices = () => player.page.evaluate(() => window.spy.voices);
  assert.equal(await slider.inputValue(), '0.3');
  await player.begin();
  const beforeMusic = await voices();
  await eventually(async () => {
    await player.pass(100);
    assert.ok((await voices()) > beforeMusic + 6, 'music plays while nothing else happens');
  });
  await slider.click({ position: { x: 1, y: 10 } });
  const silenced = await voices();
  await player.page.keyboard.down('ArrowDown');
  await player.pass(500);
  assert.equal(await player.reading('depth'), '3 m');
  assert.equal(await voices(), silenced);
  await player.reload();
  assert.equal(await slider.inputValue(), '0');
});

scenario(
  'in Japanese, on a LAN: the start card takes a seed, or the day’s shaft',
  async ({ server, visit }) => {
    const player = await visit({ locale: 'ja-JP' });
    const { page } = player;
    const home = `http://${LAN_HOST}:${server.port}/#driller`;
    const card = page.locator('[data-game=driller]');
    async function optionsAfter(mode) {
      await card.getByRole('button', { name: mode }).click();
      await player.sees('.driller-card', /つぶされたらミス.*エア切れもミス.*スタート/);
      const { room } = await player.room();
      return (await (await fetch(`${server.url}/api/rooms/${room}/replay`)).json()).options;
    }
    await page.goto(home);
    for (const seed of ['4294967296', '1.5']) {
      await card.getByRole('textbox').fill(seed);
      await page.keyboard.press('Enter');
      await player.sees('.toast', /0〜4294967295の整数/);
    }
    await card.getByRole('textbox').fill(' ４２ ');
    assert.deepEqual(await optionsAfter('新しいゲーム'), { seed: 42 });
    await player.sees('.driller-hud', /エア 100% 深さ 0m ステージ 1\/10/);
    await player.press('English');
    await player.sees('.room', /Air 100% Depth 0 m.*Dig to the bottom/);
    await player.press('日本語');
    await page.goto(home);
    assert.equal((await optionsAfter('今日のコース')).daily, true);
  },
);
