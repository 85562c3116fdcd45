// The ways into a duel, and choosing an army.
import assert from 'node:assert/strict';
import { DuelPlayer } from './support/duel-player.mjs';
import { PHONE, scenario } from './support/scenario.mjs';

scenario('every way in has the clock and the arena that were chosen', async ({ server, visit }) => {
  const player = new DuelPlayer(await visit());
  const { page, visitor } = player;
  await page.goto(server.url);
  await page.getByRole('combobox', { name: 'Clock' }).selectOption('3 min + 10 s');
  await page.getByRole('combobox', { name: 'Arena' }).selectOption('Dunes');
  for (const [way, seats, strength] of [
    ['Challenge a friend', 1, null],
    ['Find a rival', 1, null],
    ['Easy bot', 2, 'easy'],
    ['Hard bot', 2, 'hard'],
    ['Same screen', 2, null],
  ]) {
    await visitor.start(way);
    const { state, members, time_control: clock } = await visitor.room();
    assert.deepEqual(
      [state.arena_name, clock, Object.values(members.seats).filter(Boolean).length, state.strength],
      ['dunes', { base_s: 180, increment_s: 10 }, seats, strength],
      way,
    );
  }
});

scenario(
  'an army is changed by touch, within limits that are shown and explained',
  async ({ server, visit }) => {
    const visitor = await visit(PHONE);
    const player = await DuelPlayer.seated(server, visitor, { bot: 'red', arena: 5 });
    await visitor.isTold(/Press Ready/);
    const { suggested, zones, map } = player.view;
    const [knight, soldier, flier] = ['knight', 'soldier', 'flier'].map((name) =>
      suggested.find((unit) => unit.class === name),
    );
    const mountain = zones.blue.find(([row, col]) => map[row][col] === '4');
    const knights = player.page.locator('.duel-classes').getByRole('button', { name: 'Knight' });

    await player.click(mountain);
    await visitor.isTold(/Knight cannot stand there: Mountain/);
    await player.click([6, 5]);
    await visitor.isTold(/starts inside the frame/);
    await player.click(flier.at);
    await player.become('Knight');
    await player.click(soldier.at);
    assert.equal(await knights.isDisabled(), true);
    await knights.tap({ force: true });
    await visitor.isTold(/Knight: an army has no more than 2/);
    await visitor.press('Suggested');
    assert.equal(await knights.isDisabled(), false);

    await player.drag(knight.at, flier.at);
    await player.click(soldier.at, mountain);
    await player.become('Flier');
    await visitor.press('Crown it');
    await player.deploy();
    const changes = new Map([
      [knight, { at: flier.at }],
      [flier, { at: knight.at }],
      [soldier, { at: mountain, class: 'flier', leader: true }],
    ]);
    const units = suggested.map((unit) => ({ ...unit, leader: false, ...changes.get(unit) }));
    assert.deepEqual(player.sent, [{ kind: 'deploy', units }]);
  },
);

scenario(
  'at one screen, nothing of the first army is left for the second player',
  async ({ server, visit }) => {
    /** All that the page has for the second player, after the first has done that and said where its leader is. */
    async function tracesAfter(arrange) {
      const visitor = await visit();
      const player = await DuelPlayer.seated(server, visitor, { arena: 1, clock: false }, ['blue', 'red']);
      const { page } = player;
      const traces = [];
      async function gather() {
        const picture = await visitor.picture();
        const held = await page.evaluate(() => ({
          markup: document.querySelector('.room').outerHTML,
          army: Object.entries(localStorage).filter(([, value]) => /"class"/.test(value)),
        }));
        traces.push({ picture, ...held });
      }
      await visitor.sees('.duel-cover', /^Blue chooses first Red, look away/);
      await visitor.press('Show my army');
      const leaderAt = await arrange(player);
      await visitor.reload();
      await visitor.sees('.duel-cover', /^Blue chooses first/);
      assert.deepEqual(await player.unitsInWords(), []);
      await visitor.press('Show my army');
      await player.click(leaderAt);
      await player.deploy();
      await visitor.sees('.duel-cover', /^Over to Red Blue, look away/);
      await gather();
      await visitor.reload();
      await gather();
      await visitor.press('Show my army');
      await visitor.isTold(/You are Red/);
      await page.waitForFunction(() => /Red Knight/.test(document.querySelector('.narrator').textContent));
      await gather();
      assert.ok((await player.unitsInWords()).every((line) => line.startsWith('Red ')));
      await player.deploy();
      await visitor.isTold(/^Turn 1\//);
      return { traces, army: (await player.state()).units.filter(({ side }) => side === 'blue') };
    }

    const plain = await tracesAfter(({ view }) => view.suggested[0].at);
    const fancy = await tracesAfter(async (player) => {
      await player.become('Flier');
      const corner = player.view.zones.blue.at(-2);
      await player.click(corner);
      return corner;
    });
    assert.notDeepEqual(fancy.army, plain.army);
    assert.deepEqual(fancy.traces, plain.traces);
  },
);
