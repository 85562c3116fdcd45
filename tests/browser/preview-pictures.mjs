// Remakes the pictures that chat programs show with a link: `node tests/browser/preview-pictures.mjs`, after `make`.
import { fileURLToPath } from 'node:url';
import { withBrowser } from './support/scenario.mjs';

/** Twice this is the size that Open Graph recommends. */
const SCREEN = { viewport: { width: 600, height: 315 }, deviceScaleFactor: 2, bypassCSP: true };

const STYLE = `
  body > :not(.game-cards), .caption, .modes, .options, .pitch { display: none !important }
  .game-cards, .game-group { display: contents }
  body { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 8px; height: 315px; padding: 12px }
  .game-card { display: grid; grid-template: 1fr auto / 1fr; padding: 0 0 6px }
  .game-card header { justify-content: center; margin: 0 4px !important; text-align: center }
  .poster { display: block; grid-row: 1; height: auto; border: 0 }`;
const ALL = `body { grid-template-rows: 1fr 1fr } .tag { display: none } .game-card h2 { font-size: 1rem }
  .game-group:first-child .game-card:first-of-type { grid-row: span 2 }`;
const only = (game) =>
  `.game-card:not([data-game=${game}]) { display: none } .game-card h2 { font-size: 1.7rem }`;

await withBrowser(async ({ server, visit }) => {
  const { games } = await (await fetch(`${server.url}/api/games`)).json();
  const pictures = [['', ALL], ...games.map(({ name }) => [`games/${name}/`, only(name)])];
  for (const [folder, style] of pictures) {
    const visitor = await visit(SCREEN);
    const { page } = visitor;
    await page.goto(server.url);
    await page.locator('.game-cards').evaluate((cards) => document.body.append(cards));
    await page.addStyleTag({ content: STYLE + style });
    await page.locator('.poster canvas:visible').last().waitFor();
    await visitor.atRest();
    const path = fileURLToPath(new URL(`../../client-web/${folder}preview.jpg`, import.meta.url));
    await page.screenshot({ path, quality: 75 });
  }
});
