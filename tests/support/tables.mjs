// Rooms under play at full speed, each checked against a ledger, for tests that interrupt the server.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionClosed, newSecret } from './client.mjs';
import { replayedState } from './command.mjs';
import { assertHas } from './expect.mjs';
import { Ledger } from './ledger.mjs';
import { seeded } from './random.mjs';
import { act } from './tank-actions.mjs';
import { normalized } from './tank-model.mjs';

const SEED = Number(process.env.GRIDHALL_SEED ?? 1);
const TABLES = [
  { hotseat: false, options: {} },
  { hotseat: false, options: { distance: 8, seed: 1 } },
  { hotseat: false, options: { board: 'dudeney' } },
  { hotseat: true, options: {} },
  { hotseat: true, options: { board: 'dudeney', distance: 12, seed: 2 } },
];

/** A room under play, with its players and two spectators. */
class Table {
  /** The seq that the last action was sent with, until it is answered. */
  unanswered = null;
  resends = { ok: 0, stale: 0 };

  static async open(hall, { hotseat, options }, random) {
    const room = await hall.createRoom(options);
    const blue = newSecret();
    const keys = { blue, red: hotseat ? blue : newSecret() };
    for (const [seat, key] of Object.entries(keys)) await hall.join(room, { key, seats: [seat] });
    const ledger = new Ledger((await hall.readRoom(room)).state, random, { hotseat });
    return Object.assign(new Table(), { hall, room, keys, ledger });
  }

  /** Joins with keys alone: the seats must have been kept. */
  async rejoin() {
    const keys = [this.keys.blue, this.keys.red, undefined, undefined];
    this.clients = await Promise.all(keys.map((key) => this.hall.join(this.room, { key })));
    this.players = { blue: this.clients[0], red: this.clients[1] };
    for (const client of this.clients) this.ledger.rejoin(client.welcome);
    this.seq = this.players.blue.seq;
    const { round } = this.players.blue;
    this.ledger.checkReplay(round, await this.hall.replay(this.room));
    if (this.unanswered !== null) await this.resend();
  }

  /** For a backup, which may lack all that came after this seq. */
  goBackTo(seq) {
    this.ledger.heard = seq;
    this.unanswered = null;
  }

  async resend() {
    const outcome = this.seq > this.unanswered ? 'stale' : 'ok';
    const { type, code = type } = await this.send(this.unanswered);
    assert.equal(code, outcome);
    this.resends[outcome] += 1;
  }

  async send(seq) {
    const { seat, action } = this.ledger.step(seq + 1);
    this.unanswered = seq;
    const answer = await this.players[seat].request(act(action, { seq }));
    this.unanswered = null;
    this.seq = seq + 1;
    return answer;
  }

  /** Plays as fast as the answers come, until the connections close with this code. */
  async playUntilClosed(code) {
    try {
      for (;;) assertHas(await this.send(this.seq), { type: 'ok', seq: this.seq });
    } catch (error) {
      if (!(error instanceof ConnectionClosed)) throw error;
    }
    for (const client of this.clients) assert.equal(await client.closed(), code);
    this.witnessUpdates();
  }

  witnessUpdates() {
    for (const client of this.clients) client.updates.forEach((update) => this.ledger.witness(update));
  }

  untilPlayed(count) {
    const [watcher, target] = [this.clients.at(-1), this.seq + count];
    return watcher.until(() => watcher.seq >= target, `${count} more updates`);
  }

  async checkEveryRound() {
    for (const client of this.clients) await client.drain();
    this.witnessUpdates();
    const { round: last, state } = this.ledger.steps[this.seq];
    for (let round = 1; round <= last; round++) {
      this.ledger.checkReplay(round, await this.hall.replay(this.room, round));
    }
    assert.deepEqual(normalized(await replayedState(await this.hall.replay(this.room))), state);
  }
}

export class Tables {
  random = seeded(SEED);
  all = [];

  static async open(hall) {
    const tables = Object.assign(new Tables(), { hall });
    for (const table of TABLES)
      tables.all.push(await Table.open(hall, table, seeded(tables.random.below(2 ** 32))));
    await tables.each((table) => table.rejoin());
    return tables;
  }

  each(work) {
    return Promise.all(this.all.map(work));
  }

  /** Plays until `end`, called at a random moment, has ended the server and so closed all with `code`. */
  async playUntil(end, code) {
    const before = this.all.map(({ ledger }) => ledger.heard);
    const [updates, delay] = [3 + this.random.below(15), this.random.below(12)];
    const endSoon = async () => {
      await this.each((table) => table.untilPlayed(updates));
      await sleep(delay);
      await end();
    };
    await Promise.all([endSoon(), this.each((table) => table.playUntilClosed(code))]);
    this.all.forEach(({ ledger }, index) =>
      assert.ok(ledger.heard >= before[index] + updates, 'a room stood idle'),
    );
  }

  /** Ends and starts the server so many times under play, checks all that is stored, and sums it up. */
  async interrupt(times, end, code) {
    for (let time = 1; time <= times; time++) {
      await this.playUntil(end, code);
      await this.hall.server.start();
      await this.each((table) => table.rejoin());
    }
    await this.each((table) => table.checkEveryRound());

    const total = (count) => this.all.reduce((sum, table) => sum + count(table), 0);
    const [applied, stale] = [total(({ resends }) => resends.ok), total(({ resends }) => resends.stale)];
    assert.equal(applied + stale, times * this.all.length, 'every end must cut off an action in every room');
    return `seed ${SEED}: ${total(({ seq }) => seq)} updates; ${applied} resends applied, ${stale} stale`;
  }
}
