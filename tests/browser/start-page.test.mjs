// The start page, with all its games.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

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

scenario(
  'Tank Change’s card opens as it was left, but for a shared link’s tab',
  async ({ server, visit }) => {
    const visitor = await visit();
    const { page } = visitor;
    const tab = (name) => page.getByRole('radio', { name });
    const list = page.locator('.tank-chooser select').first();
    await page.goto(server.url);
    await list.selectOption('dudeney');
    await tab('Endless').check();
    await list.selectOption('hard');
    await visitor.open(`${server.url}/#daily`);

    await page.goto(server.url);
    assert.ok(await tab('Endless').isChecked());
    assert.equal(await list.inputValue(), 'hard');
    await tab('Classic').check();
    assert.equal(await list.inputValue(), 'dudeney');
  },
);

scenario('a double click makes one room, and Back or a refusal allows another', async ({ server, visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  let asked = 0;
  page.on('request', (request) => (asked += request.method() === 'POST' && request.url().endsWith('/rooms')));
  for (const [path, name] of [
    ['/', 'Play both sides'],
    ['/leaderboards?game=srpg', 'Play'],
  ]) {
    const clickTwice = () => visitor.button(name).evaluate((button) => (button.click(), button.click()));
    await page.goto(server.url + path);
    asked = 0;
    await page.route('**/api/rooms', (route) => route.abort(), { times: 1 });
    await clickTwice();
    await page.locator('.toast').waitFor();
    for (const expected of [2, 3]) {
      await clickTwice();
      await page.locator('.room .stage').waitFor();
      assert.equal(asked, expected);
      await page.goBack({ waitUntil: 'commit' });
      await eventually(async () => assert.equal(await page.locator('.room, .leaving').count(), 0));
    }
  }
});
