// One person at one browser, doing only what a person can.
import assert from 'node:assert/strict';
import { setTimeout as nextPoll } from 'node:timers/promises';

export const PATIENCE_MS = 20_000;

/** Repeats `check` until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await nextPoll(25);
    }
  }
}

/** Runs in the page before its own scripts, and notes the frames and sounds that it asks for. */
function spyOnPage() {
  const spy = (window.spy = { frames: new Set(), voices: 0 });
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      spy.frames.delete(id);
      callback(time);
    });
    spy.frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    spy.frames.delete(id);
    cancel(id);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    spy.voices++;
    start.call(this, when);
  };
}

export class Visitor {
  static async open(context, serverUrl, touch) {
    await context.addInitScript(spyOnPage);
    return Object.assign(new Visitor(), { page: await context.newPage(), serverUrl, touch });
  }

  /** From the start page into a new room. */
  async start(mode, { name, board, distance, listed, root = this.serverUrl } = {}) {
    await this.page.goto(root);
    if (name) await this.page.locator('.start-name input').fill(name);
    if (listed) await this.page.getByRole('checkbox', { name: 'List my game' }).check();
    if (board) await this.page.locator('[data-game=tank] select').first().selectOption(board);
    if (distance) await this.page.locator('[data-game=tank] select').last().selectOption(String(distance));
    await this.#hit(this.page.getByRole('button', { name: mode }));
    await this.#inRoom();
  }

  /** Into those seats of a new room, by the link that the start page would make. It saves loading that page. */
  async sitDown(...seats) {
    const invite = 'an-invite-for-this-one';
    const body = JSON.stringify({ game: 'tank', invite });
    const { room } = await (await fetch(`${this.serverUrl}/api/rooms`, { method: 'POST', body })).json();
    await this.open(`${this.serverUrl}/r/${room}#invite=${invite}&seats=${seats}`);
  }

  async open(url) {
    await this.page.goto(url);
    await this.#inRoom();
  }

  async reload() {
    await this.page.reload();
    await this.#inRoom();
  }

  #inRoom() {
    return this.page.locator('.room .stage').waitFor();
  }

  #hit(locator) {
    return this.touch ? locator.tap() : locator.click();
  }

  /** Reads the links in the open invite dialog, and closes it. */
  async links() {
    const [invite, watch] = [
      await this.page.getByRole('textbox', { name: 'Invite link' }).inputValue(),
      await this.page.getByRole('textbox', { name: 'Watch link' }).inputValue(),
    ];
    await this.press('Close');
    return { invite, watch };
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: true });
  }

  follow(name) {
    return this.#hit(this.link(name));
  }

  hasTitle(title) {
    return eventually(async () => assert.equal(await this.page.title(), title));
  }

  press(name) {
    return this.#hit(this.button(name));
  }

  place(cell) {
    return this.page.locator(`[data-cell="${cell}"]`);
  }

  async choose(...cells) {
    for (const cell of cells) await this.#hit(this.place(cell));
  }

  /** Plays moves, each [from, to], waiting for the status line to count each. `first` is the first one's number. */
  async play(moves, first = 1) {
    for (const [i, move] of moves.entries()) {
      await this.isTold(new RegExp(`^Move ${first + i} `));
      await this.choose(...move);
    }
  }

  sees(selector, pattern) {
    return eventually(async () => {
      assert.match(
        (await this.page.locator(selector).allInnerTexts()).join('\n').replace(/\s+/g, ' '),
        pattern,
      );
    });
  }

  isTold(pattern) {
    return this.sees('.status [role=status]', pattern);
  }

  isNotified(pattern) {
    return this.sees('.notices', pattern);
  }

  /** Where the tanks are, by the places' labels. */
  async tanks() {
    const cellsOf = (side) =>
      this.page
        .locator(`[data-cell][aria-label*="${side} tank"]`)
        .evaluateAll((places) => places.map((place) => place.dataset.cell).join(' '));
    return { blue: await cellsOf('Blue'), red: await cellsOf('Red') };
  }

  seesTanks(expected) {
    return eventually(async () => assert.deepEqual(await this.tanks(), expected));
  }

  /** Waits until the page asks for no more frames. */
  atRest() {
    return eventually(async () => assert.equal(await this.page.evaluate(() => window.spy.frames.size), 0));
  }

  /** The board's pixels, once nothing moves. */
  async picture() {
    await this.page.mouse.move(0, 0);
    await this.atRest();
    return this.page.locator('.stage > canvas').evaluate((canvas) => canvas.toDataURL());
  }

  /** Which side's paint, if any, is on the canvas at a place's centre and around it. */
  async paintOn(cell) {
    await this.atRest();
    return this.place(cell).evaluate((place) => {
      const canvas = document.querySelector('.stage canvas');
      const [x, y, reach] = [place.offsetLeft, place.offsetTop, place.offsetWidth / 6].map(
        (n) => n * devicePixelRatio,
      );
      const { data } = canvas.getContext('2d').getImageData(x - reach, y - reach, reach * 2, reach * 2);
      const count = { blue: 0, red: 0 };
      for (let i = 0; i < data.length; i += 4) {
        if (data[i] < 100 && data[i + 2] > 150) count.blue++;
        if (data[i] > 150 && data[i + 1] < 100) count.red++;
      }
      return Object.keys(count).find((side) => count[side] > data.length / 4 / 5) ?? 'none';
    });
  }

  /** The room as the server has it. */
  async room() {
    const response = await fetch(`${this.serverUrl}/api/rooms/${this.page.url().split('/').at(-1)}`);
    return response.json();
  }

  /** Stops the page's clock, which must have been installed. Only `page.clock` moves it from then on. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5_000);
  }
}
