// The worked cases of Driller's rules, each played from its file, over the wire, and by the tests' model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { replayedState } from '../support/command.mjs';
import { entriesOf } from '../support/driller-actions.mjs';
import { DrillerModel } from '../support/driller-model.mjs';
import { playLive } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { assertConforms } from '../support/schemas.mjs';

const CASES = JSON.parse(readFileSync(new URL('driller-cases.json', import.meta.url), 'utf8'));

describe('gridhall replay', needsBinary, () => {
  for (const { name, replay, state } of CASES) {
    test(name, async () => {
      assertConforms('replay.json', replay);
      assertHas(await replayedState(replay), state);
    });
  }
});

scenario('every case ends the same when it is played live', { clock: true }, async (hall) => {
  const unseen = new Map(CASES.map((worked) => [worked.replay, worked]));
  await playLive(hall, [...unseen.keys()], async ({ room, file }) => {
    const { name, state } = unseen.get(file);
    assertHas((await hall.readRoom(room)).state, state, name);
    assertHas(await hall.replay(room), { options: file.options, ticks: state.tick }, name);
    assert.deepEqual(entriesOf(await hall.replay(room)), file.log, name);
    unseen.delete(file);
  });
  assert.equal(unseen.size, 0);
});

test("every case ends the same in the tests' model", () => {
  for (const { name, replay, state } of CASES) {
    const model = new DrillerModel(replay.options.field);
    const runTo = (tick) => {
      while (model.tick < tick && !model.isOver) model.runTick();
    };
    for (const { tick, action } of replay.log) {
      runTo(tick);
      model.apply(action);
    }
    runTo(replay.ticks);
    assertHas(model.view(), state, name);
  }
});
