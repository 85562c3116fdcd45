// `gridhall replay` on Driller files that the server did not write.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { RESTART } from '../support/actions.mjs';
import { assertOneLine, replayedState, runReplay } from '../support/command.mjs';
import { entry, LET_GO, PAUSE, QUIET, replayFile, RESUME, steer } from '../support/driller-actions.mjs';
import { assertHas } from '../support/expect.mjs';
import { needsBinary } from '../support/scenario.mjs';

const quiet = (ticks, ...entries) => replayFile({ field: QUIET }, ticks, entries);

describe('gridhall replay', needsBinary, () => {
  test('applies the actions of the last tick, and stops at the end of the game', async () => {
    assertHas(await replayedState(quiet(50, entry(50, PAUSE))), { status: 'paused', tick: 50 });
    assertHas(await replayedState(quiet(1e9)), { status: 'lost', lives: 0, tick: 5 * 3000 + 4 * 119 });
  });

  test('lets seed win over daily', async () => {
    const start = (options) => replayedState(replayFile(options, 0));
    assert.deepEqual(await start({ daily: true, seed: 5 }), await start({ seed: 5 }));
  });

  test('names an entry that is wrong, or whose tick cannot be reached', async () => {
    for (const entries of [
      [entry(5, LET_GO), entry(101, LET_GO)],
      [entry(5, LET_GO), entry(4, LET_GO)],
      [entry(5, PAUSE), entry(6, RESUME)],
      [entry(0, steer('down')), entry(13, LET_GO)],
      [entry(0, steer('down')), entry(14, LET_GO)],
      ...[undefined, -1, 5.5, '5'].map((tick) => [entry(0, LET_GO), entry(tick, LET_GO)]),
      ...[RESTART, { kind: 'steer' }, steer('north')].map((action) => [entry(0, LET_GO), entry(5, action)]),
      [entry(0, LET_GO), { ...entry(5, LET_GO), seat: 'blue' }],
    ]) {
      assertOneLine(await runReplay(quiet(100, ...entries)), 1, /log\[2\]/);
    }
  });

  test('names what is wrong with a file', async () => {
    for (const [file, cause] of [
      ...[undefined, -1, 0.5, '60'].map((ticks) => [quiet(ticks), /ticks/]),
      [{ ...quiet(0), rules: 2 }, /rules/],
      [replayFile({ field: [...QUIET, 'rgb'] }, 0), /line 3/i],
      [replayFile({ field: QUIET, daily: true }, 0), /daily/],
    ]) {
      assertOneLine(await runReplay(file), 1, cause);
    }
  });
});
