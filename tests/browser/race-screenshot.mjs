// Remakes docs/images/race.png: `node tests/browser/race-screenshot.mjs`, after `make`.
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { racecourse } from './support/racers.mjs';
import { ANIMATED, withBrowser } from './support/scenario.mjs';

await withBrowser(async (world) => {
  const race = await racecourse(world, { bots: 3, stages: 2 });
  const aoi = await race.enter('Aoi', { browser: { ...ANIMATED, ...MANUAL_SCREEN } });
  await aoi.page.locator('.driller-banner.count').waitFor();
  await aoi.page.keyboard.down('ArrowDown');
  await race.skipCountdown();
  await race.pass(3300, 100);
  await saveManualImage(aoi.page, 'race');
});
