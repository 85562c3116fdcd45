// SIGKILL at random moments under play: no update that any client saw is lost, changed or applied twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionClosed, newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { Ledger } from '../support/ledger.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import { act } from '../support/tank-actions.mjs';
import { normalized, opening, TankModel } from '../support/tank-model.mjs';

const KILLS = 25;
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

  /** Plays as fast as the answers come, until the server is gone. */
  async playUntilKilled() {
    try {
      for (;;) assertHas(await this.send(this.seq), { type: 'ok', seq: this.seq });
    } catch (error) {
      if (!(error instanceof ConnectionClosed)) throw error;
    }
    for (const client of this.clients) assert.equal(await client.closed(), 1006);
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

scenario(`${KILLS} kills under play lose nothing and repeat nothing`, { own: true }, async (hall, t) => {
  const random = seeded(SEED);
  const tables = [];
  for (const table of TABLES) tables.push(await Table.open(hall, table, seeded(random.below(2 ** 32))));
  const everyTable = (work) => Promise.all(tables.map(work));
  await everyTable((table) => table.rejoin());

  for (let kill = 1; kill <= KILLS; kill++) {
    const before = tables.map(({ ledger }) => ledger.heard);
    const [updates, delay] = [3 + random.below(15), random.below(12)];
    async function killSoon() {
      await everyTable((table) => table.untilPlayed(updates));
      await sleep(delay);
      await hall.server.kill();
    }
    await Promise.all([killSoon(), everyTable((table) => table.playUntilKilled())]);
    tables.forEach(({ ledger }, index) =>
      assert.ok(ledger.heard >= before[index] + updates, 'a room stood idle'),
    );
    await hall.server.start();
    await everyTable((table) => table.rejoin());
  }
  await everyTable((table) => table.checkEveryRound());

  const total = (count) => tables.reduce((sum, table) => sum + count(table), 0);
  const [applied, stale] = [total(({ resends }) => resends.ok), total(({ resends }) => resends.stale)];
  assert.equal(applied + stale, KILLS * tables.length, 'every kill must cut off an action in every room');
  t.diagnostic(
    `seed ${SEED}: ${total(({ seq }) => seq)} updates; ${applied} resends applied, ${stale} stale`,
  );
});

test("the kill test's ledger notices an update that is lost, changed or applied twice", () => {
  const ledger = new Ledger(new TankModel(opening('classic')).view(), seeded(1), { hotseat: false });
  const updates = [1, 2, 3].map((seq) => ({ seq, ...ledger.step(seq) }));
  updates.forEach((update) => ledger.witness(update));
  const [, second, third] = updates;
  ledger.rejoin(third);
  ledger.checkReplay(1, { log: updates });

  assert.throws(() => ledger.rejoin(second), /lost/);
  assert.throws(() => ledger.rejoin({ ...third, state: { ...third.state, moves: 9 } }), /changed/);
  assert.throws(() => ledger.rejoin({ ...third, seq: 4 }), /applied twice/);
  for (const log of [updates.slice(0, 2), [...updates, third]]) {
    assert.throws(() => ledger.checkReplay(1, { log }), /not what was played/);
  }
});
