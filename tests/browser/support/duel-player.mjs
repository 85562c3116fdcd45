// A visitor at a duel. Cells are the server's; red's player, whose board is turned, has them turned on the way.
import assert from 'node:assert/strict';
import { SrpgPlayer } from './srpg-player.mjs';
import { eventually } from './visitor.mjs';

const stepsBetween = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The move that brings one more of that side's units to a flag of its own, or nearer; or the end of the turn. */
export function marchOnFlags({ units, flags, to_move: side }, wanted = 1) {
  const army = units.filter((unit) => unit.side === side && !unit.leader);
  const fastest = army.sort((a, b) => b.speed - a.speed).slice(0, wanted);
  for (const [i, unit] of fastest.entries()) {
    const flag = flags[[1, 2, 0][i]];
    if (unit.acted || !stepsBetween(unit.at, flag)) continue;
    const [to] = unit.range.map(({ at }) => at).sort((a, b) => stepsBetween(a, flag) - stepsBetween(b, flag));
    return { kind: 'move', unit: unit.id, to };
  }
  return { kind: 'end_turn' };
}

export class DuelPlayer extends SrpgPlayer {
  /** The latest that this page has been sent, which may hold its secret. */
  view;
  seats = [];

  constructor(visitor) {
    super(visitor);
    this.page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const { type, state, seats } = JSON.parse(payload);
        this.view = state ?? this.view;
        if (type === 'welcome' || type === 'members') this.seats = seats;
      }),
    );
  }

  spot([row, col]) {
    const { map } = this.view;
    const isTurned = this.seats.join() === 'red';
    return super.spot(isTurned ? [map.length - 1 - row, map[0].length - 1 - col] : [row, col]);
  }

  async drag(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    if (this.visitor.touch) return this.slide([start, end]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  become(name) {
    const choice = this.page.getByRole('button', { name: new RegExp(`^${name} `) });
    return this.visitor.touch ? choice.tap() : choice.click();
  }

  /** Presses Ready, and waits until the server has the army. */
  async deploy() {
    const count = () => Object.values(this.view.deployed).filter(Boolean).length;
    const before = count();
    await this.visitor.press('Ready');
    await eventually(() => assert.ok(count() > before));
  }

  /** Plays this side's turn with the actions that `choose` gives for each state. */
  async playTurn(choose) {
    const { to_move: side, turn } = await this.state();
    for (let state; (state = await this.state()).to_move === side && state.turn === turn;) {
      await eventually(async () => assert.equal(this.seq, (await this.visitor.room()).seq));
      await this.order(choose(state));
    }
  }
}
