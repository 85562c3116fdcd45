// Remakes docs/images/tank-change.png: `node tests/browser/screenshot.mjs`, after `make`.
import { SOLUTION } from './support/classic.mjs';
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { twoPlayers, withBrowser } from './support/scenario.mjs';

await withBrowser(async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit, {}, MANUAL_SCREEN);
  const played = 6;
  for (const [i, move] of SOLUTION.slice(0, played).entries())
    await (i % 2 ? guest : host).play([move], i + 1);
  await host.isTold(/Choose a tank/);
  const [from, to] = SOLUTION[played];
  await host.choose(from);
  await host.place(to).hover();
  await host.page.locator('.toast').waitFor({ state: 'detached' });
  await host.atRest();
  await saveManualImage(host.page, 'tank-change');
});
