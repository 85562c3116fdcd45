// Remakes docs/images/tank-change.png: `node tests/browser/screenshot.mjs`, after `make`.
import { writeFileSync } from 'node:fs';
import png from 'upng-js';
import { SOLUTION } from './support/classic.mjs';
import { twoPlayers, withBrowser } from './support/scenario.mjs';

const IMAGE = new URL('../../docs/images/tank-change.png', import.meta.url);
const SCREEN = { viewport: { width: 1200, height: 660 }, deviceScaleFactor: 1.25 };

/** A palette of 256 colours makes the file a third of the size. */
function withPalette(screenshot) {
  const image = png.decode(screenshot);
  return Buffer.from(png.encode(png.toRGBA8(image), image.width, image.height, 256));
}

await withBrowser(async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit, {}, SCREEN);
  const played = 6;
  for (const [i, move] of SOLUTION.slice(0, played).entries())
    await (i % 2 ? guest : host).play([move], i + 1);
  await host.isTold(/Choose a tank/);
  const [from, to] = SOLUTION[played];
  await host.choose(from);
  await host.place(to).hover();
  await host.page.locator('.toast').waitFor({ state: 'detached' });
  await host.atRest();
  writeFileSync(IMAGE, withPalette(await host.page.screenshot()));
});
