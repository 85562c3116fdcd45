// Languages, screen sizes and pixel densities.
import assert from 'node:assert/strict';
import { FATAL_OPENING, SOLUTION } from './support/classic.mjs';
import { assertFits } from './support/fit.mjs';
import { ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const languageOf = ({ page }) => page.evaluate(() => [document.documentElement.lang, document.title]);

scenario(
  'a Japanese browser gets Japanese, and the switch acts at once and is remembered',
  async ({ visit }) => {
    const player = await visit({ locale: 'ja-JP' });
    await player.start('この画面で遊ぶ');
    assert.deepEqual(await languageOf(player), ['ja', 'タンク・チェンジ · gridhall']);
    await player.choose(...FATAL_OPENING);
    await player.isTold(/^1手目・青軍の番 撃たれました/);
    await player.button('降参').waitFor();
    assert.doesNotMatch(
      await player.page.locator('main').ariaSnapshot(),
      /"[^"\n]*[A-Z][a-z]+ [a-z][^"\n]*"/,
    );
    assert.doesNotMatch(await player.page.locator('main').innerText(), /[A-Za-z]/);

    await player.press('English');
    await player.isTold(/^Move 1 · Blue’s turn Shot!/);
    assert.doesNotMatch(await player.page.locator('main').ariaSnapshot(), /[ぁ-んァ-ン]/);
    await player.reload();
    assert.deepEqual(await languageOf(player), ['en', 'Tank Change · gridhall']);
  },
);

for (const [locale, hotseat, friend] of [
  ['en-US', 'Play both sides', 'Play with a friend'],
  ['ja-JP', 'この画面で遊ぶ', '友だちと遊ぶ'],
]) {
  scenario(
    `at 360 px, in ${locale}, the game fits the first screen either way up`,
    async ({ server, visit }) => {
      const player = await visit({ ...PHONE, locale });
      const game = '.masthead .button, .status, [data-cell], .actions .button';
      await player.page.goto(server.url);
      await player.page.locator('.shelf').waitFor();
      await assertFits(player, '.shelf .button, .modes .button');

      await player.start(friend, { name: 'W'.repeat(32), board: 'dudeney' });
      await player.page.getByRole('dialog').waitFor();
      await assertFits(player, 'dialog');
      await player.page.keyboard.press('Escape');
      await assertFits(player, `${game}, .notice`);

      await player.start(hotseat);
      await assertFits(player, `${game}, .rules li`);
      await player.page.setViewportSize({ width: 640, height: 360 });
      await eventually(() => assertFits(player, `${game}, .rules li`));
    },
  );
}

scenario('the canvas follows the pixel density, and rests when nothing moves', async ({ visit }) => {
  const player = await visit(ANIMATED);
  await player.sitDown('blue', 'red');
  const screen = await player.page.context().newCDPSession(player.page);
  const density = () =>
    player.page.locator('.stage canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  assert.equal(await density(), 1);
  const metrics = { ...player.page.viewportSize(), deviceScaleFactor: 2, mobile: false };
  await screen.send('Emulation.setDeviceMetricsOverride', metrics);
  // Unlike a real change of screen, the emulated one does not make Chromium look at media queries again.
  await player.page.emulateMedia({ media: 'screen' });
  await eventually(async () => assert.equal(await density(), 2));

  await player.play(SOLUTION.slice(0, 1));
  await player.isTold(/^Move 2 /);
  assert.equal(await player.paintOn([2, 2]), 'blue');
  assert.equal(await player.page.evaluate(() => document.getAnimations().length), 0);
});

scenario('a hidden page skips the animation and keeps up', async ({ visit }) => {
  const player = await visit();
  await player.page.clock.install();
  await player.sitDown('blue', 'red');
  await player.stopClock();
  await player.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await player.play(SOLUTION.slice(0, 2));
  await player.isTold(/^Move 3 /);
});
