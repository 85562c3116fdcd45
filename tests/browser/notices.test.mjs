// Notices hide neither each other nor the way on, no request ends without a word, and no button takes a stray press.
import assert from 'node:assert/strict';
import { SOLUTION } from './support/classic.mjs';
import { assertUsable } from './support/fit.mjs';
import { newRoom } from './support/new-room.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { abandon, ask, player, twin } from './support/screens.mjs';

const MOVES = SOLUTION.map(([from, to]) => ({ kind: 'move', from, to }));

/** A visitor in the red seat, and Aoi, who has no page, in the blue one. */
async function pair({ server, visit }, device) {
  const { room, seatLink } = await newRoom(server, 'tank');
  const aoi = await player(server, room, 'blue', { name: 'Aoi' });
  const visitor = await visit(device);
  await visitor.page.clock.install();
  await visitor.open(seatLink('red'));
  return { room, aoi, visitor };
}

async function alone({ server, visit }, moves) {
  const { room, seatLink } = await newRoom(server, 'tank');
  const visitor = await visit();
  await visitor.open(seatLink('blue', 'red'));
  await (await twin(server, visitor, room)).play(...MOVES.slice(0, moves));
  await visitor.isTold(new RegExp(`^Move ${moves + 1} `));
  return visitor;
}

async function middleOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Makes a moment last until `passes`, so that a slow machine cannot make a quick second press a slow one. */
async function stretchMoment({ page }) {
  const devTools = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => devTools.send('Animation.setPlaybackRate', { playbackRate });
  await page.waitForFunction(() => !document.getAnimations().length);
  await setRate(0);
  return async function passes() {
    await setRate(1);
    await page.waitForFunction(() => !document.getAnimations().length);
  };
}

/** The room, once the server has dealt with all that the page has sent. */
async function settledRoom(visitor) {
  const box = visitor.page.getByRole('checkbox', { name: 'Listed publicly' });
  const listed = !(await box.isChecked());
  await box.evaluate((input) => input.click());
  for (;;) {
    const room = await visitor.room();
    if (room.members.listed === listed) return room;
  }
}

scenario('beside an absence, a request shows, and so does the replay', async (world) => {
  const { aoi, visitor } = await pair(world);
  await ask(aoi, 'give_up');
  await abandon(world.server, visitor, aoi);
  await visitor.isNotified(/would like to give up\. Aoi has been gone for 2 minutes/);
  await visitor.press('Hint');
  await visitor.isNotified(/Waiting for Aoi to agree to get a hint.*Withdraw Invite again Play both sides/);
  await ask(await player(world.server, (await visitor.room()).room, 'blue', { key: aoi.key }), 'give_up');
  await visitor.press('Agree');
  await visitor.isNotified(/^The round is over\. Watch replay Next game$/);

  await visitor.press('Leave seat');
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Leave seat' }).click();
  await visitor.isNotified(/seat is free\. Watch replay Take the seat$/);
  await visitor.press('Take the seat');
  await visitor.sees('.seat[data-seat=red]', /you/);
});

scenario('a request that is not carried out is said to be off, and why', async (world) => {
  const { aoi, visitor } = await pair(world);
  const offered = (kind) => aoi.until(() => aoi.members.offer?.kind === kind);
  await ask(aoi, 'hint');
  await aoi.accepted({ type: 'decline' });
  await visitor.sees('.toast', /^Aoi has withdrawn the request to get a hint/);
  await visitor.press('Restart');
  await offered('restart');
  await aoi.accepted({ type: 'decline' });
  await visitor.sees('.toast', /^Aoi declined to restart/);
  await visitor.press('Hint');
  await offered('hint');
  await ask(aoi, 'give_up');
  await visitor.sees('.toast', /^The request to get a hint is off: a new one/);
  await aoi.play(MOVES[0]);
  await visitor.sees('.toast', /^The game moved on first, so the request to give up is off/);

  await ask(aoi, 'hint');
  await visitor.press('Agree');
  await visitor.isTold(/17 moves to go/);
  assert.equal(await visitor.page.locator('.toast').count(), 0);

  await visitor.press('Undo');
  await offered('undo');
  await world.server.stop();
  await world.server.start();
  await visitor.sees('.toast', /^The request to .* is off\.$/);
});

scenario('a request that crosses a move on the wire is said to be off', async ({ server, visit }) => {
  const { room, seatLink } = await newRoom(server, 'tank');
  const aoi = await player(server, room, 'blue');
  const visitor = await visit();
  await visitor.page.routeWebSocket(/\/ws\//, (page) => {
    const socket = page.connectToServer();
    page.onMessage(async (text) => {
      if (JSON.parse(text).type === 'act') await aoi.play(MOVES[0]);
      socket.send(text);
    });
  });
  await visitor.open(seatLink('red'));
  await visitor.press('Hint');
  await visitor.sees('.toast', /moved on first, so the request to get a hint is off/);
});

scenario('a request moves neither the board nor a button, and shows over an open chat', async (world) => {
  const { aoi, visitor } = await pair(world, PHONE);
  const boxes = () =>
    visitor.page
      .locator('.stage, .actions .button')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  for (const [width, height] of [
    [1280, 720],
    [568, 280],
    [320, 568],
    [360, 640],
  ]) {
    await aoi.accepted({ type: 'decline' });
    await visitor.isNotified(/^$/);
    await visitor.page.setViewportSize({ width, height });
    const before = await boxes();
    await ask(aoi, 'hint');
    await visitor.isNotified(/hint/);
    assert.deepEqual(await boxes(), before);
  }
  await visitor.press('Chat');
  await visitor.button('Agree').tap({ trial: true });
  await assertUsable(visitor, '.notice .button, .chat form .button');
});

scenario('Agree for a hint never becomes Agree for a restart', async (world) => {
  const { aoi, visitor } = await pair(world, { hasTouch: true });
  const { mouse, keyboard, touchscreen } = visitor.page;
  const swap = async () => {
    await ask(aoi, 'restart');
    await visitor.isNotified(/restart/);
  };
  for (const strayPress of [
    (spot) => swap().then(() => mouse.click(...spot)),
    (spot) => swap().then(() => touchscreen.tap(...spot)),
    () =>
      visitor
        .button('Agree')
        .focus()
        .then(swap)
        .then(() => keyboard.press('Enter')),
    // The finger is down already, and stays so for longer than a moment.
    (spot, passes) =>
      mouse
        .move(...spot)
        .then(() => mouse.down())
        .then(swap)
        .then(passes)
        .then(() => mouse.up()),
  ]) {
    await ask(aoi, 'hint');
    await visitor.isNotified(/hint/);
    const spot = await middleOf(visitor.button('Agree'));
    const passes = await stretchMoment(visitor);
    await strayPress(spot, passes);
    await passes();
    assert.equal((await settledRoom(visitor)).round, 1);
  }
  await mouse.click(...(await middleOf(visitor.button('Agree'))));
  assert.equal((await settledRoom(visitor)).round, 2);
});

scenario('quick repeats on a button that stays as it is all count', async (world) => {
  const visitor = await alone(world, 4);
  const spot = await middleOf(visitor.button('Undo'));
  await stretchMoment(visitor);
  for (const move of [4, 3]) {
    await visitor.page.mouse.click(...spot);
    await visitor.isTold(new RegExp(`^Move ${move} `));
  }
  for (const move of [2, 1]) {
    await visitor.page.keyboard.press('Enter');
    await visitor.isTold(new RegExp(`^Move ${move} `));
  }
});

scenario('a key that is held or hammered does not answer the dialog that it opened', async (world) => {
  const visitor = await alone(world, 1);
  const { keyboard } = visitor.page;
  for (const [key, again] of [
    ['Enter', () => keyboard.down('Enter')],
    ['Enter', () => keyboard.up('Enter').then(() => keyboard.down('Enter'))],
    ['Space', () => keyboard.up('Space').then(() => keyboard.down('Space'))],
  ]) {
    await visitor.button('Restart').focus();
    const passes = await stretchMoment(visitor);
    await keyboard.down(key);
    await again();
    await keyboard.up(key);
    await passes();
    assert.equal(await visitor.page.locator('dialog[open]').count(), 1, key);
    await keyboard.press(key);
    await visitor.page.locator('dialog').waitFor({ state: 'detached' });
  }
});

scenario('the second half of a double tap reaches no board under a dialog', async ({ server, visit }) => {
  const visitor = await visit(PHONE);
  await visitor.open((await newRoom(server, 'srpg', { mode: 'battle' })).seatLink('player'));
  await visitor.press('Leave seat');
  await visitor.page.evaluate(() => {
    scrollTo(0, 0);
    window.spy.presses = 0;
    document.querySelector('.srpg-map').addEventListener('pointerdown', () => window.spy.presses++);
  });
  const spot = await middleOf(visitor.button('Keep playing'));
  const passes = await stretchMoment(visitor);
  await visitor.page.touchscreen.tap(...spot);
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });
  await visitor.page.touchscreen.tap(...spot);
  await passes();
  await visitor.page.touchscreen.tap(...spot);
  assert.equal(await visitor.page.evaluate(() => window.spy.presses), 1);
});
