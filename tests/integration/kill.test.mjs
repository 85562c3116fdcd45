// SIGKILL and SIGTERM at random moments under play: no update that any client saw is lost, changed or
// applied twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Ledger } from '../support/ledger.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import { Tables } from '../support/tables.mjs';
import { opening, TankModel } from '../support/tank-model.mjs';

scenario('25 kills under play lose nothing and repeat nothing', { own: true }, async (hall, t) => {
  const tables = await Tables.open(hall);
  t.diagnostic(await tables.interrupt(25, () => hall.server.kill(), 1006));
});

scenario('5 restarts under play close with 1012, and lose no move', { own: true }, async (hall, t) => {
  const tables = await Tables.open(hall);
  t.diagnostic(await tables.interrupt(5, () => hall.server.stop(), 1012));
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
