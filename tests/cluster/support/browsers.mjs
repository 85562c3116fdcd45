// Two people who play Tank Change in their browsers, through a cluster's HAProxy.
import assert from 'node:assert/strict';
import { SOLUTION } from '../../browser/support/classic.mjs';
import { twoPlayers, withChromium } from '../../browser/support/scenario.mjs';
import { eventually } from '../../support/wait.mjs';

/** What a cluster needs for this. The browser can reach no other address. */
export const BROWSED = { front: { address: '127.0.0.1' }, links: true };

class Table {
  moves = 0;
  #pages = [];

  /** Notes what each page loads, and the welcomes that it gets. */
  watch({ page }) {
    const seen = { loads: 0, welcomes: 0 };
    this.#pages.push(seen);
    page.on('load', () => seen.loads++);
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (seen.welcomes += JSON.parse(payload).type === 'welcome')),
    );
  }

  /** Plays the next move of the solution with the mouse, and waits until both pages show it. */
  async move() {
    const mover = this.players[this.moves % 2];
    await mover.play([SOLUTION[this.moves]], ++this.moves);
    await Promise.all(this.players.map((player) => player.isTold(new RegExp(`^Move ${this.moves + 1} `))));
  }

  /** Does `trouble`, waits until both pages are back by themselves, and makes a move. */
  async moveAfter(trouble) {
    const before = this.#pages.map(({ welcomes }) => welcomes);
    const result = await trouble();
    const isBack = ({ welcomes }, index) => welcomes > before[index];
    await eventually(() => this.#pages.every(isBack), 'both pages to come back');
    await Promise.all(this.players.map((player) => player.isNotified(/^$/)));
    await this.move();
    return result;
  }

  assertNeverReloaded() {
    assert.deepEqual(
      this.#pages.map(({ loads }) => loads),
      [1, 1],
    );
  }
}

/** Calls `body` with a function that seats two new players in a new room. */
export function withTables(cluster, body) {
  return withChromium(cluster.hall.url, (visit) =>
    body(async () => {
      const table = new Table();
      const { host, guest } = await twoPlayers(async () => {
        const visitor = await visit();
        table.watch(visitor);
        return visitor;
      });
      return Object.assign(table, { players: [host, guest], room: (await host.room()).room });
    }),
  );
}
