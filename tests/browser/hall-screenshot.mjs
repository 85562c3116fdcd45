// Remakes docs/images/hall.png: `node tests/browser/hall-screenshot.mjs`, after `make`.
import { extras } from './support/hall-extras.mjs';
import { saveManualImage } from './support/manual-image.mjs';
import { newRoom } from './support/new-room.mjs';
import { withBrowser } from './support/scenario.mjs';

const LIVE_GAMES = [
  ['srpg', { mode: 'battle', scenario: 2 }, { player: 'Noor' }],
  ['tank', {}, { blue: 'Aoi', red: 'Sam' }],
  ['driller', {}, { player: 'もぐら' }],
  ['tank', {}, { blue: 'Mika' }],
];

await withBrowser(async ({ server, visit }) => {
  const visitor = await visit({ viewport: { width: 1200, height: 720 }, deviceScaleFactor: 1.25 });
  const { page } = visitor;
  const join = await extras(visitor);
  for (const [game, options, names] of LIVE_GAMES) {
    const { room } = await newRoom(server, game, options, { invite: undefined, listed: true });
    for (const [seat, name] of Object.entries(names)) await join(room, { seats: [seat], name });
  }
  await visitor.start('Battle');
  await visitor.start('Play beside the bot');
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await page.mouse.move(0, 0);
  await visitor.atRest();
  await saveManualImage({ screenshot: () => page.screenshot({ fullPage: true }) }, 'hall');
});
