// A visitor at a duel. Cells are the server's; red's player, if its board is turned, has them turned on the way.
import assert from 'node:assert/strict';
import { newRoom } from './new-room.mjs';
import { SrpgPlayer } from './srpg-player.mjs';
import { eventually } from './visitor.mjs';

export class DuelPlayer extends SrpgPlayer {
  /** The latest that this page has been sent, which may hold its secret. */
  view;
  seats = [];

  /** Takes those seats in a new room, whose name and links the player keeps. */
  static async seated(server, visitor, options, seats = ['blue']) {
    const player = Object.assign(new DuelPlayer(visitor), await newRoom(server, 'duel', options));
    await visitor.open(player.seatLink(...seats));
    return player;
  }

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
    const { map, zones } = this.view;
    const isTurned = this.seats.join() === 'red' && zones.red[0][0] < zones.blue[0][0];
    return super.spot(isTurned ? [map.length - 1 - row, map[0].length - 1 - col] : [row, col]);
  }

  become(name) {
    const choice = this.page.locator('.duel-classes').getByRole('button', { name });
    return this.visitor.touch ? choice.tap() : choice.click();
  }

  /** The lines of the map in words that name a unit. */
  async unitsInWords() {
    const lines = await this.page.locator('.board-words li').allTextContents();
    return lines.filter((line) => /hit points \d+ of/.test(line));
  }

  /** Presses Ready, and waits until the server has the army. */
  async deploy() {
    const count = () => Object.values(this.view.deployed).filter(Boolean).length;
    await eventually(() => assert.equal(this.view?.status, 'deploying'));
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
      await this.settled();
    }
  }
}
