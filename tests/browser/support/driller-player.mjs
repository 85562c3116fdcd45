// A Driller player whose page, link and server all run on one clock, which the test moves.
import assert from 'node:assert/strict';
import { newRoom } from './new-room.mjs';
import { clockedVisitor, oneClock } from './one-clock.mjs';
import { eventually } from './visitor.mjs';

const COUNTDOWN_MS = 1800;

/** A field with nothing in it. */
export const openShaft = (rows) => ['...@...', ...Array(rows - 1).fill('.......')];

export const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Gives `touch(type, point?)`, which resolves once the page has had the event. A point may have a `ms` of its own. */
export async function touchScreen({ page }) {
  const screen = await page.context().newCDPSession(page);
  const zero = Date.now();
  await page.evaluate(() => {
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
      addEventListener(type, () => (window.spy.touches = (window.spy.touches ?? 0) + 1), true);
  });
  const count = () => page.evaluate(() => window.spy.touches ?? 0);
  return async (type, { ms, ...point } = {}) => {
    const before = await count();
    const timestamp = ms === undefined ? undefined : (zero + ms) / 1000;
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: point.x ? [point] : [], timestamp });
    await eventually(async () => assert.ok((await count()) > before));
  };
}

/** Makes a room with those options, sits down in it, and stops the page's clock. */
export async function miner({ server, visit }, options, settings = {}) {
  const { roundTripMs = 0 } = settings;
  const { room, link, seatLink } = await newRoom(server, 'driller', options);
  assert.ok(room, 'the options were refused');
  const player = await clockedVisitor(visit, seatLink('player'), settings);
  const { page } = player;
  const { settle, pass, skip } = oneClock(server, [player]);

  return Object.assign(player, {
    watchUrl: link,
    pass,
    skip,

    /** Waits out a countdown that has begun, until the page has heard that the game runs. */
    async countDown() {
      await player.sees('.driller-banner', /^3$/);
      await player.pass(COUNTDOWN_MS + roundTripMs, roundTripMs / 2 || 600);
      await player.sees('.driller-overlay', /^$/);
    },

    async begin() {
      await player.page.locator('.driller-card .primary').click();
      await player.countDown();
    },

    async state() {
      await settle();
      return (await player.room()).state;
    },

    reading: (name) => page.locator(`[data-reading=${name}] dd`).innerText(),

    /** The actions that the page has sent. */
    acts: () => page.evaluate(() => window.link.sent.filter(({ type }) => type === 'act')),

    steers: async () =>
      (await player.acts()).filter(({ action }) => action.kind === 'steer').map(({ action }) => action.dir),

    hasStatus: (status) => eventually(async () => assert.equal((await player.state()).status, status)),
  });
}
