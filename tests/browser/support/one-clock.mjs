// Pages, their links and the server on one clock, which the test moves.
import { advanceClock } from './scenario.mjs';

const FRAME_MS = 16;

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

/** Lets all that the server has said reach the pages. */
const settle = (visitors, hold = false) =>
  Promise.all(visitors.map(({ page }) => page.evaluate((value) => window.link.settle(value), hold)));

/** Gives the ways to move the server's clock, and those of all these visitors. The list may grow. */
export const oneClock = (server, visitors) => ({
  settle: () => settle(visitors),

  /** Messages cross only between strides, so a stride bounds their error. */
  async pass(ms, stride = 100) {
    for (let left = ms; left > 0; left -= stride) {
      await settle(visitors, true);
      await advanceClock(server, Math.min(stride, left));
      await Promise.all(visitors.map(({ page }) => page.clock.runFor(Math.min(stride, left))));
    }
    await settle(visitors);
  },

  /** At once, without the frames in between. */
  async skip(ms) {
    await settle(visitors, true);
    await advanceClock(server, ms);
    await Promise.all(visitors.map(({ page }) => page.clock.fastForward(ms)));
    await settle(visitors);
    await Promise.all(visitors.map(({ page }) => page.clock.runFor(20)));
  },
});

/** Opens a room, and stops the page's clock. */
export async function clockedVisitor(visit, url, { browser, roundTripMs = 0, prepare } = {}) {
  const visitor = await visit(browser);
  const { page } = visitor;
  await page.clock.install();
  await page.addInitScript(slowLink, roundTripMs / 2);
  await prepare?.(page);
  await visitor.open(url);
  await visitor.stopClock();
  // The stopped clock has a frame at each multiple of 16 ms. Starting on one makes every run alike.
  await page.clock.runFor(FRAME_MS - (Math.floor(await page.evaluate(() => performance.now())) % FRAME_MS));
  return visitor;
}
