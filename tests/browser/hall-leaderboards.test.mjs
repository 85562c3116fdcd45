// From the end of a round to its entry, and the leaderboards' page.
import assert from 'node:assert/strict';
import { miner } from './support/driller-player.mjs';
import { assertFits } from './support/fit.mjs';
import { assertAsTyped, AWKWARD, extras, srpgWin } from './support/hall-extras.mjs';
import { newRoom } from './support/new-room.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const ONE_MINUTE_MS = 60_000;

const query = ({ page }) => new URL(page.url()).search;

scenario('a finished Driller round leads to its leaderboard entry, and that to its replay', async (world) => {
  const player = await miner(world, {}, { browser: PHONE });
  const { page } = player;
  await player.begin();
  await page.keyboard.down('ArrowDown');
  await eventually(async () => {
    await player.skip(ONE_MINUTE_MS);
    // A machine that stalls makes the server pause.
    if ((await player.state()).status === 'paused') await player.begin();
    assert.equal((await player.state()).status, 'lost');
  });
  await page.keyboard.up('ArrowDown');
  await page.clock.resume();
  const { score } = await player.state();

  await player.isNotified(/Good for No\. 1 on the leaderboard/);
  await assertFits(player, '.round-end, .driller-card .primary');
  await player.button('Play again').tap({ trial: true });
  await player.press('List this room');
  await page.getByRole('textbox', { name: 'Your name' }).fill(AWKWARD);
  await page.keyboard.press('Enter');
  await player.isNotified(/No\. 1 on the leaderboard!/);
  await player.follow('See entry');

  await player.sees('tbody tr', new RegExp(`^1 .* You ${score.toLocaleString('en')} ?$`));
  await assertAsTyped(page.locator('tbody bdi'), AWKWARD);
  await assertFits(player, 'table');
  await page.keyboard.press('Enter');
  await page.locator('.replay .stage').waitFor();
  assert.equal(page.url(), `${player.watchUrl}/replay?round=1`);
});

scenario('the address says which board is shown, and each has its own entries', async ({ server, visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const join = await extras(visitor);
  const { options, log } = srpgWin(1);
  for (const name of [undefined, 'Later']) {
    const { room } = await newRoom(server, 'srpg', options, { invite: undefined, listed: true });
    const winner = await join(room, { seats: ['player'], name });
    for (const { action } of log) await winner({ type: 'act', action });
  }

  await page.goto(server.url);
  await visitor.follow('SRPG');
  await visitor.sees('.board', /1\. Crossroads .* 1 Anonymous Matched by 1 other \d+ \d+ /);
  await visitor.follow('2. Two Bridges');
  await page.reload();
  await visitor.sees('.board', /Two Bridges .* Nobody is on this board/);
  assert.equal(query(visitor), '?game=srpg&scenario=2');
  await page.goBack();
  await visitor.link('Replay of No. 1').waitFor();

  await visitor.follow('Daily shaft');
  assert.ok(await visitor.button('The day after').isDisabled());
  await page.getByLabel('Day (UTC)').fill('2024-03-01');
  await visitor.press('The day before');
  await visitor.sees('.board', /^February 29, 2024 .* Nobody is on this day’s board/);
  assert.equal(query(visitor), '?game=driller&day=2024-02-29');

  await page.goto(`${server.url}/leaderboards?game=srpg&scenario=99`);
  await visitor.sees('h2', /Crossroads/);
  await visitor.press('Play');
  await visitor.isTold(/^Turn 1/);
});
