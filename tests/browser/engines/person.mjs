// Somebody at a browser that has only a small driver. Scripts look at the page; the mouse and the keys act on it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/visitor.mjs';

/** Runs in the page: the middle of the first such element that a click would reach. */
function reachable(selector, label) {
  for (const element of document.querySelectorAll(selector)) {
    if (!(element.getAttribute('aria-label') ?? element.textContent).startsWith(label)) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(x, y)) && !element.closest('[aria-disabled=true]'))
      return [x, y];
  }
  return null;
}

export class Person {
  /** @param {import('./driver.mjs').Driver} driver */
  constructor(driver, serverUrl) {
    Object.assign(this, { driver, serverUrl });
  }

  async click(selector, label = '') {
    const spot = await eventually(async () => {
      const find = () => this.driver.run(reachable, selector, label);
      const [first, second] = [await find(), await find()];
      assert.ok(first && String(first) === String(second), `cannot reach ${selector} ${label}`);
      return first;
    });
    await this.driver.click(...spot);
  }

  press(label) {
    return this.click('button, a', label);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.driver.keyDown(key);
      await this.driver.keyUp(key);
    }
  }

  /** As Tab would. A click on a list would open a window that no driver reaches. */
  focus(selector) {
    return this.driver.run((wanted) => document.querySelector(wanted).focus(), selector);
  }

  async read(selector) {
    const textsOf = (wanted) => [...document.querySelectorAll(wanted)].map(({ innerText }) => innerText);
    return (await this.driver.run(textsOf, selector)).join(' ').replace(/\s+/g, ' ').trim();
  }

  sees(selector, pattern) {
    return eventually(async () => assert.match(await this.read(selector), pattern));
  }

  /** Waits until that canvas holds a picture, and not just a few flat colours. */
  seesPicture(selector) {
    function colours(wanted) {
      const canvas = document.querySelector(wanted);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer).filter((_, i) => i % 7 === 0)).size;
    }
    return eventually(async () => assert.ok((await this.driver.run(colours, selector)) > 100));
  }

  /** WebKit never answers for a script that runs while the page is replaced, so this must come first. */
  arrivesAt(pattern) {
    return eventually(async () => assert.match(await this.driver.url(), pattern));
  }

  async roomId() {
    return /\/r\/(\w+)/.exec(await this.driver.url())[1];
  }

  /** As the server has it. */
  async state() {
    return (await (await fetch(`${this.serverUrl}/api/rooms/${await this.roomId()}`)).json()).state;
  }

  /** Waits until nothing is popping up or fading in. */
  atRest() {
    const isMoving = () =>
      document
        .getAnimations()
        .some((one) => one.playState === 'running' && one.effect.getTiming().iterations === 1);
    return eventually(async () => assert.equal(await this.driver.run(isMoving), false));
  }

  /** Saves what the window shows, if SCREENSHOTS names a folder. */
  async photograph(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(join(folder, `${name}.png`), await this.driver.screenshot());
  }
}
