// The end of a round of Driller, and what lies over the shaft on each size of screen.
import assert from 'node:assert/strict';
import { middleOf, miner } from './support/driller-player.mjs';
import { assertFits } from './support/fit.mjs';
import { asViewer } from './support/replay-viewer.mjs';
import { ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const SCREENS = [
  [320, 568],
  [568, 280],
  [360, 520],
  [1920, 1000],
];
/** Four deaths by air leave one life, and a step down then lets the red block fall on the miner. */
const TRAP = ['@......', '.......', '.......', '..r....', '..g....', '..x....'];
const FOUR_LIVES_MS = 4 * 52_000;

const portraitOf = async (person) => {
  await person.atRest();
  return person.page.locator('.ended canvas').evaluate((canvas) => canvas.toDataURL());
};

async function loseByAir(player) {
  await player.skip(FOUR_LIVES_MS + 52_000);
  await player.hasStatus('lost');
}

/** Fails unless each control on the shaft is whole, uncovered, and clear of the direction buttons. */
async function assertUsable(person) {
  const selector = ':is(.driller-card, .notice) :is(button, a, h2, p)';
  await assertFits(person, `.notice, .driller-card, ${selector}`);
  const faults = await person.page.locator(selector).evaluateAll((parts) => {
    const pad = document.querySelector('.driller-pad').getBoundingClientRect();
    return parts.flatMap((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const isAt = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      const isOnPad = left < pad.right && right > pad.left && top < pad.bottom && bottom > pad.top;
      return isAt(top + 1) && isAt(bottom - 1) && !isOnPad ? [] : part.innerText;
    });
  });
  assert.deepEqual(faults, [], JSON.stringify(person.page.viewportSize()));
}

async function onEachScreen(person, check) {
  const results = [];
  for (const [width, height] of SCREENS) {
    await person.page.setViewportSize({ width, height });
    results.push(await eventually(check));
  }
  return results;
}

scenario('the last death is named: live, after a reload, to a spectator and in the replay', async (world) => {
  const player = await miner(world, { field: TRAP }, { browser: ANIMATED });
  await player.begin();
  await player.skip(FOUR_LIVES_MS);
  for (const key of ['Down', 'Down', 'Down', 'Down', 'Right', 'Right']) {
    await player.page.keyboard.press(`Arrow${key}`);
    await player.skip(200);
  }
  // The page's clock does not hold its stylesheet's.
  await player.page.evaluate(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.ended')) return;
      observer.disconnect();
      window.spy.firstWords = document.querySelector('.driller-overlay').innerText.trim();
    }).observe(document.body, { subtree: true, childList: true }),
  );
  await player.skip(2000);
  await player.sees('.driller-overlay', /^Game over Crushed! Score/);
  assert.equal(await player.page.evaluate(() => window.spy.firstWords), 'Crushed!');
  await player.page.clock.resume();
  await player.reload();
  await player.sees('.driller-overlay', /^Game over Crushed! Score/);

  const spectator = asViewer(await world.visit());
  await spectator.open(player.watchUrl);
  await spectator.sees('.driller-card', /Game over Crushed!/);
  const crushed = await portraitOf(spectator);
  await spectator.watch(`${player.watchUrl}/replay`);
  await spectator.slider.press('End');
  await spectator.sees('.driller-banner', /Game over Crushed!/);

  const choked = await miner(world, { field: TRAP });
  await choked.begin();
  await loseByAir(choked);
  await spectator.open(choked.watchUrl);
  await spectator.sees('.driller-card', /Game over Out of air!/);
  assert.ok((await portraitOf(spectator)) !== crushed, 'the miner looks the part');
});

scenario(
  'keys that go on after the last death neither restart nor scroll, until the card has been seen',
  async (world) => {
    const player = await miner(
      world,
      { field: TRAP },
      { browser: { viewport: { width: 960, height: 400 } } },
    );
    const { page } = player;
    await player.begin();
    await loseByAir(player);
    for (let ms = 0; ms < 2400; ms += 400) {
      for (const key of ['Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await player.skip(380);
    }
    await page.keyboard.down('Space');
    await player.skip(1000);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    assert.deepEqual(
      (await player.acts()).filter(({ action }) => action.kind === 'restart'),
      [],
    );
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.keyboard.press('Space');
    await player.countDown();
    assert.equal((await player.room()).round, 2);
  },
);

scenario('a thumb that goes on after the last death hits nothing', async (world) => {
  const player = await miner(world, {}, { browser: PHONE });
  await player.begin();
  const spots = await Promise.all(
    ['Left', 'Up', 'Down', 'Right'].map((name) => middleOf(player.button(name))),
  );
  await loseByAir(player);
  await player.button('List this room').waitFor();
  const sent = await player.page.evaluate(() => window.link.sent.length);
  for (const { x, y } of [...spots, ...spots]) {
    await player.page.touchscreen.tap(x, y);
    await player.skip(600);
  }
  const messages = await player.page.evaluate((from) => window.link.sent.slice(from), sent);
  assert.deepEqual(
    messages.filter(({ type }) => type !== 'ping'),
    [],
  );
  assert.equal(await player.page.locator('dialog').count(), 0);
  assert.equal(player.page.url(), player.watchUrl);
});

for (const locale of ['en-US', 'ja-JP']) {
  scenario(
    `cards and notices are whole on every screen and leave the shaft in place, in ${locale}`,
    async (world) => {
      const player = await miner(world, {}, { browser: { hasTouch: true, locale } });
      const { page } = player;
      const look = async () => {
        await assertUsable(player);
        return page.locator('.stage').boundingBox();
      };
      const shafts = await onEachScreen(player, look);
      await player.begin();
      await player.pass(100);
      await page.keyboard.press('KeyP');
      await page.locator('.driller-card.paused').waitFor();
      assert.deepEqual(await onEachScreen(player, look), shafts);
      await player.begin();
      await loseByAir(player);
      await page.locator('.round-end .primary').waitFor();
      assert.deepEqual(await onEachScreen(player, look), shafts);
      await world.server.kill();
      await page.locator('.notice.alarm').waitFor();
      assert.deepEqual(await onEachScreen(player, look), shafts);
    },
  );
}

scenario(
  'whoever has left the seat sees how to take it again, on every screen and scrolled or not',
  async (world) => {
    const player = await miner(world, {});
    await player.press('Leave seat');
    await player.page.locator('dialog .danger').click();
    await player.button('Take the seat').waitFor();
    await onEachScreen(player, async () => {
      for (const y of [0, 9999]) {
        await player.page.evaluate((top) => scrollTo(0, top), y);
        await assertFits(player, '.notice, .notice .button');
      }
    });
  },
);
