// Duel by ear and by keyboard, and under axe-core.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { audit, unseenTabStops } from './support/axe.mjs';
import { hunt } from './support/duel-plans.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { Listener } from './support/listener.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const INVITE = 'an-invite-for-this-one';

scenario('red deploys and takes a flag by keyboard, and hears what blue does', async ({ server, visit }) => {
  const visitor = await visit();
  const player = await DuelPlayer.seated(server, visitor, { arena: 1 }, ['red']);
  await visitor.press('Close');
  const hall = new Hall(server.url);
  const blue = await hall.join(player.room, { seats: ['blue'], invite: INVITE });
  await visitor.isTold(/Press Ready/);
  const listener = await Listener.at(visitor);
  await listener.tabTo(/^Map$/);
  await listener.hears(/Row 12, .* In your zone\./);
  await listener.ask(
    'b',
    /You are Red\. .*Red deploys from row 12, column \d+ to row 13, column \d+\. The flag/,
  );
  await listener.ask('n', /^Soldier 2, hit points 20 of 20/);
  await listener.ask('3', /^Rider 2, hit points 18 of 18/);
  await listener.ask('c', /^Rider \(leader\) 2, hit points 24 of 24/);
  await listener.ask('ArrowUp', /Outside your zone\.$/);
  await listener.ask('Enter', 'Your army starts inside the frame.');
  await listener.ask('u', /Knight 1/);
  await listener.ask('s', /^Rider \(leader\) 2, .* At row 12, column 6/);
  assert.deepEqual(await audit(visitor, 'deploying'), []);
  await listener.ask('e', /^Red has chosen an army\./);
  const [, rider] = player.view.units;
  assert.deepEqual([rider.class, rider.at, rider.leader], ['rider', [1, 5], true]);

  await blue.play({ kind: 'deploy', units: blue.state.suggested });
  await listener.hears(/Blue has chosen an army\. Both armies are shown\. Turn 1\. Blue’s turn\./);
  while (blue.state.to_move === 'blue') await blue.play(hunt(blue.state));
  await eventually(() => assert.equal(player.seq, blue.seq));
  await listener.hears(/^Enemy Rider 3 moves to row .* Turn 1\. Your turn\./);
  assert.match((await listener.listUnder(/^Blue’s last turn$/)).join(), /^Enemy Rider 3 moves to/);
  await listener.ask('v', /^Blue’s last turn: Enemy Rider 3 moves to/);
  await listener.ask('f', /^Row 7, .* A flag\./);
  await listener.ask('n');
  await listener.ask('n', /^Rider \(leader\) 7, .* if it falls, you lose/);
  await listener.ask('m', /Costs \d+ of 11/);
  await listener.ask('Enter', /Choose again to wait here/);
  await listener.ask('Enter', /^Rider \(leader\) 7 moves to row [78]/);
  assert.deepEqual(await audit(visitor, 'playing'), []);
  assert.deepEqual(await unseenTabStops(visitor, 'playing'), []);
  hall.hangUp();
});

scenario(
  'in Japanese on a phone, the cover, the menu and the end pass axe-core',
  async ({ server, visit }) => {
    const visitor = await visit({ ...PHONE, locale: 'ja-JP' });
    const player = await DuelPlayer.seated(server, visitor, {}, ['blue', 'red']);
    const findings = [];
    async function check(selector) {
      await player.page.locator(selector).waitFor();
      findings.push(...(await audit(visitor, selector)));
      assert.doesNotMatch(await player.page.locator('main').innerText(), /[A-Za-z]/);
    }
    await check('.duel-cover');
    await visitor.press('メニュー');
    await check('dialog');
    await visitor.press('投了');
    await visitor.press('投了する');
    await check('.duel-end');
    assert.deepEqual(findings, []);
  },
);

scenario('a spectator can show the threats of either side', async ({ server, visit }) => {
  const hall = new Hall(server.url);
  const room = await hall.createRoom({ arena: 1 }, { game: 'duel' });
  const both = await hall.join(room, { seats: ['blue', 'red'] });
  await both.until(() => both.updates.length);
  while (both.state.suggested) await both.play({ kind: 'deploy', units: both.state.suggested });
  const spectator = new DuelPlayer(await visit());
  await spectator.visitor.open(`${server.url}/r/${room}`);
  const listener = await Listener.at(spectator.visitor);
  await listener.tabTo(/^Map$/);
  await listener.hears(/Blue Knight \(leader\) 1/);
  const pictures = new Set([await spectator.visitor.picture()]);
  for (const [key, told, danger] of [
    ['d', 'Blue’s reach: on.', /In danger from Blue [^R]*(Rider[^R]*)?$/],
    ['Shift+D', 'Red’s reach: on.', /In danger from Blue .*; Red /],
    ['d', 'Blue’s reach: off.', /In danger from Red [^B]*$/],
  ]) {
    await listener.ask(key, told);
    await listener.ask('f', danger);
    pictures.add(await spectator.visitor.picture());
  }
  assert.equal(pictures.size, 4);
  assert.equal(await spectator.visitor.button('End turn').count(), 0);
  hall.hangUp();
});
