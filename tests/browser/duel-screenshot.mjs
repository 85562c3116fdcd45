// Remakes docs/images/duel.png: `node tests/browser/duel-screenshot.mjs`, after `make`.
import { letBotPlay, marchOnFlags } from './support/duel-plans.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { withBrowser } from './support/scenario.mjs';

await withBrowser(async ({ server, visit }) => {
  const player = await DuelPlayer.seated(server, await visit(MANUAL_SCREEN), {
    bot: 'red',
    arena: 2,
    seed: 3,
  });
  await player.deploy();
  await letBotPlay(server, player);
  for (let turns = 0; turns < 2; turns++) {
    await player.playTurn(marchOnFlags);
    await letBotPlay(server, player);
  }
  await player.page.mouse.move(0, 0);
  await player.page.evaluate(() => scrollTo(0, 0));
  await player.page.locator('.srpg-banner', { hasText: 'Turn 3' }).waitFor();
  await player.page.locator('.srpg-banner').waitFor({ state: 'detached' });
  await player.visitor.atRest();
  await saveManualImage(player.page, 'duel');
});
