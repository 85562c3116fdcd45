// Driller when the player looks away or is cut off, and for those who watch.
import assert from 'node:assert/strict';
import { miner, openShaft } from './support/driller-player.mjs';
import { scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

/** A player who holds "down", and has come to row 3. */
async function digging(world) {
  const player = await miner(world, { field: openShaft(30) });
  await player.begin();
  await player.page.keyboard.down('ArrowDown');
  await player.pass(500);
  assert.equal((await player.state()).depth, 3);
  return player;
}

async function staysInRow(player, row) {
  await player.skip(1000);
  const { status, depth } = await player.state();
  assert.deepEqual({ status, depth }, { status: 'playing', depth: row });
  assert.equal(await player.reading('depth'), `${row} m`);
}

scenario('losing the focus lets go of the keys and pauses, until a countdown has run', async (world) => {
  const player = await digging(world);
  const tell = (type) => player.page.evaluate((name) => dispatchEvent(new Event(name)), type);
  // The key's release goes to another window: this page never hears of it.
  await tell('blur');
  await player.sees('.driller-card', /Paused Resume/);
  await player.skip(5000);
  await player.atRest();

  await tell('focus');
  for (const count of [3, 2, 1]) {
    await player.sees('.driller-banner', new RegExp(`^${count}$`));
    assert.equal((await player.state()).status, 'paused');
    await player.pass(600, 600);
  }
  await staysInRow(player, 3);
  await player.page.keyboard.up('ArrowDown');
  await player.page.keyboard.press('ArrowDown');
  await staysInRow(player, 4);
});

scenario('P, a dialog and a hidden tab pause; a key held in the countdown acts at once', async (world) => {
  const player = await digging(world);
  const { page } = player;
  await page.keyboard.press('KeyP');
  await player.sees('.driller-card', /Paused/);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('KeyP');
  await player.sees('.driller-banner', /^3$/);
  await page.keyboard.press('Escape');
  await player.skip(3000);
  assert.equal((await player.state()).status, 'paused');

  await page.keyboard.down('KeyA');
  await player.countDown();
  await player.skip(1000);
  assert.deepEqual((await player.state()).player.at, [3, 0]);
  await player.press('Share');
  await player.hasStatus('paused');
  await player.press('Close');

  await player.begin();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.hasStatus('paused');
});

scenario('Tab leaves the shaft, and keys on the slider or in the chat box do not steer', async (world) => {
  const player = await digging(world);
  const { page } = player;
  const { keyboard } = page;
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const slider = page.getByRole('slider', { name: 'Volume' });
  await keyboard.up('ArrowDown');
  assert.ok(await hasFocus(page.getByRole('group', { name: /^Shaft/ })));

  for (const key of ['Shift+Tab', 'Shift+Tab', 'ArrowRight', 'ArrowUp', 'KeyS']) await keyboard.press(key);
  await player.sees('.driller-card', /Paused Resume/);
  assert.ok(await hasFocus(slider));
  assert.equal(await slider.inputValue(), '0.4');

  await player.begin();
  const chat = page.getByRole('textbox');
  await player.press('Chat');
  await chat.focus();
  await keyboard.type('pass word');
  await keyboard.press('ArrowLeft');
  await player.sees('.driller-card', /Paused Resume/);
  assert.ok(await hasFocus(chat));
  assert.equal(await chat.inputValue(), 'pass word');
  assert.deepEqual(await player.steers(), ['down', null]);

  await player.begin();
  await keyboard.press('ArrowDown');
  await staysInRow(player, 4);
});

scenario('after a reload, and after a crash of the server, the game is back and paused', async (world) => {
  const player = await digging(world);
  await player.page.keyboard.up('ArrowDown');
  await player.reload();
  await player.sees('.driller-card', /Paused Resume/);
  await player.begin();
  await staysInRow(player, 3);

  await world.server.kill();
  await player.isNotified(/Connection lost/);
  await player.page.keyboard.press('ArrowDown');
  await world.server.start();
  await player.press('Try now');
  await player.sees('.driller-card', /Paused Resume/);
  await player.begin();
  await staysInRow(player, 3);
  assert.deepEqual(await player.steers(), [], 'a steer is not saved up for later');
});

scenario('a spectator who arrives in mid-fall sees what the player sees, and cannot steer', async (world) => {
  const player = await miner(world, { field: ['rr.....', '.......', '.......', '...@..o', 'bbgxyyy'] });
  await player.begin();
  await player.page.keyboard.press('ArrowDown');
  await player.pass(1200);
  await player.page.keyboard.press('KeyP');
  await player.sees('.driller-card', /Paused/);
  const { falling, cracked } = await player.state();
  assert.deepEqual([falling.length, cracked.length], [1, 1]);
  await player.skip(2000);

  const spectator = await world.visit();
  await spectator.open(player.watchUrl);
  await spectator.sees('.driller-overlay', /^Paused$/);
  await spectator.sees('.driller-hud', /Air 98% Depth 3 m/);
  assert.ok((await spectator.picture()) === (await player.picture()), 'the two shafts look the same');
  await spectator.page.keyboard.press('ArrowLeft');
  await spectator.sees('.driller-overlay', /^Paused$/);

  await player.begin();
  await player.page.keyboard.press('ArrowUp');
  await player.pass(300);
  await eventually(async () => assert.equal((await player.state()).depth, 2));
  await spectator.sees('.driller-hud', /Depth 2 m/);
});
