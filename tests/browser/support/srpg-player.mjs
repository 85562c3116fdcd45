// A visitor at an SRPG room, who finds cells on the screen by the map's cursor.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from './visitor.mjs';

const INVITE = 'an-invite-for-this-one';

/** The actions that win a scenario. */
export function winningActions(scenario) {
  const file = new URL(`../../replays/srpg-${scenario}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')).log.map(({ action }) => action);
}

export class SrpgPlayer {
  /** The actions that this page has sent. */
  sent = [];
  /** Of the last update that it has received. */
  seq = 0;

  /** Sits down in a new room with those options. */
  static async seated(visitor, options) {
    const body = JSON.stringify({ game: 'srpg', options, invite: INVITE });
    const { room } = await (await fetch(`${visitor.serverUrl}/api/rooms`, { method: 'POST', body })).json();
    const player = new SrpgPlayer(visitor);
    await visitor.open(`${visitor.serverUrl}/r/${room}#invite=${INVITE}&seats=player`);
    return player;
  }

  constructor(visitor) {
    this.visitor = visitor;
    this.page = visitor.page;
    this.cursor = this.page.locator('.srpg-cursor');
    this.page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === 'act') this.sent.push(message.action);
      });
      socket.on('framereceived', ({ payload }) => (this.seq = JSON.parse(payload).seq ?? this.seq));
    });
  }

  async state() {
    return (await this.visitor.room()).state;
  }

  /** Where a cell's middle is in the window, and how large cells are. */
  async spot([row, col]) {
    await this.visitor.atRest();
    await this.page.locator('.srpg-cursor[data-cell]').waitFor({ state: 'attached' });
    const { cell, x, y, size } = await this.cursor.evaluate((cursor) => {
      const { left, top, width } = cursor.getBoundingClientRect();
      return { cell: cursor.dataset.cell.split(','), x: left, y: top, size: width };
    });
    return { x: x + (col - cell[1] + 0.5) * size, y: y + (row - cell[0] + 0.5) * size, size };
  }

  async hover(cell) {
    const { x, y } = await this.spot(cell);
    await this.page.mouse.move(x, y);
  }

  async click(...cells) {
    for (const cell of cells) {
      const { x, y } = await this.spot(cell);
      await (this.visitor.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Whether the blue of a unit that can act is on the canvas in that cell. */
  async showsUnit(cell) {
    const spot = await this.spot(cell);
    return this.page.locator('.stage canvas').evaluate((canvas, { x, y, size }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const area = [x - left - size * 0.4, y - top - size * 0.3, size * 0.8, size * 0.6];
      const { data } = canvas.getContext('2d').getImageData(...area.map((n) => n * devicePixelRatio));
      let blue = 0;
      for (let i = 0; i < data.length; i += 4) if (data[i] < 80 && data[i + 2] > 220) blue++;
      return blue > data.length / 4 / 100;
    }, spot);
  }

  flip(name) {
    return this.page.getByRole('switch', { name }).click();
  }

  /** Moves the cursor to a cell with the arrow keys, and presses Enter. */
  async enter([row, col]) {
    const [fromRow, fromCol] = (await this.cursor.getAttribute('data-cell')).split(',').map(Number);
    const presses = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    await this.keys(
      ...presses(row - fromRow, 'ArrowUp', 'ArrowDown'),
      ...presses(col - fromCol, 'ArrowLeft', 'ArrowRight'),
      'Enter',
    );
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Puts fingers down and slides them: each is [from, to], in pixels. */
  async slide(...fingers) {
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, share) => {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
      return screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', share);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async drag(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    if (this.visitor.touch) return this.slide([start, end]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  /** Clicks a move together, short of confirming it. */
  async prepare({ unit, to, target }) {
    const { units } = await this.state();
    const cellOf = (wanted) => units.find(({ id }) => id === wanted).at;
    await this.click(cellOf(unit), to);
    if (target !== undefined) await this.click(cellOf(target));
  }

  /** Carries out an action of a replay file with the mouse, and waits for its update. */
  async order(action) {
    const { seq } = await this.visitor.room();
    if (action.kind === 'end_turn') {
      await this.visitor.press('End turn');
      if (await this.page.locator('dialog').count()) await this.visitor.press('End it');
    } else {
      await this.prepare(action);
      await this.visitor.press(action.target === undefined ? 'Wait here' : 'Attack');
    }
    await eventually(() => assert.equal(this.seq, seq + 1));
  }

  /** Waits until the picture has caught up with the server. */
  settled() {
    return this.page.locator('.stage[aria-busy=false]').waitFor();
  }

  standsAt(id, cell) {
    return eventually(async () => {
      assert.deepEqual((await this.state()).units.find((unit) => unit.id === id).at, cell);
    });
  }

  /** Waits for the new room that `leave` leads to. */
  async movesOn(leave) {
    const before = this.page.url();
    await leave();
    await this.page.waitForURL((url) => url.href !== before && !url.hash);
    await this.page.locator('.srpg-map').waitFor();
  }
}
