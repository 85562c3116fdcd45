// Driller takes the input that was meant, and no other.
import assert from 'node:assert/strict';
import { middleOf, miner, openShaft, touchScreen } from './support/driller-player.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const FRAME_MS = 16;

async function digger(world, browser) {
  const player = await miner(world, { field: openShaft(30) }, { browser });
  await player.begin();
  return player;
}

const directionsOf = async (player) => (await player.steers()).filter(Boolean);

scenario(
  'a thumb that crosses Up or Down steers neither way, and one that slows on it does',
  async (world) => {
    const player = await digger(world, PHONE);
    const touch = await touchScreen(player);
    const [left, up, down, right] = await Promise.all(
      ['Left', 'Up', 'Down', 'Right'].map((name) => middleOf(player.button(name))),
    );
    let ms = 0;
    async function slide(from, to, frames) {
      for (let frame = 1; frame <= frames; frame++) {
        const [x, y] = ['x', 'y'].map((axis) => from[axis] + ((to[axis] - from[axis]) * frame) / frames);
        await player.page.clock.runFor(FRAME_MS);
        await touch('touchMove', { x, y, ms: (ms += FRAME_MS) });
      }
    }
    await touch('touchStart', { ...left, ms });
    await slide(left, down, 3);
    await slide(down, right, 3);
    await slide(right, up, 12);
    await slide(up, left, 12);
    assert.deepEqual(await directionsOf(player), ['left', 'right', 'left']);

    await slide(left, down, 5);
    await slide(down, { ...down, x: down.x + 2.4 }, 3);
    assert.equal((await player.steers()).at(-1), 'down');
    await slide(down, up, 1);
    assert.equal((await player.steers()).at(-1), 'up');

    await slide(up, right, 1);
    await slide(right, down, 2);
    await touch('touchEnd');
    assert.deepEqual(
      (await player.steers()).slice(-3),
      [null, 'down', null],
      'a flick that ends there is a tap',
    );
  },
);

scenario('two keys let go together take no step, and one that stays down takes over', async (world) => {
  const player = await digger(world);
  const { keyboard } = player.page;
  for (const key of ['ArrowDown', 'ArrowLeft']) await keyboard.down(key);
  await player.pass(1000);
  const { at } = (await player.state()).player;
  await keyboard.up('ArrowLeft');
  await player.pass(50);
  await keyboard.up('ArrowDown');
  await player.pass(500);
  assert.deepEqual((await player.state()).player.at, at);

  for (const key of ['ArrowDown', 'ArrowLeft']) await keyboard.down(key);
  await keyboard.up('ArrowLeft');
  await player.pass(70);
  assert.deepEqual((await player.steers()).slice(-4), ['down', 'left', null, 'down']);
});

scenario('after a click on any control of the page, the keys still steer and pause', async (world) => {
  const player = await digger(world, { viewport: { width: 1280, height: 900 } });
  const { page } = player;
  const listed = page.getByRole('checkbox', { name: 'Listed publicly' });
  const slider = page.getByRole('slider', { name: 'Volume' });
  const settings = async () => [
    await listed.isChecked(),
    await slider.inputValue(),
    await player.button('Sound').getAttribute('aria-pressed'),
  ];
  const controls = [listed, page.getByText('Listed publicly'), player.button('Sound'), slider];
  for (const [i, control] of controls.entries()) {
    await control.click();
    await player.pass(100);
    const chosen = await settings();
    await page.keyboard.press('ArrowDown');
    await player.pass(300);
    assert.equal((await player.state()).depth, i + 1);
    await page.keyboard.press('Space');
    await player.hasStatus('paused');
    assert.deepEqual(await settings(), chosen);
    await player.begin();
  }
});

scenario('a swipe on the shaft scrolls the page only while the game stands still', async (world) => {
  const player = await digger(world, PHONE);
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  async function swipe() {
    const send = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', { x: 20, y: 420 });
    for (let y = 400; y > 200; y -= 40) await send('touchMove', { x: 20, y });
    await send('touchEnd');
    // The picture is a frame, which any scrolling comes before.
    await page.screenshot();
    return page.evaluate(() => scrollY);
  }
  assert.equal(await swipe(), 0);
  await player.pass(100);
  await page.keyboard.press('KeyP');
  await player.sees('.driller-card', /Paused/);
  await eventually(async () => assert.ok((await swipe()) > 0));
});

scenario('a direction that is held through a pause acts when the game goes on', async (world) => {
  const player = await digger(world);
  const { page } = player;
  const tell = (type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);
  async function goesOnDown() {
    const { depth } = await player.state();
    await player.countDown();
    await player.pass(300);
    assert.equal((await player.state()).depth, depth + 2);
    await player.pass(100);
  }
  await page.keyboard.down('ArrowDown');
  await player.pass(400);
  await page.keyboard.press('KeyP');
  await player.sees('.driller-card', /Paused/);
  await page.keyboard.press('KeyP');
  await goesOnDown();

  await tell('blur');
  await player.sees('.driller-card', /Paused/);
  await tell('focus');
  // The page has forgotten the key, and hears it repeat.
  await page.keyboard.down('ArrowDown');
  await goesOnDown();
});

scenario('the letter keys work on a Russian and a Greek keyboard', async (world) => {
  const player = await digger(world);
  const screen = await player.page.context().newCDPSession(player.page);
  for (const letters of ['цфывз', 'ςασδπ']) {
    for (const [i, place] of [...'WASDP'].entries())
      for (const type of ['keyDown', 'keyUp'])
        await screen.send('Input.dispatchKeyEvent', { type, code: `Key${place}`, key: letters[i] });
    await player.hasStatus('paused');
    await player.begin();
  }
  assert.equal((await directionsOf(player)).join(' '), 'up left down right up left down right');
});
