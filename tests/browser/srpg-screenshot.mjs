// Remakes docs/images/srpg.png: `node tests/browser/srpg-screenshot.mjs`, after `make`.
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { withBrowser } from './support/scenario.mjs';
import { SrpgPlayer, winningActions } from './support/srpg-player.mjs';

const SCENARIO = 2;

await withBrowser(async ({ visit }) => {
  const player = await SrpgPlayer.seated(await visit(MANUAL_SCREEN), { mode: 'battle', scenario: SCENARIO });
  for (const action of winningActions(SCENARIO)) {
    const mover = (await player.state()).units.find(({ id }) => id === action.unit);
    const walksAndAttacks = action.target !== undefined && Math.abs(mover.at[1] - action.to[1]) > 1;
    if (walksAndAttacks) {
      await player.prepare(action);
      break;
    }
    await player.order(action);
    await player.settled();
  }
  await player.page.locator('.srpg-forecast').waitFor();
  await player.page.evaluate(() => scrollTo(0, 0));
  await player.visitor.atRest();
  await saveManualImage(player.page, 'srpg');
});
