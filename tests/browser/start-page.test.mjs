// The start page, with all its games.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { PHONE, scenario } from './support/scenario.mjs';

const TITLES = ['Tank Change', 'Duel', 'Race', 'Driller', 'SRPG'];

const shownTitles = ({ page }) => page.locator('.game-cards').getByRole('heading').allInnerTexts();

scenario('a wide screen shows every game and its ways to play at once', async ({ server, visit }) => {
  const visitor = await visit({ viewport: { width: 1280, height: 720 } });
  await visitor.page.goto(server.url);
  await visitor.page.locator('.game-cards').waitFor();
  assert.deepEqual(await shownTitles(visitor), TITLES);
  await assertFits(visitor, '.game-card, .own-choices');
});

scenario(
  'a phone shows a shelf of the games, and keeps the chosen one over a reload',
  async ({ server, visit }) => {
    const visitor = await visit(PHONE);
    await visitor.page.goto(server.url);
    for (const title of TITLES) {
      await visitor.press(title);
      assert.deepEqual(await shownTitles(visitor), [title]);
      await assertFits(visitor, '.shelf .button, .modes .button, .own-choices');
    }
    await visitor.page.reload();
    await visitor.page.locator('.game-cards').waitFor();
    assert.deepEqual(await shownTitles(visitor), TITLES.slice(-1));
  },
);
