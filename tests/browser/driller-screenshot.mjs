// Remakes docs/images/driller.png: `node tests/browser/driller-screenshot.mjs`, after `make`.
import { miner } from './support/driller-player.mjs';
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { ANIMATED, withBrowser } from './support/scenario.mjs';

await withBrowser(async (world) => {
  const player = await miner(world, { seed: 3 }, { browser: { ...ANIMATED, ...MANUAL_SCREEN } });
  await player.begin();
  await player.page.keyboard.down('ArrowDown');
  await player.pass(1800, 50);
  await saveManualImage(player.page, 'driller');
});
