// The right theme is there from the first paint, before a page's script has come.
import assert from 'node:assert/strict';
import { scenario } from './support/scenario.mjs';

/** Runs in the page. */
function themeShown() {
  const { colorScheme } = getComputedStyle(document.documentElement);
  const [red] = getComputedStyle(document.body).color.match(/\d+/);
  return [colorScheme, red < 128 ? 'light' : 'dark'];
}

scenario('the choice, or else the system, sets the theme without the script', async ({ server, visit }) => {
  const { page } = await visit({ expectedFault: /status of 404/ });
  await page.route('**/static/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(server.url);
  for (const choice of [undefined, 'light', 'dark']) {
    if (choice) await page.evaluate((theme) => (localStorage['gridhall.theme'] = `"${theme}"`), choice);
    for (const path of ['/', '/no-such-page']) {
      await page.goto(server.url + path);
      for (const system of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme: system });
        const wanted = choice ?? system;
        assert.deepEqual(await page.evaluate(themeShown), [wanted, wanted], `${path} on a ${system} system`);
      }
    }
  }
});
