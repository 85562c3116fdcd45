// A Driller player whose page, link and server all run on one clock, which the test moves.
import assert from 'node:assert/strict';
import { advanceClock } from './scenario.mjs';
import { eventually } from './visitor.mjs';

const COUNTDOWN_MS = 1800;
const FRAME_MS = 16;
const INVITE = 'an-invite-for-this-one';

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

/** Runs in the page: delays each message by `oneWayMs` of the page's clock, and notes what is sent. */
function slowLink(oneWayMs) {
  const link = (window.link = { sent: [] });
  const later = (action) => (oneWayMs ? setTimeout(action, oneWayMs) : action());
  // As between real messages, the page's promises get their turn. Timers will not do: they stand still.
  const nextTask = () => scheduler.postTask(() => {});
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      const held = [];
      let [settled, holding] = [undefined, false];
      const deliver = (event) => later(() => this.listener?.(event));
      // The server answers in order, so all that it had to say comes before the pong. With `hold`, what it says
      // next waits for the next call: otherwise it would race with the page's clock.
      link.settle = async (hold) => {
        if (this.readyState !== this.OPEN) return;
        super.send('{"type":"ping","id":"settle"}');
        await new Promise((resolve) => (settled = resolve));
        while (held.length) {
          deliver(held.shift());
          await nextTask();
        }
        holding = hold;
      };
      this.addEventListener('message', (event) => {
        if (JSON.parse(event.data).id === 'settle') settled();
        else if (holding) held.push(event);
        else deliver(event);
      });
    }

    set onmessage(listener) {
      this.listener = listener;
    }

    send(text) {
      link.sent.push(JSON.parse(text));
      later(() => super.send(text));
    }
  };
}

/** Makes a room with those options, sits down in it, and stops the page's clock. */
export async function miner({ server, visit }, options, { browser, roundTripMs = 0, prepare } = {}) {
  const player = await visit(browser);
  const { page } = player;
  await page.clock.install();
  await page.addInitScript(slowLink, roundTripMs / 2);
  await prepare?.(page);
  const body = JSON.stringify({ game: 'driller', options, invite: INVITE });
  const { room, message } = await (await fetch(`${server.url}/api/rooms`, { method: 'POST', body })).json();
  assert.ok(room, message);
  await player.open(`${server.url}/r/${room}#invite=${INVITE}&seats=player`);
  await player.stopClock();
  // The stopped clock has a frame at each multiple of 16 ms. Starting on one makes every run alike.
  await page.clock.runFor(FRAME_MS - (Math.floor(await page.evaluate(() => performance.now())) % FRAME_MS));
  const settle = (hold = false) => page.evaluate((value) => window.link.settle(value), hold);

  return Object.assign(player, {
    watchUrl: `${server.url}/r/${room}`,

    /** Moves both clocks on. Messages cross only between strides, so a stride bounds their error. */
    async pass(ms, stride = 100) {
      for (let left = ms; left > 0; left -= stride) {
        await settle(true);
        await advanceClock(server, Math.min(stride, left));
        await page.clock.runFor(Math.min(stride, left));
      }
      await settle();
    },

    /** Moves both clocks on at once, without the frames in between. */
    async skip(ms) {
      await settle(true);
      await advanceClock(server, ms);
      await page.clock.fastForward(ms);
      await settle();
      await page.clock.runFor(20);
    },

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
