// My maps: what is saved is there once, and is copied, deleted and shared; a full list loses nothing.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { MapMaker } from './support/map-maker.mjs';
import { scenario } from './support/scenario.mjs';

const REFUSED = { expectedFault: /status of 40[34] .*\/api\/maps/ };
const titles = ({ page }) => page.locator('.map-card h2').allInnerTexts();

scenario(
  'a map is saved once, copied and deleted, and another’s opens as a copy',
  async ({ server, visit }) => {
    const visitor = await visit(REFUSED);
    const { page } = visitor;
    await page.goto(server.url);
    await page.locator('[data-game=duel]').getByRole('link', { name: 'My maps' }).click();
    await visitor.sees('.count', /^0 of 50 maps$/);
    await visitor.follow('New battle');
    const maker = await new MapMaker(visitor).arrived();
    const title = page.getByRole('textbox', { name: 'Title' });
    await title.fill('Ford');
    await visitor.button('Save').dblclick();
    await visitor.button('Saved').waitFor();
    await visitor.press('Undo');
    await title.fill('<i>Ford</i>');
    await visitor.press('Save');
    await visitor.button('Saved').waitFor();

    await page.goto(`${server.url}/maps/`);
    await visitor.sees('.count', /^1 of 50 maps$/);
    const link = await page.locator('.map-card h2 a').getAttribute('href');
    await visitor.press('Make a copy');
    await visitor.sees('.count', /^2 of 50/);
    assert.deepEqual((await titles(visitor)).sort(), ['<i>Ford</i>', '<i>Ford</i> (2)']);

    const stranger = await visit(REFUSED);
    await stranger.page.goto(`${link.toLowerCase()}).`);
    await stranger.follow('Open in the editor');
    await stranger.sees('.toasts', /your own copy/);
    await stranger.page.getByRole('textbox', { name: 'Title' }).fill('Mine now');
    await stranger.press('Save');
    await stranger.button('Saved').waitFor();

    await page.locator(`.map-card:has([href="${link}"])`).getByRole('button', { name: 'Delete' }).click();
    await visitor.sees('dialog p', /^<i>Ford<\/i> will be gone/);
    await visitor.press('Delete it');
    await visitor.sees('.count', /^1 of 50/);
    await stranger.page.goto(link);
    await stranger.sees('main h1', /^This map is not here$/);

    const player = await page.evaluate(() => JSON.parse(localStorage['gridhall.player']));
    const hall = new Hall(server.url);
    const ids = [];
    for (let i = 0; i < 49; i++)
      ids.push(
        (await hall.post('/api/maps', { player, game: 'srpg', options: { map: ['11'], title: `${i}` } })).body
          .id,
      );
    // The editor still has the map that was deleted.
    await MapMaker.at(visitor);
    await visitor.button('Save').waitFor();
    await maker.keys('Control+s');
    await visitor.sees('dialog', /My maps is full/);
    await visitor.press('Close');
    await hall.post(`/api/maps/${ids[0]}/delete`, { player });
    await maker.keys('Control+s');
    await visitor.sees('.toasts', /^Saved in My maps/);
    const { maps } = (await hall.post('/api/me/maps', { player })).body;
    assert.deepEqual(
      maps
        .map(({ options }) => options.title)
        .filter((name) => name.includes('Ford'))
        .sort(),
      ['<i>Ford</i>', '<i>Ford</i> (2)'],
    );
  },
);
