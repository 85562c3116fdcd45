// Battles and duels of one's own, in the room.
import assert from 'node:assert/strict';
import { battleOn, DOOMED_BATTLE, foe, own, plain, rowOf } from '../support/levels.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

const TITLE = '<b>Ford</b> {turn}';

async function assertInSight(player, cell) {
  await eventually(async () => {
    const [{ x, y }, box] = [await player.spot(cell), await player.page.locator('.srpg-map').boundingBox()];
    assert.ok(
      x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height,
      `${cell} is in sight`,
    );
  });
}

/** Goes on with what the dialog has chosen by itself, and gives the new room's options. */
async function nextGame(player, choice) {
  const { page, visitor } = player;
  await visitor.press('Next game');
  const chosen = page.getByRole('combobox', { name: choice });
  await eventually(async () => assert.equal(await chosen.inputValue(), TITLE));
  await player.movesOn(() => visitor.press('Let’s go'));
  return (await visitor.room()).options;
}

scenario('a scattered army is found, and its victory leads to no scenario', async ({ visit }) => {
  const units = [own('rider', [0, 0]), own('soldier', [31, 31]), foe('knight', [0, 31], { leader: true })];
  const level = battleOn(plain(32, 32), units, { title: TITLE, objective: { kind: 'seize', at: [1, 1] } });
  const player = await SrpgPlayer.seated(await visit(PHONE), level);
  const { page, visitor } = player;
  await visitor.sees('.srpg-inspector', /<b>Ford<\/b> \{turn\}.*on the flag, or fell their crowned leader/s);
  await assertInSight(player, [0, 0]);
  await player.order({ kind: 'move', unit: 0, to: [1, 1] });
  await visitor.sees('.srpg-finish', /Victory!.*<b>Ford/s);
  assert.deepEqual(await page.locator('.srpg-finish .button').allTextContents(), [
    'Try again',
    'Edit this map',
  ]);
  assert.deepEqual(await nextGame(player, 'Scenario'), level);
});

scenario('a player is told when a battle can no longer be won', async ({ visit }) => {
  const player = await SrpgPlayer.seated(await visit(), DOOMED_BATTLE);
  await player.order({ kind: 'end_turn' });
  await player.visitor.isTold(/cannot win/);
});

scenario(
  'each side at one screen finds its zone, and the next duel has the same map',
  async ({ server, visit }) => {
    const zones = { blue: rowOf(0, 5), red: [...rowOf(31, 3, 29), ...rowOf(29, 3, 29)] };
    const level = { title: TITLE, map: plain(32, 32), zones, flags: [[16, 16]] };
    const player = await DuelPlayer.seated(server, await visit(PHONE), level, ['blue', 'red']);
    const { page, visitor } = player;
    await visitor.sees('.duel-status', /<b>Ford<\/b> \{turn\}/);
    for (const side of ['blue', 'red']) {
      await visitor.press(await page.locator('.duel-cover button').textContent());
      await assertInSight(player, zones[side][2]);
      await player.deploy();
    }
    await visitor.press('Menu');
    await visitor.press('Resign');
    await visitor.press('Resign');
    const { clock, ...kept } = await nextGame(player, 'Arena');
    assert.deepEqual([kept, clock], [level, { base_s: 300, increment_s: 30 }]);
  },
);
